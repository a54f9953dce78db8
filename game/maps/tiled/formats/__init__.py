"""Tiled's files in each of their formats, opened as XML, and the classes and enums of their project."""
