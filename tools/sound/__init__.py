"""The synthesiser, the scores and the recipes from which `python -m tools.sound` builds assets/sound/."""
