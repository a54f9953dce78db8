"""Plays the effects and the music that `python -m tools.sound` builds."""

from game.ui.sound.audio import Audio
from game.ui.sound.music import music_for

__all__ = ["Audio", "music_for"]
