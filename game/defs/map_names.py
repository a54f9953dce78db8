"""What the files of maps are called."""

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
FIRST_LEVEL = "dungeon.tmx"  # of a project that `starvault new` made
