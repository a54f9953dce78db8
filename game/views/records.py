"""Read-only pictures of a game. They hold only what the party knows."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from game.core.grid import Square
from game.core.odds import Odds
from game.core.plans import Plan
from game.defs.difficulty import STANDARD
from game.defs.level import Lighting
from game.defs.scenery import Scenery
from game.engine.messages.descriptions import Choice, Dial, Fact, Gauge, Look, Option


@dataclass(frozen=True, slots=True)
class StatusView:
    id: str  # its sprite is status/<id>
    label: str
    tip: str = ""
    seal: bool = False  # one of a boss's, which the party can break
    gained: bool = False  # a trait that came with a new phase


@dataclass(frozen=True, slots=True)
class ItemView:
    id: int
    name: str
    icon: str
    slot: str
    equipped: bool
    summary: str  # its numbers, in the ruleset's terms
    text: str
    gear: str = ""  # an id that is shared by all the items that the party takes to be alike


@dataclass(frozen=True, slots=True)
class Forecast:
    plan: Plan
    odds: Odds
    ends_phase: bool = False  # a knockout would not fell the target, which would rise again


@dataclass(frozen=True, slots=True)
class Intent:
    """What a monster will do on its next turn, as things stand."""

    kind: str  # attack, spell, power, stunt, area, charge, steal, alarm, move, flee or wait
    target: int | None = None
    squares: tuple[Square, ...] = ()  # of an area
    icon: str = "intent/generic"
    words: str = ""  # they follow "Will", as in "attack Brenna"
    path: tuple[Square, ...] = ()  # each square that it will step on
    fixed: bool = False  # the squares stay where they are if the target moves
    spoiled: str = ""  # why it will come to nothing, if it will
    forecast: Forecast | None = None  # of its blow at the target
    risks: tuple[Forecast, ...] = ()  # what is rolled against it first, and may stop it


@dataclass(frozen=True, slots=True)
class CreatureView:
    id: int
    name: str
    text: str
    look: Look
    square: Square
    hero: bool
    friendly: bool  # heroes, and whatever fights for them
    down: bool
    dead: bool
    gauges: tuple[Gauge, ...]
    facts: tuple[Fact, ...]
    statuses: tuple[StatusView, ...]
    items: tuple[ItemView, ...] = ()
    purse: str = ""
    weight: float = 0
    faint: bool = False  # hidden, invisible, or only sensed
    intention: str = ""  # what a monster means to do next, if someone in the party can read it
    deadly: bool = False  # one of its blows could kill a hero outright
    can_grow: bool = False
    map_id: int = 0
    boss: bool = False
    number: str = ""  # what tells a monster from others of its kind, such as "2"
    gold: float = 0  # the purse
    # These are None where the ruleset has no such thing. Only heroes have a level and XP.
    hp: int | None = None
    max_hp: int | None = None
    ac: int | None = None
    level: int | None = None
    xp: int | None = None  # not yet spent
    intent: Intent | None = None  # a monster's, in a fight
    talents: tuple[str, ...] = ()  # a hero's, by id
    picks: int = 0  # of talents, that a hero's levels have earned and that are not yet spent
    peaceful: bool = False  # a monster that fights only if it is attacked, or if talk comes to that
    talks: bool = False  # a monster that `Interact` would begin a conversation with
    lives: int = 0  # how often a boss will rise again, whole, in place of falling
    lives_spent: int = 0  # how often it has
    relics: tuple[str, ...] = ()  # a hero's, by id
    elite: bool = False  # a monster with an extra trait


@dataclass(frozen=True, slots=True)
class TalentView:
    id: str
    name: str
    text: str
    icon: str
    is_move: bool
    limits: str  # of that move
    cost: str
    level: int  # that it needs, in its build's class
    needs: tuple[str, ...]  # other talents, by id, as is the next
    leads_to: tuple[str, ...]
    known: bool
    locked: bool  # the hero lacks more than a pick or the price
    why_not: str  # `Learn` would be refused
    recommended: bool


@dataclass(frozen=True, slots=True)
class BuildView:
    id: str
    name: str
    text: str
    calling: str  # the class that its talents need, if any
    talents: tuple[TalentView, ...]


@dataclass(frozen=True, slots=True)
class ThingView:
    id: int
    fixture: str
    name: str
    text: str
    square: Square
    sprite: str
    map_id: int = 0  # its object in the map, which may have a picture of its own
    changed: bool = False  # opened, pulled, sprung or put out, so that the map's picture no longer fits
    verb: str = ""  # what can be done with it, such as Open or Read
    visit: Option | None = None  # the screen that it opens: "rest", "stash", "craft", "grow", "talk" and so on
    service: str = ""  # a person's
    news: str = ""  # a person has a quest to "give" or to "pay" for
    locked: bool = False  # a chest or a door that is locked, or a gate that is shut
    quests: tuple[str, ...] = field(default=(), compare=False)  # the ids of a person's
    talks: bool = field(default=False, compare=False)  # a person has a conversation


@dataclass(frozen=True, slots=True)
class LightView:
    square: Square
    radius: int
    color: tuple[int, int, int]
    squares: frozenset[Square]  # those that it reaches
    carrier: int | None = None


@dataclass(frozen=True, slots=True)
class QuestView:
    title: str
    giver: str
    text: str
    state: str  # "open", "ready" to be paid for, or "done"
    reward: str  # as promised
    id: str = field(default="", compare=False)  # it names the map's file, and so changes if that is moved
    gold: float = 0  # the money in the reward
    wants: tuple[str, ...] = ()  # what its giver takes, in words, with how much of it the party has


@dataclass(frozen=True, slots=True)
class ConversationView:
    """`Reply(index)` picks one of the replies. `Game.preview` gives its odds, or why it can't be said."""

    speaker: str
    text: str
    replies: tuple[str, ...]
    entity: int = 0  # the person, the monster or the trigger that began it


