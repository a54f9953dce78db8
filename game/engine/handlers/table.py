"""The handlers that every ruleset has. Their order is the order of the buttons."""

from typing import Any

from game.engine import actions
from game.engine.handlers import attacking, items, monsters, moving, party, skills, stealth, stranded, things, using
from game.engine.handlers.base import Handler
from game.engine.town import actions as town
from game.engine.town import services, shops, shortcuts

SHARED_HANDLERS: dict[type[actions.Action], Handler[Any]] = {
    actions.Attack: attacking.AttackHandler(),
    actions.Move: moving.MoveHandler(),
    actions.EndTurn: moving.EndTurnHandler(),
    actions.Interact: things.InteractHandler(),
    actions.Unlock: skills.UnlockHandler(),
    actions.Disarm: skills.DisarmHandler(),
    actions.Palm: stealth.PalmHandler(),
    actions.Search: skills.SearchHandler(),
    actions.Hide: stealth.HideHandler(),
    actions.PickPocket: stealth.PickPocketHandler(),
    actions.FindWayBack: stranded.FindWayBackHandler(),
    actions.Rest: party.RestHandler(),
    actions.Lead: party.LeadHandler(),
    actions.Hold: party.HoldHandler(),
    actions.Advance: party.AdvanceHandler(),
    actions.SetOrder: party.SetOrderHandler(),
    actions.Use: using.UseHandler(),
    actions.Try: using.TryHandler(),
    actions.Equip: items.EquipHandler(),
    actions.Give: items.GiveHandler(),
    actions.Drop: items.DropHandler(),
    actions.Stow: items.StowHandler(),
    actions.Pay: items.PayHandler(),
    town.Buy: shops.BuyHandler(),
    town.Sell: shops.SellHandler(),
    town.Hire: services.HireHandler(),
    town.TakeShortcut: shortcuts.ShortcutHandler(),
    **monsters.MONSTER_HANDLERS,
}
