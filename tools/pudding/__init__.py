"""The art, music and sound of the adventure The Runaway Pudding."""
