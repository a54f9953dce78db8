"""The menus about the game itself: pause, saves, settings, rules and help."""
