"""A fight for trying relics. Each deed is sure to go as its name says, and every die that is left over shows 1.

Under D20 the heroes are Fighters of level 6, with 120 HP and 6D8. Under 3d6 they are 17/17, and a sword deals 3.
A foe weighs 1,200 lb: 60 HP and 6D8, or 16/12 and D 3. So a plain blow's mean is 27 or 3, whoever deals it.
"""

from support.d20 import Script
from support.rooms import Table

from game import Attack, Cast, EndTurn, Healed, Hurt, Resolved, Stunt
from game.engine.combat.statuses import add_status
from game.engine.ecs.components.creatures import Status

BESIDE = """
    ############
    #..........#
    #..1m......#
    #.2........#
    #.....n....#
    ############"""
APART = BESIDE.replace("1m..", "1..m")
FOE = {"weight": 1200, "ac": 12, "die": 8, "behaviour": "mindless"}
HERO = {
    "d20": {"classes": {"fighter": 6}, "hp": 120, "gear": ["sword", "longbow", "mail"]},
    "3d6": {"scores": {"attack": 17, "defend": 17, "move": 10}, "gear": ["sword", "flying-fist"]},
}
CASTER = {"classes": {"spellcaster": 6}, "hp": 120, "gear": ["sword", "longbow"]}
SHOT = {"d20": "longbow", "3d6": "flying-fist"}
FIRST = {"d20": (20, 2, 1), "3d6": (6, 5, 1, 2)}
SURE = {"d20": (20,), "3d6": (6, 6, 6)}
ONES = (1,) * 60


class Watchful(Script):
    """It notes what each monster bears on each of its turns."""

    def __init__(self):
        super().__init__()
        self.borne = {}

    def decide(self, world, creature):
        if not world.fortune:
            self.borne[creature.id, world.fight.round] = set(creature.statuses)
        return super().decide(world, creature)


def mean(formula):
    return sum(one.number * (one.sides + 1) / 2 for one in formula.dice) + formula.bonus


def names_in(plan):
    """All that a card would say of it."""
    formulas = [formula for formula in (plan.roll, plan.against, plan.damage) if formula]
    terms = [term.name for formula in formulas for term in (*formula.dice, *formula.modifiers)]
    return " ".join([*terms, *(one.name for one in plan.position), *plan.notes])


