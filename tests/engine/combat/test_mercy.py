"""On the story difficulty, a fight that is won costs no hero."""

import pytest

from game import Attack, EndTurn, Game

PARTY = [
    {"name": "Page", "classes": {"fighter": 1}, "hp": 2, "gear": ["dagger"]},
    {"name": "Knight", "classes": {"fighter": 20}, "hp": 300, "gear": ["longbow"]},
]


@pytest.mark.parametrize(("difficulty", "dead"), [("standard", True), ("hard", True), ("story", False)])
def test_a_hero_who_is_killed_gets_up_with_their_gear_only_in_a_story(difficulty, dead):
    legend = {"o": {"name": "Ogre", "weight": 1600, "die": 12, "behaviour": "mindless"}}
    game = Game.drawn("#o1...2>#", legend, PARTY, difficulty=difficulty, dice=[1, 1, 20, 20])
    for _ in range(30):
        if game.view().round:
            shot = Attack(game.creature("Ogre").id)
            may_shoot = game.view().actor == game.creature("Knight").id and not game.preview(shot).why_not
            game.perform(shot if may_shoot else EndTurn())
    page = game.creature("Page")
    assert (game.view().round, page.dead, page.hp, len(page.items)) == ((0, True, 0, 0) if dead else (0, False, 2, 1))
