"""The moments at which a hint may be due. Each looks only at what is on the screen."""

from collections.abc import Callable, Iterator

from game.core.grid import Terrain
from game.ui.play.input.pointer import Pointer
from game.views.destinations import destinations
from game.views.records import CreatureView

SETTLED_IN = 60  # actions


def is_triggered(when: str, pointer: Pointer) -> bool:
    view = pointer.state.view
    kind, _, name = when.partition(" ")
    if kind == "status":
        return any(status.id == name for creature in view.creatures for status in creature.statuses)
    if kind == "thing":
        in_sight = (thing for thing in view.things if thing.fixture == name and thing.square in view.visible)
        return not view.round and any(not thing.changed for thing in in_sight)
    fighting, holds = TRIGGERS[when]
    return fighting in (None, bool(view.round)) and bool(holds(pointer))


def _heroes(pointer: Pointer) -> Iterator[CreatureView]:
    return (hero for hero in pointer.state.view.heroes if not hero.dead)


def _is_hurt(hero: CreatureView) -> bool:
    return any(gauge.vital and gauge.value < gauge.most for gauge in hero.gauges)


def _has_places_behind(pointer: Pointer) -> bool:
    view, here = pointer.state.view, pointer.state.actor.square
    return sum(place.thing.square not in view.visible for place in destinations(view, here)) >= 2


def _sees_a_hazard(pointer: Pointer) -> bool:
    """One that hurts or holds, or that can be made to."""
    view, kinds = pointer.state.view, pointer.state.stage.ground.kinds
    in_sight = (kinds[surface] for surface in {view.surfaces.get(square) for square in view.visible} if surface)
    return any((kind.hooks and kind.mark != Terrain.WATER) or "fire" in kind.turns.values() for kind in in_sight)


# Whether it needs a fight (None for either way), and what else must hold.
TRIGGERS: dict[str, tuple[bool | None, Callable[[Pointer], object]]] = {
    "exploring": (False, lambda _: True),
    "settled in": (False, lambda pointer: pointer.state.actions_taken > SETTLED_IN),
    "foe unaware": (False, lambda pointer: is_triggered("status unaware", pointer)),
    "places behind": (False, _has_places_behind),
    "hurt": (False, lambda pointer: any(map(_is_hurt, _heroes(pointer)))),
    "can grow": (False, lambda pointer: any(hero.can_grow for hero in _heroes(pointer))),
    "hero down": (None, lambda pointer: any(hero.down for hero in _heroes(pointer))),
    "deadly foe": (None, lambda pointer: any(foe.deadly for foe in pointer.state.foes())),
    "fight": (True, lambda _: True),
    "threatened": (True, lambda pointer: pointer.state.view.threatened),
    "hazard": (None, _sees_a_hazard),
    "intents": (True, lambda pointer: any(one.intent and one.intent.target for one in pointer.state.foes())),
    "in danger": (True, lambda pointer: any(odds.mean_damage for odds in pointer.state.stage.threat.values())),
    "can shove": (True, lambda pointer: any(not one.why_not for one in pointer.state.group("stunt"))),
    "odds": (True, lambda pointer: pointer.proposal.preview.retort),
    "dials": (True, lambda pointer: pointer.proposal.preview.dials),
    "harm unsettled": (True, lambda pointer: pointer.state.unsettled.keys() & {foe.id for foe in pointer.state.foes()}),
    "has spells": (True, lambda pointer: pointer.state.group("spell")),
    "can undo": (True, lambda pointer: not pointer.state.undo.why_not),
}
