"""What can be done, one subject to a file: each action beside the handler that checks it and carries it out."""