class Trial(Table):
    """Brann (1) goes first, then Wren (2), then the foes `m` and `n`. Deeds return the trial, so that they chain."""

    def __init__(self, rules, relics, drawing=BESIDE, hero=None, **options):
        self.rules, self.brain, self.cards = rules, Watchful(), []
        both = {**(hero or HERO[rules]), "relics": relics.split()}
        heroes = [both | {"name": name} for mark, name in (("1", "Brann"), ("2", "Wren")) if mark in drawing]
        foes = {mark: FOE | {"name": mark.upper()} | options.pop(mark, {}) for mark in "mn" if mark in drawing}
        dice = options.pop("dice", (*FIRST[rules][:1], *FIRST[rules][3 - len(heroes) :]))
        super().__init__(drawing, heroes, rules, dice, brain=self.brain, **foes, **options)
        self.game.script_dice(*ONES)

    # Setting the scene

    def give(self, status, key="m"):
        with self.world as world:
            add_status(world, self[key], status, Status(world.progress.seconds + 600))
        return self

    def leave(self, key, hp, points):
        """With so many HP, or with so many points above being out in Attack and Defend together."""
        health, one = self.world.rules.health, self[key]
        state = health.state_of(one)
        d20, three_d6 = (hp, *state[1:]), (5 + (points + 1) // 2, 5 + points // 2, 5)
        health.set_state(one, d20 if self.rules == "d20" else three_d6)
        return self

    def intend(self, key):
        self["m"].intent.set("attack", self[key].id)
        return self

    def afresh(self):
        return self.reset().next_round()

    def reset(self):
        """Everyone is whole and bears nothing, where they were drawn."""
        with self.world as world:
            for key in [key for key in (1, 2, "m", "n") if str(key) in self.squares]:
                one = self[key]
                world.rules.health.heal(world, one, 999)
                for status in list(one.statuses):
                    one.pop_status(status)
                if one.square != self.squares[str(key)]:
                    world.board.move(world, one, self.squares[str(key)], "teleport")
        return self

    # Deeds

    def faces(self, hits, plan):
        if plan.roll is None:
            return ()
        if self.rules == "3d6":
            return (6, 6, 6, 1, 1, 1) if hits else (1, 1, 1, 6, 6, 6)
        own = (20 if hits else 1,) * (1 + abs(plan.roll.edge))
        return (*own, *ONES[: sum(one.number for one in plan.damage.dice)]) if hits and plan.damage else own

    def act(self, action, hits=True, then_hits=False, then=()):
        """It checks that the card's plan is the one that is rolled. With `then_hits`, a free blow hits too."""
        plan = self.card(action)
        self.game.script_dice(*self.faces(hits, plan), *SURE[self.rules] * then_hits, *then, *ONES)
        self.do(action)
        assert plan in [one.plan for one in self.all(Resolved)]
        return self

    def hit(self, key="m", **how):
        return self.act(Attack(self[key].id, "sword"), **how)

    def shoot(self, key="m", **how):
        return self.act(Attack(self[key].id, SHOT[self.rules]), **how)

    def miss(self):
        return self.hit(hits=False)

    def cast(self, spell="lightning-bolt", **aim):
        return self.act(Cast(spell, **(aim or {"target": self["m"].id})))

    def fell(self):
        return self.leave("m", 1, 1).hit()

    def stunt(self, name="trip", **how):
        return self.act(Stunt(name, self["m"].id), **how)

    def suffer(self, hits=True, key=1):
        """The heroes pass, and `m` attacks one of them."""
        plan = self.blow(key)
        self.brain.orders[self["m"].id] = [Attack(self[key].id)]
        return self.next_round(*self.faces(hits, plan))

    def dodge(self):
        return self.suffer(hits=False)

    def next_hero(self):
        if self.game.view().actor == self[1].id:
            self.do(EndTurn())
        return self

    def next_round(self, *faces):
        self.game.script_dice(*faces, *ONES)
        number, events = self.world.fight.round, []
        while self.world.fighting and self.world.fight.round == number and not self.game.outcome:
            events += self.do(EndTurn())
        self.events = events
        return self

    # What came of it

    def card(self, action):
        self.cards.append(plan := self.game.preview(action).forecasts[0].plan)
        return plan

    def blow(self, key=1):
        """The plan of `m`'s attack on a hero."""
        with self.world as world:
            self.cards.append(plan := world.rules.contests.plan_retort(world, self["m"], self[key]))
        return plan

    def deals(self, weapon="sword"):
        return mean(self.card(Attack(self["m"].id, weapon)).damage)

    def takes(self):
        return mean(self.blow().damage)

    def edge(self, weapon="sword"):
        """1 for advantage, which under 3d6 is 2 points on Attack's 7."""
        roll = self.card(Attack(self["m"].id, SHOT[self.rules] if weapon == "shot" else weapon)).roll
        return roll.edge if self.rules == "d20" else (roll.bonus - (self[1].sheet.current["attack"] - 10)) / 2

    def bears(self, key="m"):
        return set(self[key].statuses)

    def turns_with(self, status, key="m"):
        """How many of its coming turns the foe has that status for."""
        first = self.world.fight.round
        for _ in range(5):
            self.next_round()
        return sum(status in self.brain.borne.get((self[key].id, first + later), ()) for later in range(5))

    def harm(self, key="m", element=None):
        hurts = [one for one in self.all(Hurt) if one.creature == self[key].id]
        return sum(one.amount for one in hurts if element in (None, one.element))

    def healing(self):
        """In HP, or in points of Attack."""
        return sum(
            one.amount for one in self.all(Healed) if one.creature == self[1].id and one.gauge in ("HP", "Attack")
        )

    def ground(self, key="m"):
        return self.game.view().surfaces.get(self[key].square, "")

    def moved(self, key="m"):
        """Squares from where it was drawn."""
        return max(abs(now - then) for now, then in zip(self[key].square, self.squares[str(key)], strict=True))

    def may_act(self):
        return self.world.actor is self[1] and not self.game.preview(Attack(self["n"].id, SHOT[self.rules])).why_not

    def hounds(self):
        return sum(one.name.startswith("Bone hound") for one in self.game.view().creatures)

    def points(self):
        return self.world.actor.turn.points
