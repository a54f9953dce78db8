"""The classes of map object. `registry.py` lists them all."""
