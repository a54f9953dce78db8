"""Plays runs: what a user asked for, the trial that it becomes, and the workers that share it."""
