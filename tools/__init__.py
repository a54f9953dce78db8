"""Programs that build the assets, set the project up and measure it."""
