"""The window itself: its loop, its stack of scenes, and where its input goes."""
