"""Plays a whole story in outline, to prove that it can be won. docs/checking.md explains the method."""
