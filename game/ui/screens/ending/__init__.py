"""Victory or defeat, and the summary of the run."""
