"""The journal: quests and the bestiary."""
