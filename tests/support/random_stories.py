"""Small random adventures, and a search of real play that tells which of their endings can be reached.

Each map is a corridor one square wide, with doors and triggers along it and an alcove above each square.
"""

import copy
import json
import random

from support.adventures import HERO, MANIFEST, draw_map, write_files

from game import Attack, Buy, Game, GameError, Interact, Move, Reply, WalkAway
from game.engine.ecs.components.common import Identity, Position
from game.engine.ecs.components.story import Presence, Trigger
from game.engine.ecs.components.things import Lock, Thing
from game.engine.story.standing import standing_of

DEEDS = ("a", "b", "c")
MOST_OF_ANYTHING = {"bell": 2, "gold": 30}  # the search goes no further with more


class Author:
    def __init__(self, seed, length):
        self.dice, self.length, self.files = random.Random(seed), length, {}

    def maybe(self, chance, **keys):
        return keys if self.dice.random() < chance else {}

    def conditions(self, chance):
        terms = [*DEEDS, *DEEDS, "has:key:iron", "gold:10"]
        after = self.dice.choice([*terms, "has:bell", "not a", "not b", "a, b", "c, not a"])
        return self.maybe(chance, after=after) | self.maybe(chance / 2, until=self.dice.choice(terms))

    def deed(self, chance=1):
        return self.maybe(chance, deed=self.dice.choice(DEEDS))

    def loot(self):
        return self.dice.choice(["bell", "key:iron", "gold:10"])

    def dialogue(self, is_a_monster=False):
        name, lines = f"talk{len(self.files)}", ["one", "two"][: self.dice.randint(1, 2)]
        text = ""
        for line in lines:
            keys = {"text": line} | self.conditions(0.6 * (line != lines[-1])) | self.deed(0.2)
            choices = [
                {"say": f"say {number}"}
                | self.conditions(0.3)
                | self.deed(0.6)
                | self.maybe(0.3, takes=self.loot())
                | self.maybe(0.4, gives=self.loot(), once=True)
                | self.maybe(0.3, to=self.dice.choice(lines))
                | self.maybe(0.4 * is_a_monster, peace=True)
                for number in range(self.dice.randint(1, 2))
            ]
            listed = ", ".join("{" + ", ".join(_pairs(choice)) + "}" for choice in choices)
            text += "\n".join([f"[{line}]", *_pairs(keys), f"choices = [{listed}]\n"])
        self.files[f"dialogue/{name}.toml"] = text
        return name

    def alcove(self, mark, gates):
        kind = self.dice.choice(["person", "person", "chest", "chest", "lever", "giver", "shop", "anywhere"])
        if kind == "person":
            return [{"class": "person", "dialogue": self.dialogue()} | self.conditions(0.2)]
        if kind == "chest":
            lock = self.maybe(0.2, key="iron")
            return [{"class": "chest", "items": self.loot()} | self.deed(0.6) | lock | self.conditions(0.2)]
        if kind == "lever":
            return [{"class": "lever"} | self.deed(0.7) | ({"target": gates[0]} if gates else {})]
        if kind == "shop":
            return [{"class": "person", "service": "shop", "items": "bell=10"}]
        if kind == "anywhere":
            speech = {"dialogue": self.dialogue()} if self.dice.random() < 0.3 else {}
            return [{"class": "trigger", "anywhere": "true"} | self.deed() | self.conditions(0.9) | speech]
        quest = {"class": "quest", "target": f"giver{mark}", "done": self.dice.choice(DEEDS)} | self.conditions(0.3)
        asks = self.dice.choice([{"wants": self.loot()}, self.deed()])
        return [{"class": "person", "name": f"giver{mark}"}, quest | asks | self.maybe(0.5, items=self.loot())]

    def floor(self, mark, gates):
        kind = self.dice.choice(["", "", "after", "after", "key", "gate", "trigger", "trigger", "guard", "monster"])
        if kind == "after":
            return [{"class": "door", "after": self.dice.choice([*DEEDS, "has:bell", "gold:10", "a, not b"])}]
        if kind == "key":
            return [{"class": "door", "key": "iron"}]
        if kind == "gate" and not gates:
            gates.append(f"gate{mark}")
            return [{"class": "door", "locked": "true", "name": gates[0]}]
        if kind == "trigger":
            speech = {"dialogue": self.dialogue()} if self.dice.random() < 0.3 else {}
            return [{"class": "trigger"} | self.deed() | self.conditions(0.4) | speech]
        if kind == "guard":
            return [{"class": "sign", "text": "Halt.", "until": self.dice.choice(DEEDS)}]
        if kind == "monster":
            return [{"weight": 1, "name": "Imp", "dialogue": self.dialogue(True)} | self.deed(0.8)]
        return []

    def draw(self, folder, name, last, first):
        """The corridor has a mark on every other square, so that no alcove is in reach from both sides of one."""
        gates, legend = [], {">": {"class": "exit"} | last, "<": {"class": "exit"} | first}
        floors, alcoves = "ABCDEF"[: self.length], "GHIJKLM"[: self.length + 1]
        legend |= {mark: self.floor(mark, gates) for mark in floors}
        legend |= {mark: self.alcove(mark, gates) for mark in alcoves}
        if gates and not any(one.get("target") == gates[0] for mark in alcoves for one in legend[mark]):
            legend[self.dice.choice(alcoves)] = [{"class": "lever", "target": gates[0]}]
        top = "###" + "###".join(alcoves) + "##"
        middle = "#<.@." + "".join(f"{mark}..." for mark in floors)[:-1] + ">#"
        draw_map(folder, name, "\n".join(["#" * len(top), top, middle, "#" * len(top)]), legend, light="lit")


