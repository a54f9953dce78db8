"""Checks a story and an adventure as a whole: what `check` finds that no single map shows."""
