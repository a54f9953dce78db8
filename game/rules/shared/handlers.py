"""The handlers that every ruleset has. Their order is the order of the buttons."""

from typing import Any

from game.engine.actions.attacking import AttackHandler
from game.engine.actions.hiding import Hide, HideHandler
from game.engine.actions.igniting import Ignite, IgniteHandler
from game.engine.actions.interacting import Interact, InteractHandler
from game.engine.actions.items import (
    Drop,
    DropHandler,
    Equip,
    EquipHandler,
    Give,
    GiveHandler,
    Pay,
    PayHandler,
    Stow,
    StowHandler,
)
from game.engine.actions.learning import Learn, LearnHandler
from game.engine.actions.monsters import MONSTER_HANDLERS
from game.engine.actions.moving import EndTurnHandler, MoveHandler
from game.engine.actions.party import (
    Advance,
    AdvanceHandler,
    Hold,
    HoldHandler,
    Lead,
    LeadHandler,
    SetOrder,
    SetOrderHandler,
)
from game.engine.actions.relics import TakeRelic, TakeRelicHandler
from game.engine.actions.resting import Rest, RestHandler
from game.engine.actions.skills import Disarm, DisarmHandler, Search, SearchHandler, Unlock, UnlockHandler
from game.engine.actions.stealing import Palm, PalmHandler, PickPocket, PickPocketHandler
from game.engine.actions.stunts import Stunt, StuntHandler
from game.engine.actions.talents import UseTalent, UseTalentHandler
from game.engine.actions.talking import Reply, ReplyHandler, WalkAway, WalkAwayHandler
from game.engine.actions.using import Try, TryHandler, Use, UseHandler
from game.engine.actions.way_back import FindWayBack, FindWayBackHandler
from game.engine.ecs.handler import Handler
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, EndTurn, Move
from game.engine.town.services import Hire, HireHandler
from game.engine.town.shops import Buy, BuyHandler, Sell, SellHandler
from game.engine.town.shortcuts import ShortcutHandler, TakeShortcut

SHARED_HANDLERS: dict[type[Action], Handler[Any]] = {
    Attack: AttackHandler(),
    UseTalent: UseTalentHandler(),
    Stunt: StuntHandler(),
    Move: MoveHandler(),
    EndTurn: EndTurnHandler(),
    Interact: InteractHandler(),
    Reply: ReplyHandler(),
    WalkAway: WalkAwayHandler(),
    Ignite: IgniteHandler(),
    Unlock: UnlockHandler(),
    Disarm: DisarmHandler(),
    Palm: PalmHandler(),
    Search: SearchHandler(),
    Hide: HideHandler(),
    PickPocket: PickPocketHandler(),
    FindWayBack: FindWayBackHandler(),
    Rest: RestHandler(),
    Lead: LeadHandler(),
    Hold: HoldHandler(),
    Advance: AdvanceHandler(),
    Learn: LearnHandler(),
    SetOrder: SetOrderHandler(),
    Use: UseHandler(),
    Try: TryHandler(),
    Equip: EquipHandler(),
    Give: GiveHandler(),
    Drop: DropHandler(),
    Stow: StowHandler(),
    Pay: PayHandler(),
    Buy: BuyHandler(),
    Sell: SellHandler(),
    Hire: HireHandler(),
    TakeRelic: TakeRelicHandler(),
    TakeShortcut: ShortcutHandler(),
    **MONSTER_HANDLERS,
}
