"""Starvault's public API, which later releases only add to. Whatever is not exported here is internal."""

from game.core.dice import Formula, Handful, Modifier, Roll
from game.core.errors import GameError, InputError
from game.core.grid import Square
from game.core.odds import Odds
from game.core.plans import Plan, Response
from game.defs.level import Lighting
from game.engine.actions.hiding import Hide
from game.engine.actions.igniting import Ignite
from game.engine.actions.interacting import Interact
from game.engine.actions.items import Drop, Equip, Give, Pay, Stow
from game.engine.actions.learning import Learn
from game.engine.actions.party import Advance, Hold, Lead, SetOrder
from game.engine.actions.relics import TakeRelic
from game.engine.actions.resting import Rest
from game.engine.actions.skills import Disarm, Search, Unlock
from game.engine.actions.stealing import Palm, PickPocket
from game.engine.actions.stunts import Stunt
from game.engine.actions.talents import UseTalent
from game.engine.actions.talking import Reply, WalkAway
from game.engine.actions.using import Try, Use
from game.engine.actions.way_back import FindWayBack
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, EndTurn, Move
from game.engine.messages.descriptions import Aim, Blank, Choice, Dial, Fact, Gauge, Look, Option
from game.engine.messages.events import (
    AreaStruck,
    Arrived,
    Ended,
    Event,
    Experience,
    Fell,
    FightBegan,
    FightEnded,
    Gained,
    GroundChanged,
    Healed,
    Hurt,
    Left,
    Looked,
    Moved,
    Noted,
    Resolved,
    Rolled,
    Rose,
    RoundBegan,
    SpellCast,
    Spent,
    Spotted,
    StatusChanged,
    ThingChanged,
    Told,
    Travelled,
    TurnBegan,
)
from game.engine.space.position import Stance
from game.engine.town.services import Hire
from game.engine.town.shops import Buy, Sell
from game.engine.town.shortcuts import TakeShortcut
from game.rules.d20.aid import Dismiss, FirstAid
from game.rules.d20.aiming import Cast
from game.rules.d20.crafting import Craft, Forge
from game.rules.d20.inventing import InventSpell
from game.session.game import Game
from game.sim.checking.checker import check
from game.sim.checking.results import ArrivingParty, DeadlyTrap, FightRating, MapCheck, MapProblem, StoryEnding
from game.sim.comparisons import Comparison, Difference, Variant, compare
from game.sim.measuring.measurer import measure
from game.sim.measuring.rows import ComparisonRow, MeasuredReport, PartyRow
from game.sim.reporting.map_rows import Arrival, BossRow, FightRow, LevelRow, QuestRow, StuckRow
from game.sim.reporting.measures import FatalBlow, Measure, MoveRow
from game.sim.reporting.reports import Combatant, Report
from game.sim.running.chunks import RunCrashed
from game.sim.running.own_bots import BotFailed
from game.sim.scoring.tally import Run
from game.sim.simulation import simulate
from game.sim.sweeps import WeightSearch, find_weight, sweep, sweep_grid
from game.views.narration import narrate
from game.views.phrases import Line
from game.views.records import (
    BeastView,
    BuildView,
    Coming,
    ConversationView,
    CreatureView,
    Forecast,
    Intent,
    ItemView,
    LightView,
    OfferView,
    Preview,
    QuestView,
    Reach,
    RelicView,
    RunView,
    ShoveView,
    StatusView,
    TalentView,
    ThingView,
    View,
    WayView,
)

__all__ = [
    "Action",
    "Advance",
    "Aim",
    "AreaStruck",
    "Arrival",
    "Arrived",
    "ArrivingParty",
    "Attack",
    "BeastView",
    "Blank",
    "BossRow",
    "BotFailed",
    "BuildView",
    "Buy",
    "Cast",
    "Choice",
    "Combatant",
    "Coming",
    "Comparison",
    "ComparisonRow",
    "ConversationView",
    "Craft",
    "CreatureView",
    "DeadlyTrap",
    "Dial",
    "Difference",
    "Disarm",
    "Dismiss",
    "Drop",
    "EndTurn",
    "Ended",
    "Equip",
    "Event",
    "Experience",
    "Fact",
    "FatalBlow",
    "Fell",
    "FightBegan",
    "FightEnded",
    "FightRating",
    "FightRow",
    "FindWayBack",
    "FirstAid",
    "Forecast",
    "Forge",
    "Formula",
    "Gained",
    "Game",
    "GameError",
    "Gauge",
    "Give",
    "GroundChanged",
    "Handful",
    "Healed",
    "Hide",
    "Hire",
    "Hold",
    "Hurt",
    "Ignite",
    "InputError",
    "Intent",
    "Interact",
    "InventSpell",
    "ItemView",
    "Lead",
    "Learn",
    "Left",
    "LevelRow",
    "LightView",
    "Lighting",
    "Line",
    "Look",
    "Looked",
    "MapCheck",
    "MapProblem",
    "Measure",
    "MeasuredReport",
    "Modifier",
    "Move",
    "MoveRow",
    "Moved",
    "Noted",
    "Odds",
    "OfferView",
    "Option",
    "Palm",
    "PartyRow",
    "Pay",
    "PickPocket",
    "Plan",
    "Preview",
    "QuestRow",
    "QuestView",
    "Reach",
    "RelicView",
    "Reply",
    "Report",
    "Resolved",
    "Response",
    "Rest",
    "Roll",
    "Rolled",
    "Rose",
    "RoundBegan",
    "Run",
    "RunCrashed",
    "RunView",
    "Search",
    "Sell",
    "SetOrder",
    "ShoveView",
    "SpellCast",
    "Spent",
    "Spotted",
    "Square",
    "Stance",
    "StatusChanged",
    "StatusView",
    "StoryEnding",
    "Stow",
    "StuckRow",
    "Stunt",
    "TakeRelic",
    "TakeShortcut",
    "TalentView",
    "ThingChanged",
    "ThingView",
    "Told",
    "Travelled",
    "Try",
    "TurnBegan",
    "Unlock",
    "Use",
    "UseTalent",
    "Variant",
    "View",
    "WalkAway",
    "WayView",
    "WeightSearch",
    "check",
    "compare",
    "find_weight",
    "measure",
    "narrate",
    "simulate",
    "sweep",
    "sweep_grid",
]
