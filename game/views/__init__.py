"""A game as the party knows it: views, previews and the log's words."""
