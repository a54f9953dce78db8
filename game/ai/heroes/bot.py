"""The hero bots. They use a player's actions, and only what the party knows."""

from game.ai.appraisal import chance_of_at_least
from game.ai.heroes.exploration import delve
from game.ai.heroes.notes import Notes
from game.ai.heroes.outfitting import Lot, lot_of, outfit
from game.ai.heroes.relics import coins_for_a_relic
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.retreat import retreat, seek
from game.ai.heroes.scouting import step_clear
from game.ai.heroes.story.errands import note_a_purchase
from game.ai.heroes.story.memory import Memory
from game.ai.heroes.story.ruin import coins_to_keep
from game.ai.heroes.story.talking import note_a_word, parley, reply
from game.ai.heroes.styles import SIMPLE, Style, style_named
from game.ai.heroes.tactics import Kit, take_turn
from game.ai.heroes.threat import RISKY, foes_in_the_fight, peril
from game.ai.heroes.trips import Itinerary
from game.ai.simple import END_TURN, charge
from game.engine.actions.checks import is_near
from game.engine.actions.learning import Learn
from game.engine.actions.party import Advance
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.systems.choices import why_not
from game.engine.town.services import Hire
from game.engine.town.shops import Buy
from game.engine.town.shortcuts import TakeShortcut
from game.maps.routes.advice import Loader

BADLY_HURT = 0.35  # vigour
DEADLY = 0.02  # the chance that one attack kills outright


class HeroBot:
    """Plays the party. Make one for each game, as it keeps notes."""

    def __init__(self, style: str = "tactical", load: Loader | None = None) -> None:
        """With `load`, it can look ahead in an adventure, and shun what would leave no way to win."""
        self.style = style_named(style)
        self._only_charges = self.style == SIMPLE
        self._level: str | None = None
        self._visits: dict[str, int] = {}
        self._notes: dict[str, Notes] = {}  # by level
        self._plan = Itinerary()
        self._memory = Memory(load)
        self._took_a_shortcut = False
        self._content_with: Lot | None = None
        self._kits: dict[int, tuple[object, Kit]] = {}

    def choose(self, world: World, may_flee: bool = True) -> Action | None:
        """None when it can find nothing more to try."""
        if world.progress.outcome:
            return None
        if world.terms.one_fight:
            return self._fight(world, foes_in_the_fight(world)) or END_TURN
        notes = self._look_round(world)
        if not world.facts.has_story:
            return self._go_on(world, notes, may_flee)
        memory = self._memory
        memory.update(world)
        if world.party.conversation:
            return reply(world, memory)
        action = (parley(world, memory) if world.fighting else None) or self._go_on(world, notes, may_flee)
        note_a_word(world, memory, action)
        note_a_purchase(world, memory, action)
        return action

    def _go_on(self, world: World, notes: Notes, may_flee: bool) -> Action | None:
        if not world.fighting:
            action = self._explore(world, notes)
            # Working out the reserve takes a proof, so it waits until it would matter.
            if world.facts.has_story and (self._plan.reserve or _may_spend(world, action)):
                reserve = coins_for_a_relic(world) if world.party.vault else coins_to_keep(world, self._memory)
                last_reserve, self._plan.reserve = self._plan.reserve, reserve
                action = action if self._plan.reserve == last_reserve else self._explore(world, notes)
            self._took_a_shortcut = isinstance(action, TakeShortcut)
            return action
        foes = foes_in_the_fight(world)
        flight = retreat(world, notes, self._visits, foes) if may_flee and self.style != SIMPLE else None
        return flight or self._fight(world, foes) or seek(world, notes) or END_TURN

    def _explore(self, world: World, notes: Notes) -> Action | None:
        chore = step_clear(world) or (None if notes.reaching else self._outfit(world))
        return chore or delve(world, notes, self._visits, self._plan, self._memory)

    def drop_stale_kits(self, world: World) -> None:
        """Those of the dead or of another level, which point at what is no longer in the game."""
        for hero, (_, kit) in list(self._kits.items()):
            if kit.repertoire.world is not world or kit.repertoire.hero is not world.creatures.get(hero):
                del self._kits[hero]

    def _outfit(self, world: World) -> Action | None:
        """A chore that can't be done now, such as a gift to a straggler, waits until the party's lot next changes."""
        lot = lot_of(world)
        action = (
            None if lot == self._content_with else _preparation(world, self.style) or outfit(world, self._plan.reserve)
        )
        self._content_with = None if action else lot
        return action

    def _look_round(self, world: World) -> Notes:
        source = world.level.source
        if source != self._level:
            self._memory.is_rough &= source in self._notes
            if not self._took_a_shortcut or source not in self._notes:
                self._visits[source] = self._visits.get(source, 0) + (0 if self._plan.stuck_at else 1)
                self._notes[source] = Notes(self._notes.get(source, Notes()).sightings)
            if self._level and not self._took_a_shortcut:
                self._plan.stairs.add((self._level, source))
            self._level = source
        self._notes[source].update(world)
        return self._notes[source]

    def _fight(self, world: World, foes: list[Creature]) -> Action | None:
        if not foes:
            return None
        hero = world.actor
        if self._only_charges:
            return charge(world, hero, foes)
        foes = [foe for foe in foes if foe.mind and foe.mind.alert] or foes  # those that haven't noticed can wait
        stamp = world.party.tally.get("Fights"), len(hero.pack.items)
        kept = self._kits.get(hero.id)
        if kept is None or kept[0] != stamp:
            kit = Kit(Repertoire(world, hero, self.style), self.style.trick, self._plan.freed)
            kept = self._kits[hero.id] = stamp, kit
        return take_turn(world, hero, foes, kept[1])


def _may_spend(world: World, action: Action | None) -> bool:
    if isinstance(action, Advance | Learn):
        return bool(world.rules.living.coins_per_xp)
    at_work = any(is_near(world, world.actor, place) for place in world.rules.living.workplaces)
    return at_work or isinstance(action, Buy | Hire)


def _preparation(world: World, style: Style) -> Action | None:
    """Such as a spell to invent."""
    for hero in world.heroes if style != SIMPLE else ():
        for kind, handler in world.rules.handlers.items():
            for action in handler.preparations(world, hero):
                if Repertoire(world, hero, style).allows_move(kind) and not why_not(world, action):
                    return action
    return None


def danger(world: World) -> str:
    """Why a player should take over from the bot, if they should. The words stay the same while the cause does."""
    rules, foes = world.rules, [foe for foe in foes_in_the_fight(world) if world.rules.health.vigour(foe) > 0]
    standing = [hero for hero in world.heroes if hero.up]
    if falling := next((hero for hero in standing if not rules.health.vigour(hero)), None):
        return f"{falling.name} is about to fall."
    if not foes or not standing:
        return ""
    if down := next((hero for hero in world.heroes if not hero.up), None):
        return f"{down.name} is down."
    if hurt := next((hero for hero in standing if rules.health.vigour(hero) < BADLY_HURT), None):
        return f"{hurt.name} is badly hurt."
    for foe in foes:
        for hero in standing:
            if (
                chance_of_at_least(rules.contests.plan_retort(world, foe, hero), rules.health.thresholds(hero)[1])
                >= DEADLY
            ):
                return f"{foe.name} could kill {hero.name} with one blow."
    return "The odds are against the party." if peril(world, foes) > RISKY else ""
