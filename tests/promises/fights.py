"""Plays two crowded fights through the public API, and keeps saves of them with what a player saw.

    PYTHONPATH=.:tests python -m promises.fights tests/promises/saves/version-2

That remakes the samples of the format that this checkout writes. Never remake those of a released format.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from support.encounters import write_encounter
from support.tiled import thing, things, write_map

import game as api

HALL = ("############", *["#..........#"] * 7, "############")
MAGE = {
    "name": "Zoë",
    "classes": {"spellcaster": 20},
    "scores": {"intelligence": 20, "awareness": 20},
    "hp": 900,
    "gear": ["dagger"],
}
TINKER = {
    "name": "Zoë",
    "scores": {"attack": 18, "defend": 90, "move": 9},
    "gear": ["sword", "scroll-of-charm", "smoke-bomb"],
}


def seen(game):
    """What a player is shown of the game's state, without the wording."""
    view = game.view()
    creatures = [
        {
            "id": one.id,
            "name": one.name,
            "square": one.square,
            "friendly": one.friendly,
            "down": one.down,
            "sprite": one.look.sprite,
            "gauges": [(gauge.value, gauge.most) for gauge in one.gauges],
            "statuses": [status.id for status in one.statuses],
            "items": [item.id for item in one.items],
        }
        for one in view.creatures
    ]
    shown = {
        "title": view.title,
        "seconds": view.seconds,
        "round": view.round,
        "order": view.order,
        "actor": view.actor,
        "creatures": creatures,
        "things": sorted((one.square, one.fixture) for one in view.things),
        "smoke": sorted(view.smoke),
        "threatened": sorted(view.threatened),
        "known": len(view.known),
        "visible": len(view.visible),
        "spells": sorted({choice.action.spell for choice in game.choices() if isinstance(choice.action, api.Cast)}),
    }
    return json.loads(json.dumps(shown))


def start(folder, rules, heroes):
    """The party stands in a porch, beside the stairs down to a hall of monsters."""
    monsters = [
        thing("monster", 6, 2, id=3, kind="orc-chief", weight=3000),
        thing("monster", 9, 2, id=4, kind="star-knight"),
        thing("monster", 6, 5, id=5, kind="goblin"),
        thing("monster", 5, 6, id=6, kind="orc"),
        thing("monster", 10, 7, id=7, kind="mimic"),
    ]
    write_map(
        folder, things(thing("start", 3, 3), thing("exit", 1, 1, back=True), *monsters), rows=HALL, file="hall.tmx"
    )
    furniture = thing("workshop", 1, 2), thing("chest", 9, 6, gold=7), thing("monster", 10, 7, kind="dummy")
    stairs = thing("exit", 3, 2, to="hall.tmx")
    porch = write_map(folder, things(thing("start", 2, 2), stairs, *furniture), rows=HALL, file="porch.tmx")
    return api.Game.start(porch, rules, 1, write_encounter(folder, heroes, [], "party.toml"))


def named(game, name):
    return next(one for one in game.view().creatures if one.name == name)


def has(game, name, status):
    return status in [each.id for each in named(game, name).statuses]


def until(game, done, action=api.EndTurn):
    """Zoë tries the action on each of her turns, or else waits."""
    for _ in range(100):
        if done():
            return
        her_turn = game.view().actor == named(game, "Zoë").id
        game.perform(action() if her_turn and not game.preview(action()).why_not else api.EndTurn())
    raise AssertionError(action())


def d20(folder):
    game = start(folder, "d20", [MAGE, {"name": "Page", "hp": 900, "gear": ["sword"]}])
    game.perform(api.InventSpell(name="Zoë’s spark", school="force", shape="touch", look="frost"))
    until(game, lambda: has(game, "Page", "polymorphed"), lambda: cast(game, "polymorph", "Page", "bear"))
    yield "d20-porch", game
    game.perform(api.Move((3, 2)))
    until(game, lambda: has(game, "Goblin", "polymorphed"), lambda: cast(game, "polymorph", "Goblin", "toad"))
    yield "d20-shapes", game
    until(game, lambda: has(game, "Orc", "charmed"), lambda: cast(game, "charm", "Orc", "stay"))
    until(
        game, lambda: "Wolf" in [one.name for one in game.view().creatures], lambda: api.Cast("summon", option="wolf")
    )
    until(game, lambda: game.view().smoke, lambda: api.Cast("smoke", square=(2, 6)))
    until(game, lambda: game.view().threatened)
    yield "d20-crowd", game


def cast(game, spell, name, option):
    return api.Cast(spell, target=named(game, name).id, option=option)


def three_d6(folder):
    game = start(folder, "3d6", [TINKER, {"name": "Page", "scores": {"defend": 90}, "gear": ["sword"]}])
    _, scroll, bomb = (item.id for item in named(game, "Zoë").items)
    game.perform(api.Move((3, 2)))
    yield "3d6-opening", game
    until(
        game, lambda: has(game, "Orc", "charmed"), lambda: api.Use(scroll, target=named(game, "Orc").id, option="stay")
    )
    until(game, lambda: game.view().smoke, lambda: api.Use(bomb, square=(2, 6)))
    until(game, lambda: game.view().threatened)
    yield "3d6-crowd", game


def main(samples):
    samples.mkdir(parents=True, exist_ok=True)
    lines = []
    for play in (d20, three_d6):
        with tempfile.TemporaryDirectory(prefix="starvault-sample-") as name:
            folder = Path(name)
            for title, game in play(folder):
                game.save(folder / "save.json")
                (samples / f"{title}.json.gz").write_bytes(gzip.compress((folder / "save.json").read_bytes(), mtime=0))
                lines.append(f'"{title}": {json.dumps(seen(game))}')
    (samples / "seen.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
