"""A user's program, which plays through the public API alone and takes every action that there is."""

from pathlib import Path

from support.encounters import write_encounter
from support.tiled import thing, things, write_map

import game as api

FIRST_RELEASE = Path(__file__).parent / "0.1.0"
HALL = ("##########", *["#........#"] * 5, "##########")


class Player:
    """Keeps all that it gave and was given."""

    def __init__(self, map, rules="d20", party=None, seed=1):
        self.game = api.Game.start(map, rules, seed, party or FIRST_RELEASE / f"party-{rules}.toml")
        self.actions, self.results = [], [*self.game.opening]

    def do(self, *actions):
        events = []
        for action in actions:
            self.results.append(self.game.preview(action))
            events += self.game.perform(action)
        self.actions += actions
        self.results += events
        return events

    def look(self):
        self.results += [self.game.view(), self.game.choices(), self.game.reach()]

    def hero(self, number=0):
        return self.game.view().heroes[number]

    def item(self, name, hero=0):
        return next(item.id for item in self.hero(hero).items if name in item.name.lower())

    def at(self, x, y):
        view = self.game.view()
        return next(one.id for one in (*view.things, *view.creatures) if one.square == (x, y))

    def walk(self, x, y):
        """A walk stops at each new sight."""
        for _ in range(8):
            if self.hero().square != (x, y):
                self.do(api.Move((x, y)))
        assert self.hero().square == (x, y)

    def until(self, done, action):
        """Dice may fail, so try again."""
        for _ in range(30):
            if done():
                return
            self.do(action())
        raise AssertionError(action())


def run_errands(player):
    """In the sample dungeon's hall."""
    zoe, page, do = player.hero().id, player.hero(1).id, player.do
    do(api.Lead(by=page), api.Lead(by=zoe), api.Hold(), api.Hold(), api.Search(), api.EndTurn())
    do(api.Advance(option="fighter"), api.SetOrder(order="saves", option="2"))
    do(api.InventSpell(name="Zoë’s spark", school="force", shape="touch", look="frost"))
    do(api.Pay(target=page).dialled(coins=10), api.Give(item=player.item("rations"), target=page))
    do(api.Equip(item=player.item("dagger")), api.Equip(player.item("sword")))
    do(api.Move(square=(2, 2), via=((3, 3),)))
    odo = player.at(1, 1)
    player.results.append(player.game.offers(place=odo, by=zoe))
    do(api.Interact(target=odo), api.Buy(target=odo, option="dagger"), api.Sell(target=odo, item=player.item("ration")))
    do(api.Hire(target=player.at(3, 1), option="stay"))
    player.walk(2, 4)
    do(api.Craft(form="scroll", option="firebolt"), api.Forge(option=str(player.item("sword"))))
    player.walk(2, 7)
    do(api.Stow(item=player.item("dagger")))
    player.walk(5, 6)
    do(api.Rest(), api.Cast(spell="commune", option="where-exit", second="where-key", third="who-rules"))
    player.walk(6, 3)
    player.walk(7, 3)
    do(api.Try(item=player.item("potion")))
    player.look()


def go_below(player):
    """Through the sample dungeon's doors, past its guard and down its stairs."""
    do, view = player.do, player.game.view
    player.walk(10, 3)
    do(api.Interact(player.at(11, 3)))
    player.walk(12, 1)
    do(api.Cast("firebolt", target=player.at(19, 2)))
    player.until(lambda: not view().round, player.game.suggest)
    player.walk(19, 4)
    do(api.Interact(player.at(20, 5)))
    player.walk(16, 7)
    player.walk(17, 7)
    do(api.Move((17, 8)))
    assert view().title == "Below"


def travel(_folder):
    player = Player(FIRST_RELEASE / "dungeon" / "dungeon.tmx")
    run_errands(player)
    go_below(player)
    player.results.append(player.game.bestiary())
    player.walk(3, 2)
    player.do(api.TakeShortcut(option="0"), api.TakeShortcut(option="1"), *player.game.obvious(square=(6, 2)))
    assert player.game.outcome == "won"
    return player


def steal(folder):
    sleeper = thing("monster", 5, 1, id=2, weight=100, asleep=True, awareness=1, drops="gold:9")
    loot = thing("item", 4, 3, id=3, item="shield"), thing("chest", 1, 1, id=4, locked=True, dc=1)
    player = Player(
        write_map(folder, things(thing("start", 2, 2), sleeper, *loot, thing("trap", 2, 1, id=5, dc=1)), rows=HALL)
    )
    player.do(
        api.Hold(), api.Search(), api.Disarm(target=player.at(2, 1)), api.Unlock(target=player.at(1, 1)), api.Hide()
    )
    player.walk(4, 2)
    player.do(api.Palm(target=player.at(4, 3)), api.PickPocket(target=player.at(5, 1)))
    player.do(api.Drop(item=player.item("shield")))
    return player


def cast(folder):
    zoe = {
        "classes": {"spellcaster": 9, "fighter": 1},
        "scores": {"intelligence": 20},
        "hp": 900,
        "gear": ["scroll-of-fireball", "fire-flask", "antidote"],
    }
    party = write_encounter(folder, [zoe, {"hp": 60}], [], "party.toml")
    player = Player(write_map(folder, things(thing("start", 2, 2), thing("exit", 8, 5)), rows=HALL), party=party)
    do, page = player.do, player.hero(1)
    summoned = next(event for event in do(api.Cast("summon", option="rat")) if isinstance(event, api.Arrived))
    do(api.Dismiss(target=summoned.creature))
    do(api.Cast("fireball", square=(7, 2), item=player.item("scroll")), api.Cast("fireball", squares=((6, 2), (7, 2))))
    do(api.Use(item=player.item("antidote"), target=page.id), api.Use(player.item("flask"), square=page.square))
    do(api.FirstAid(target=page.id))
    player.until(lambda: player.hero(1).down, lambda: api.Cast("fireball", squares=(player.hero(1).square,)))
    do(api.Cast("heal", target=page.id))
    return player


def fight(folder):
    hero = {"scores": {"attack": 16, "defend": 30, "move": 9}, "gear": ["sword", "ring-of-fire", "scroll-of-charm"]}
    party = write_encounter(folder, [hero], [], "party.toml")
    map = write_map(folder, things(thing("start", 2, 2), thing("monster", 3, 2, weight=2000)), rows=HALL)
    player = Player(map, "3d6", party)
    foe = next(one for one in player.game.view().creatures if not one.hero)
    player.look()
    player.do(api.Attack(target=foe.id, weapon="sword", last=True).dialled(effort=1))
    player.do(
        api.Attack(weapon="ring-of-fire", squares=(player.game.creature(foe.id).square,), last=True), api.EndTurn()
    )
    player.do(api.Use(player.item("scroll"), target=foe.id, option="stay"))
    return player


SCENES = (travel, steal, cast, fight)
