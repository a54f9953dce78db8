"""The esper processors. They run once a game step, not once a frame."""
