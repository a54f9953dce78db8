"""A drawn room in which a fight has begun, the hero goes first, and monsters do only what they are told."""

from support.d20 import Script
from support.rooms import Table, fighter, hero

from game import Attack, EndTurn, Hurt, Resolved
from game.ai.monsters.perceiving import situation_of
from game.ai.monsters.powers import use_a_power

RULES = ["d20", "3d6"]
ARENA = """
    ############
    #..........#
    #...1o....>#
    #..........#
    ############"""
GAP = ARENA.replace("1o...", "1...o")


class Powers(Script):
    """They use a power that takes their turn whenever they can."""

    def decide(self, world, creature):
        power = use_a_power(situation_of(world, creature, creature.mind))
        return power.action if power else super().decide(world, creature)


class Bout(Table):
    def __init__(self, rules, drawing=ARENA, gear=("sword",), heroes=1, **legend):
        names = ["Brann", "Wren"][:heroes]
        party = [
            fighter(name=name, gear=list(gear), hp=60)
            if rules == "d20"
            else hero(name, gear=list(gear), scores={"attack": 20, "defend": 12})
            for name in names
        ]
        self.brain, self.is_d20 = Powers(), rules == "d20"
        super().__init__(drawing, party, rules, brain=self.brain, **legend)

    def face(self, *faces):
        """The next dice show these faces: 1, or None for the top one. The last holds from then on."""
        left = list(faces)
        self.world.dice.die = lambda sides: (left.pop(0) if len(left) > 1 else left[0]) or sides
        return self

    def is_struck_by(self, letter, *faces):
        """The hero drops its guard, and the monster attacks. It hits, for the least damage, and then come the faces."""
        self.brain.orders[self[letter].id] = [Attack(self[1].id, last=True)]
        self[1].turn.points = 0
        return self.face(*(None, 1) * self.is_d20, *faces).do(EndTurn())

    def strikes(self, letter, *faces, hard=False):
        """The hero hits, for the least damage or the most, and then come the faces. The round is played out."""
        blow = (None, None if hard else 1) if self.is_d20 else (None, None, None, 1, 1, 1)
        return self.face(*blow, *faces).do(Attack(self[letter].id, last=True))

    def weaken(self, key):
        """One more wound will fell it."""
        sheet = self[key].sheet
        if self.is_d20:
            sheet.hp = 1
        else:
            sheet.current.update(attack=5, defend=6, move=min(5, sheet.current["move"]))

    def plan(self, attacker, target):
        rules = self.world.rules
        return rules.contests.plan_attack(
            self.world, self[attacker], rules.contests.weapons(self[attacker])[0], self[target], ()
        )

    def harm_to(self, key):
        return [event.amount for event in self.all(Hurt) if event.creature == self[key].id]

    def resisted(self):
        return [not event.success for event in self.all(Resolved) if event.plan.kind == "power" and event.against]

    def item(self, gear, owner=1):
        return self[owner].best_of(gear)
