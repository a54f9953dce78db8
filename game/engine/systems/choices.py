"""Everything that a hero could do now: as buttons, and as a flat list of legal actions."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from game.core.errors import GameError, OutOfReach
from game.engine.actions.party import Lead, SetOrder
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice
from game.engine.systems.loop import check

MOST_OUT_OF_REACH = 4


def why_not(world: World, action: Action) -> str:
    try:
        check(world, action)
    except GameError as refusal:
        return str(refusal)
    return ""


def choices_for(world: World, hero: Creature) -> tuple[Choice, ...]:
    return tuple(_sifted(world, offer) for offer in _offers(world, hero))


def has_choice_in(world: World, group: str) -> bool:
    """Whether the acting hero may take any of that group's choices. It is quicker than listing them all."""
    offers = (offer for offer in _offers(world, world.actor) if offer.group == group)
    return any(not _sifted(world, offer).why_not for offer in offers)


def legal_actions(world: World) -> list[Action]:
    """Outside a fight any hero may act, so the others' choices follow the leader's."""
    if world.progress.outcome:
        return []
    actor = world.actor
    heroes = [actor] if world.fighting else [actor, *(hero for hero in world.heroes if hero is not actor)]
    found: dict[Action, None] = {}
    for hero in heroes:
        for offer in _offers(world, hero):
            if hero is actor or offer.group not in ("turn", "party") or isinstance(offer.action, Lead):
                found.update((action, None) for action in _forms(offer) if not why_not(world, action))
    return list(found)


def _offers(world: World, hero: Creature) -> Iterator[Choice]:
    for handler in world.rules.handlers.values():
        for offer in handler.offers(world, hero):
            yield offer if hero is world.actor else replace(offer, action=offer.action.but(by=hero.id))


def _filled(offer: Choice) -> list[Action]:
    """An `option` makes a choice of its own. Other blanks are settings, and keep their defaults."""
    options = next((blank.options for blank in offer.blanks if blank.field == "option"), ())
    if isinstance(offer.action, SetOrder):
        return [offer.action.but(option=option.value) for option in options if option.value != offer.action.option]
    return [offer.action.but(option=option.value) for option in options] or [offer.action]


def _forms(offer: Choice) -> Iterator[Action]:
    for action in _filled(offer):
        if offer.aim is Aim.NONE:
            yield action
        elif offer.aim is Aim.SQUARE:
            for square in offer.squares:
                yield action.but(square=square)
        else:
            for target in offer.targets:
                yield action.but(target=target)


def _sifted(world: World, offer: Choice) -> Choice:
    """Keeps the targets that will do. If none will, gives the reason for the likeliest."""
    filled = _filled(offer)
    if offer.aim in (Aim.TARGET, Aim.SQUARES):
        targets = (t for t in offer.targets if any(not why_not(world, action.but(target=t)) for action in filled))
        if kept := tuple(targets):
            return replace(offer, targets=kept)
    elif any(not why_not(world, action) for action in _forms(offer)):
        return offer
    likeliest = next(_forms(offer), filled[0])
    too_far = filter(lambda target: _is_out_of_reach(world, filled[0].but(target=target)), offer.targets)
    out_of_reach = tuple(islice(too_far, MOST_OUT_OF_REACH))
    return replace(offer, targets=(), why_not=why_not(world, likeliest), out_of_reach=out_of_reach)


def _is_out_of_reach(world: World, action: Action) -> bool:
    try:
        check(world, action)
    except GameError as refusal:
        return isinstance(refusal, OutOfReach)
    return False
