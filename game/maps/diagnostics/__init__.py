"""What can be wrong with a map: the problems that its maker is told of, and the limits on its size."""
