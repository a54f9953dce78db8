"""Counts what happens in runs, as whole numbers that add up alike however the runs are shared."""
