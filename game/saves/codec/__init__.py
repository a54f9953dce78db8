"""Converts between the engine's classes and the records of a save: `write_x` makes a record and `read_x` takes one."""
