"""The screens before play: title, party, creation and the browser for custom dungeons."""
