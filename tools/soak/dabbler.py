"""Picks a legal action at random. It draws one kind and tries that, which costs far less than listing them all."""

from random import Random

from game.core.grid import ROCK, Square, distance
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import EndTurn, Move
from game.engine.messages.descriptions import Aim, Blank, Choice
from game.engine.systems import loop
from game.engine.systems.choices import why_not
from game.session.game import Game

# By the action's name. Any other, such as one added tomorrow, weighs 1.
_IN_A_FIGHT = {"Attack": 40, "Cast": 25, "Move": 20, "Use": 10, "EndTurn": 5, "Try": 3, "Interact": 3, "Hide": 2}
_AT_PEACE = {"Move": 18, "Interact": 15, "Attack": 8, "Cast": 4, "Use": 3, "Search": 2, "Hide": 3, "Advance": 2}
_AT_PEACE |= dict.fromkeys(("Buy", "Sell", "Hire", "Unlock", "Disarm", "Craft", "Forge", "TakeShortcut", "Stow"), 8)
_RARELY_LEGAL = {"Stunt": 20, "UseTalent": 30, "Learn": 3, "Palm": 15, "PickPocket": 15}
_TEXTS = ("Spark", "spark ", "", "Zoë’s 火", '"{0}" %s \\', "x" * 300, "Heal")
_TRIES = 40


class Dabbler:
    def __init__(self, seed: int) -> None:
        self.chance = Random(f"dabbler {seed}")

    def choose(self, game: Game) -> Action:
        with game.world as world:
            handlers, chance = world.rules.handlers, self.chance
            taste = _RARELY_LEGAL | (_IN_A_FIGHT if world.fighting else _AT_PEACE)
            offered: dict[object, list[Choice]] = {}
            for kind in chance.choices(list(handlers), [taste.get(kind.__name__, 1) for kind in handlers], k=_TRIES):
                free = kind is not Move and (handlers[kind].any_time or not world.fighting)
                hero = chance.choice(world.heroes) if free else world.actor
                if (kind, hero) not in offered:
                    offered[kind, hero] = list(handlers[kind].offers(world, hero))
                offers = offered[kind, hero]
                for offer in chance.sample(offers, min(len(offers), 1 if kind is Move else 3)):
                    action = self._fill(world, hero, offer)
                    if not why_not(world, action):
                        return self._dial(world, action)
        return EndTurn()

    def _fill(self, world: World, hero: Creature, offer: Choice) -> Action:
        chance = self.chance
        changes: dict[str, object] = {blank.field: self._answer(blank) for blank in offer.blanks}
        if offer.aim is Aim.SQUARE:
            changes["square"] = self._square(world, hero, offer)
        elif offer.aim is Aim.SQUARES and chance.random() < 0.5:
            changes["squares"] = tuple(self._square(world, hero, offer) for _ in range(chance.randint(1, offer.picks)))
        elif offer.aim is not Aim.NONE:
            likely = offer.targets and chance.random() < 0.95
            changes["target"] = chance.choice(offer.targets) if likely else chance.randint(0, world.progress.last_id)
        return offer.action.but(by=None if hero is world.actor else hero.id, last=chance.random() < 0.1, **changes)

    def _answer(self, blank: Blank) -> str:
        return self.chance.choice(blank.options).value if blank.options else self.chance.choice(_TEXTS)

    def _square(self, world: World, hero: Creature, offer: Choice) -> Square:
        """One that is offered, one by a creature or a thing, or any near by, on the map or off it."""
        chance, draw = self.chance, self.chance.random()
        walking = isinstance(offer.action, Move)
        if offer.squares and chance.random() < (0.7 if walking else 0.3):  # a long walk costs as much as ten deeds
            return chance.choice(offer.squares)
        foes = [foe.square for foe in world.foes_of(hero)]
        marks = sorted(foes if world.fighting and draw < 0.8 else [*foes, *world.board.things_at])
        marks = [square for square in marks if distance(square, hero.square) <= 8]
        (x, y), spread = (chance.choice(marks), 1) if marks and draw < 0.85 else (hero.square, 6)
        square = x + chance.randint(-spread, spread), y + chance.randint(-spread, spread)
        hopeless = walking and (world.grid.terrain(square) in ROCK or square in world.board.barriers)
        return chance.choice(offer.squares) if hopeless else square  # learning that there is no way is slow

    def _dial(self, world: World, action: Action) -> Action:
        if self.chance.random() < 0.6:
            return action
        dials = world.rules.handlers[type(action)].dials(world, loop.check(world, action), action)
        settings = {dial.name: self.chance.randint(dial.low, dial.high) for dial in dials if self.chance.random() < 0.7}
        dialled = action.dialled(**settings)
        return action if not settings or why_not(world, dialled) else dialled
