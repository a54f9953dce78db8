"""`sim --measures`: the measures that need more than one batch."""
