"""From a key or a click on the map to the actions that the party takes."""
