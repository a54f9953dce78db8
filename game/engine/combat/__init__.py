"""Rolling, traits, statuses and damage."""