def _pairs(keys):
    return [f"{key} = {json.dumps(value)}" for key, value in keys.items()]


def random_story(folder, seed, rules, length=2):
    author = Author(seed, length)
    has_two_maps = author.dice.random() < 0.4
    if has_two_maps:
        author.length = 1
        way_back = author.dice.choice([{"back": "true"}, {"to": "village.tmx"}, {"after": "a, b, c"}])
        author.draw(folder, "cellar.tmx", author.conditions(0.6), way_back)
    onward = {"to": "cellar.tmx"} if has_two_maps else {}
    author.draw(folder, "village.tmx", onward | author.conditions(0.4), {"after": "b, c"} | author.conditions(0.5))
    files = {"adventure.toml": f'{MANIFEST}rules = ["{rules}"]', f"{rules}/gear.toml": '[bell]\nname = "Bell"'}
    return write_files(folder, files | author.files)


def endings_in_play(folder, rules, most_states):
    """The map's name and the square of each exit that some play wins by. None if there are too many states to say."""
    game = Game.start(folder, rules=rules, party=HERO[rules], seed=1)
    pending, seen, endings = [game], {_state(game)}, set()
    while pending:
        if len(seen) > most_states:
            return None
        game = pending.pop()
        for action in _actions(game):
            after = copy.deepcopy(game)
            try:
                after.perform(action)
                _fight_it_out(after)
            except GameError:
                continue
            if after.outcome == "won":
                endings.add((after.world.level.source.replace("\\", "/").rpartition("/")[2], action.square))
            elif not after.outcome and (state := _state(after)) and state not in seen:
                seen.add(state)
                pending.append(after)
    return endings


def _actions(game):
    view = game.view()
    if view.conversation:
        return [WalkAway(), *map(Reply, range(len(view.conversation.replies)))]
    x, y = view.heroes[0].square
    actions = [Move((x + step, y)) for step in (-1, 1) if game.world.level.rows[y][x + step] != "#"]
    actions += [Move((x, y))] * (x in (1, game.world.level.width - 2))
    for thing in view.things:
        if max(abs(thing.square[0] - x), abs(thing.square[1] - y)) == 1:
            actions += [Interact(thing.id), Buy(thing.id, "bell")]
    for other in view.creatures:
        if other.name.startswith("Imp") and abs(other.square[0] - x) == 1:
            actions += [Interact(other.id), Attack(other.id), Move((2 * other.square[0] - x, y))]
    return [action for action in actions if _is_wise(game, action)]


def _is_wise(game, action):
    """Shutting a door by hand would only add states."""
    with game.world as world:
        thing = world.find(action.target, Thing) if isinstance(action, Interact) else None
    return not (thing and thing.fixture == "door" and thing.used)


def _fight_it_out(game):
    """Left to itself, the bot would talk."""
    while game.world.fighting and not game.outcome and not game.world.party.conversation:
        blows = [action for action in game.legal_actions() if isinstance(action, Attack)]
        game.perform(blows[0] if blows else game.suggest())


def _state(game):
    with game.world as world:
        standing, party = standing_of(world), world.party
        if standing.gold > MOST_OF_ANYTHING["gold"] or standing.goods.get("bell", 0) > MOST_OF_ANYTHING["bell"]:
            return None
        here = [list(parts) for parts in world.everything().values()]
        creatures = tuple(
            (one.square if one.up else None, tuple(one.statuses), one.stands_firm) for one in world.creatures.values()
        )
        talk = party.conversation and party.conversation[:2]
        story = standing.deeds, standing.gold, standing.goods.get("bell"), tuple(party.keys), talk
        quests = frozenset(one.id for one in party.quests), frozenset(one.id for one in party.quests_done)
    maps = {source: left.entities for source, left in game.journey.visited.items()} | {world.level.source: here}
    things = frozenset((source, _thing(parts)) for source, entities in maps.items() for parts in entities)
    return world.level.source, creatures, story, quests, things


def _thing(parts):
    by_kind = {type(part): part for part in parts}
    thing, lock, presence, trigger = map(by_kind.get, (Thing, Lock, Presence, Trigger))
    thing = thing or (presence and presence.thing)
    if not (thing or trigger):
        return None
    is_used = thing and thing.used and thing.fixture != "lever"
    return by_kind[Identity].map_id, by_kind[Position].square, is_used, lock and lock.locked, trigger and trigger.spent