@dataclass(frozen=True, slots=True)
class OfferView:
    """Something to buy, sell or hire, or somewhere that a shortcut leads."""

    choice: Choice
    heading: str = ""  # to list it under
    item: ItemView | None = None
    worn: ItemView | None = None  # what the hero has in its place
    usable: bool = True
    owned: int = 0
    creature: CreatureView | None = None  # the patient, the pupil or the recruit
    warning: str = ""
    confirm: bool = False  # it can't be undone, so ask first
    depth: int = 0


@dataclass(frozen=True, slots=True)
class BeastView:
    """A page of the bestiary. Until it is met there is only its shape and weight."""

    id: str
    look: Look
    weight: float
    met: bool = False
    name: str = ""
    text: str = ""
    gauges: tuple[Gauge, ...] = ()
    facts: tuple[Fact, ...] = ()
    behaviour: str = ""
    traits: tuple[Fact, ...] = ()
    defeated: int = 0
    max_hp: int | None = None
    ac: int | None = None


@dataclass(frozen=True, slots=True)
class RelicView:
    id: str
    name: str
    icon: str
    gift: str
    curse: str
    brings: tuple[str, ...]  # in words, as is the next
    builds_on: tuple[str, ...]
    combines_with: tuple[str, ...]  # the names of relics that the party has


@dataclass(frozen=True, slots=True)
class WayView:
    """One of the endless vault's ways on. Walking onto its square takes it."""

    id: int  # of the exit
    square: Square
    kind: str  # elite, shop, shrine, camp, stranger, boss, out or unmarked
    label: str
    title: str  # of the level that it leads to
    danger: str
    reward: str
    risk: int  # from 0 to 3
    icon: str
    foes: tuple[str, ...] = ()  # sprites


@dataclass(frozen=True, slots=True)
class RunView:
    """How a run of the endless vault stands."""

    depth: int
    won: bool  # the ninth depth's boss is beaten, whatever came after
    score: int
    points: tuple[tuple[str, int], ...]  # what the score is made of
    ways: tuple[str, ...]  # the kind that was taken to each depth
    challenges: tuple[str, ...]
    relics: tuple[str, ...] | None  # those that may be offered; None for all
    day: str  # of a daily run, as in 2027-01-31
    facts: Mapping[str, int]  # what feats ask about


