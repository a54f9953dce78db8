"""The steps that make a level, in order."""

from random import Random

from game.core.errors import InputError
from game.maps.generator.floor_plan.designs import catalogue
from game.maps.generator.floor_plan.layout import lay_out
from game.maps.generator.furnishing import carve_room, dress_passage, dress_room, weather
from game.maps.generator.locks import hang_doors, plan_locks, set_seals
from game.maps.generator.monsters import add_monsters, choose_fights
from game.maps.generator.site import Site
from game.maps.generator.treasure import add_spoils, add_traps, fill_marks

Size = tuple[int, int]
USUAL_SIZE: Size = (56, 44)
SMALLEST, LARGEST = 40, 160  # squares a side


def build(depth: int, seed: int, size: Size = USUAL_SIZE) -> Site:
    if depth < 1:
        raise InputError(f"There is no depth {depth}. Depths start at 1.")
    if not all(SMALLEST <= side <= LARGEST for side in size):
        raise InputError(f"The size {size[0]}x{size[1]} won't do. Give each side {SMALLEST} to {LARGEST} squares.")
    random = Random(f"endless/{seed}/{depth}")
    layout = lay_out(_theme(depth, seed), size, random)
    site = Site(layout, depth, random)
    locks = plan_locks(site)
    guarded = choose_fights(site, locks)
    for room in layout.rooms:
        carve_room(site, room)
    hang_doors(site, locks, guarded)
    for room in layout.rooms:
        fill_marks(site, room)
    set_seals(site, locks)
    add_spoils(site, guarded)
    add_traps(site)
    add_monsters(site, guarded)
    for room in layout.rooms:
        dress_room(site, room)
    for passage in layout.passages:
        dress_passage(site, passage)
    weather(site)
    return site


def _theme(depth: int, seed: int) -> str:
    """A seed goes round all the themes, in an order of its own."""
    themes = list(catalogue().themes)
    Random(f"endless/{seed}").shuffle(themes)
    return themes[depth % len(themes)]
