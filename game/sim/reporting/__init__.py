"""Turns totals into the statistics that users read."""
