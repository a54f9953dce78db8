"""Converts between the engine's classes and the records of a save: `write_x` makes a record and `read_x` takes one.

A float field is written through `float`, since 200 would come back as 200.0 and change the game's digest.
"""
