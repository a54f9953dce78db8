"""Relics, as the party that holds some sees them."""

from collections.abc import Sequence

from game.defs.catalog import Catalog
from game.defs.relics import THEMES
from game.views.records import RelicView


def relic_view(catalog: Catalog, relic_id: str, held: Sequence[str] = ()) -> RelicView:
    relic, others = catalog.relics[relic_id], [catalog.relics[name] for name in held if name != relic_id]
    return RelicView(
        relic.id,
        relic.name,
        relic.trait.icon,
        relic.gift,
        relic.curse,
        brings=tuple(THEMES[theme] for theme in relic.makes),
        builds_on=tuple(THEMES[theme] for theme in relic.wants),
        combines_with=tuple(other.name for other in others if relic.combines_with(other)),
    )


def relic_views(catalog: Catalog, held: Sequence[str]) -> tuple[RelicView, ...]:
    return tuple(relic_view(catalog, name, held) for name in held)
