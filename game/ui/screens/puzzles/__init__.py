"""The puzzle rooms: their list, their ending, and the record of those solved."""
