"""The play screen: the dungeon, the panels round it and the controls."""
