"""The files that a simulation writes, and the guards that keep it from replacing anyone's work."""
