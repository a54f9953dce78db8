"""Charts of a batch or a sweep."""
