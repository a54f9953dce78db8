"""Deeds, quests, endings, and the levels that the party has left."""
