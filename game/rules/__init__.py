"""The rulebooks. Each is one folder here, named in `registry.py`, with its content in assets/<id>/."""