@dataclass(frozen=True, slots=True)
class View:
    rules: str
    title: str
    source: str
    rows: tuple[str, ...]  # terrain; show only the known squares
    scenery: Scenery | None  # internal: for the window
    lighting: Lighting
    outcome: str | None
    seconds: int
    round: int  # 0 outside a fight
    order: tuple[int, ...]  # the turn order, less the monsters that the party hasn't met
    actor: int  # the hero whose move it is
    turn: str  # what is left of that hero's turn, in words
    following: bool
    heroes: tuple[CreatureView, ...]
    creatures: tuple[CreatureView, ...]  # all whose place is known, heroes too
    things: tuple[ThingView, ...]  # all that have been seen
    keys: tuple[str, ...]
    stash: tuple[ItemView, ...]
    visible: frozenset[Square]
    sensed: frozenset[Square]  # through stone
    known: frozenset[Square]
    lights: tuple[LightView, ...]
    smoke: tuple[Square, ...]
    threatened: tuple[Square, ...]  # where a monster has signalled that it will strike
    exit_bearing: str  # such as "north-east", if someone in the party can feel it
    tally: Mapping[str, int]  # totals for the summary, by label
    music: str
    funds: str  # all the heroes' money
    quests: tuple[QuestView, ...]
    fallen: tuple[str, ...]  # the dead whose places were taken
    ending: str  # the map's words for a win
    deepest: int  # the greatest depth reached
    useful_keys: tuple[str, ...] = ()  # those that still open something on this level
    gold: float = 0  # the funds
    surfaces: Mapping[Square, str] = field(default_factory=dict)  # each known square's topmost, as last seen
    floors: Mapping[Square, str] = field(default_factory=dict)  # the same, with loose smoke and gas left out
    bared: Set[Square] = frozenset()  # known squares whose painted surface is gone
    catching: tuple[Square, ...] = ()  # what the fires in sight will light or blow up next
    conversation: ConversationView | None = None
    deeds: tuple[str, ...] = ()  # all that the party has done, in order
    difficulty: str = STANDARD
    days: int = 0  # since the party first came to this level
    counts_days: bool = False  # the level has a camp with supplies, or a condition that asks for the days
    relics: tuple[RelicView, ...] = ()  # the party's
    ways: tuple[WayView, ...] = ()  # in the endless vault, once any of the stairs has been seen

    @property
    def boss_fight(self) -> bool:
        return any(one.boss and not one.down and one.id in self.order for one in self.creatures)


@dataclass(frozen=True, slots=True)
class ShoveView:
    """Where a creature or a thing would be sent, as far as the party knows."""

    who: int
    path: tuple[Square, ...]  # each square that it would come to
    ends_in: str  # "", pit, brink, ledge, wall, creature, unknown, or the id of a surface or a class of map object
    words: str


@dataclass(frozen=True, slots=True)
class Preview:
    """What an action would do. `why_not` is empty if it is allowed."""

    why_not: str = ""
    forecasts: tuple[Forecast, ...] = ()  # one a target
    retort: Forecast | None = None  # the first target's attack in return
    dials: tuple[Dial, ...] = ()
    area: tuple[Square, ...] = ()
    path: tuple[Square, ...] = ()
    cost: int = 0  # of the path, in a fight
    confirm: str = ""  # ask first: friendly fire, a known hazard
    shoves: tuple[ShoveView, ...] = ()  # if it works; the harm that would follow is last in `forecasts`
    spoils: tuple[str, ...] = ()  # what a stunt would do to the foes' intents if it works, in words


@dataclass(frozen=True, slots=True)
class Reach:
    """Where the acting hero can go this turn. `bands` names what is still possible there, from best to worst."""

    bands: tuple[str, ...]
    squares: Mapping[Square, int]  # an index into `bands`


@dataclass(frozen=True, slots=True)
class Coming:
    """What happens before the acting hero's next turn, if every hero does nothing more."""

    intents: Mapping[int, Intent]  # by monster, in the order that they will act
    threat: Mapping[int, Odds]  # by hero
    blows: Mapping[int, tuple[Forecast, ...]]  # by hero: each roll against them, as they are now
    exact: bool = True  # False if the round could go too many ways, and the least likely were counted with others
