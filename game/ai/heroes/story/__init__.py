"""How the bots play a story. They read its dialogue, as a player might who could save and try every answer."""
