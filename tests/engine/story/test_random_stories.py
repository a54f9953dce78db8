"""Rooms crowded with things that come, go, fire and talk, played at random beside a twin that is saved and loaded."""

from random import Random

import pytest
from support.adventures import adventure, draw_map

from game import EndTurn, Game, Interact, Reply, narrate
from game.ai.heroes.bot import HeroBot
from tools.soak.dabbler import Dabbler
from tools.soak.invariants import check_closely, check_quickly

DEEDS = ("a", "b", "c", "d")
TERMS = (*DEEDS, "has:bell", "gold:5", "in:fight", "with:pet", "all:a")
THINGS = ("chest", "door", "boulder", "barrel", "lever", "goal", "light", "person", "sign", "trap", "shortcut", "camp")


def condition(chance):
    return ", ".join(chance.choice(("", "not ")) + chance.choice(TERMS) for _ in range(chance.choice((0, 1, 1))))


def consequence(chance):
    deed = f'deed = "{chance.choice(DEEDS)}"'
    return chance.choice(
        (deed, deed, "fight = true", "peace = true", "joins = true", 'gives = "bell, gold:5"', "xp = 1")
    )


def dialogue(chance):
    lines = []
    for number in range(3):
        options = (
            'takes = "bell"',
            'takes = "gold:5"',
            'dc = 10, fail = "l0"',
            "once = true",
            'to = "l1"',
            'to = "l2"',
        )
        choices = [f'{{ say = "{one}", {consequence(chance)}, {chance.choice(options)} }}' for one in range(3)]
        after = condition(chance) if number < 2 else ""
        lines.append(
            f'[l{number}]\ntext = "."\nafter = "{after}"\n{consequence(chance)}\nchoices = [{", ".join(choices)}]'
        )
    return "\n".join(lines)


def piece(chance):
    story = {"after": condition(chance), "until": condition(chance) if chance.random() < 0.4 else ""}
    talk = {"dialogue": chance.choice(("talk", "")), "band": chance.choice(("one", ""))}
    deed, sort = {"deed": chance.choice(DEEDS)}, chance.random()
    if sort < 0.35:
        kind = chance.choice(("goblin", "rat", "goblin-archer", "mimic", "orc"))
        story = {key: value.replace("in:fight", "a") for key, value in story.items()}
        return {"kind": kind, "name": "Pet", "hostile": chance.random() < 0.3} | story | talk | deed
    if sort < 0.6:
        switches = {name: chance.random() < 0.4 for name in ("repeats", "anywhere")}
        harm = chance.choice(({}, {"damage": "1"}, {"status": "slowed", "dc": 10}, {"text": "Oh."}))
        return {"class": "trigger"} | story | talk | deed | switches | harm
    thing = chance.choice(THINGS)
    return (
        {"class": thing} | story | (talk if thing == "person" else deed if thing in ("chest", "lever", "goal") else {})
    )


def advice(bot, game):
    with game.world as world:
        return bot.choose(world) or EndTurn()


def play(folder, seed, actions):
    chance, dabbler, bot = Random(seed), Dabbler(seed), HeroBot()
    adventure(folder, files={"dialogue/talk.toml": dialogue(chance), "d20/gear.toml": '[bell]\nname = "Bell"'})
    for name, other in (("village.tmx", "below.tmx"), ("below.tmx", "village.tmx")):
        legend = {mark: piece(chance) for mark in "ABCDEFGHIJ"} | {"X": {"class": "exit", "to": other}}
        draw_map(folder, name, "##########\n#@..A..B.#\n#..C..D..#\n#.E.F..G.#\n#X..H.I.J#\n##########", legend)
    game, twin = (Game.start(folder, ("d20", "3d6")[seed % 2], seed) for _ in range(2))
    for _ in range(actions):
        if game.outcome:
            break
        check_quickly(game)
        if chance.random() < 0.04:
            check_closely(game)
            twin.save(folder.parent / "twin.json")
            twin = Game.load(folder.parent / "twin.json")
            assert twin.view() == game.view()
        words = (
            [one for one in game.legal_actions() if isinstance(one, Reply | Interact)] if chance.random() < 0.4 else []
        )
        action = chance.choice(words) if words else advice(bot, game) if chance.random() < 0.4 else dabbler.choose(game)
        events = game.perform(action)
        assert events == twin.perform(action)
        assert all(narrate(event, game.name) != "" for event in events)
        if game.world.fighting and chance.random() < 0.05:
            game.threat()
    assert game.digest() == twin.digest()


@pytest.mark.parametrize("seed", range(4))
def test_nothing_breaks_and_a_loaded_twin_keeps_in_step(tmp_path, seed):
    play(tmp_path / "bell", seed, actions=40)
