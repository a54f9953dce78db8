"""A boss that rises again, on the play screen."""

import pytest
from support.adventures import adventure

from game import Game
from game.ui.play.render.creatures import status_picture

FILES = {
    "behaviours.toml": """
        [king]
        phase = { rises = true, becomes = "soldier", sprite = "troll", gains = ["stony"], log = "sheds his skin." }
    """,
    "traits.toml": '[stony]\nname = "Stony"\ndark_sight = 5',
}
KING = {"kind": "goblin", "name": "King", "behaviour": "king"}


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_blow_ends_the_phase_and_the_boss_is_seen_to_rise(sit, tmp_path, rules):
    folder = adventure(tmp_path / "bell", files=FILES)
    seat = sit(Game.drawn("#####\n#1k.#\n#####", {"k": KING}, "lone", rules, 2, adventure=folder))
    state, king = seat.scene.state, seat.game.creature("King").id
    seat.hover((2, 1))
    assert "Ends this phase" in seat.reads() and "Knockout" not in seat.reads()
    for _ in range(40):
        if seat.game.creature(king).lives:
            state.playback.skip()
            state.act(seat.game.suggest())
    actor = state.stage.actor_sprites[king]
    assert (actor.view.lives, actor.view.look.sprite) == (1, "goblin")
    for _ in range(200):
        if not actor.unfilled:
            state.playback.update(0.05)
    assert (actor.view.lives, actor.view.lives_spent, actor.view.look.sprite, actor.harm) == (0, 1, "troll", 0)
    assert state.stage.byline == "King sheds his skin." and actor.unfilled
    seat.settle()
    assert not (actor.harm or actor.unfilled) and all(one.value == one.most for one in actor.view.gauges)
    assert "status/empowered" in map(status_picture, actor.view.statuses)
    seat.hover(actor.square)
    assert "Ends this phase" not in seat.reads()
