"""The screens before play: the title, the party, hero creation and the browser for custom dungeons."""
