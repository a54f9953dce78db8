"""How large an adventure may be. A pack comes from a stranger, so each limit is tested before the work is done."""

MEGABYTE = 2**20
PACK_BYTES = 100 * MEGABYTE
UNPACKED_BYTES = 256 * MEGABYTE
FILES = 2000
FOLDERS_DEEP = 8
NAME_LENGTH = 200  # of a file's whole path inside the adventure
TOML_BYTES = 4 * MEGABYTE  # of all its tables together
TABLES_DEEP = 12  # lists and tables within one another
LIST_LENGTH = 200
TEXT_LENGTH = 2000
NUMBER = 1_000_000
SPRITE_SIDE = 2048  # pixels
