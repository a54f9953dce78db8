"""Carves the rooms and passages, and dresses them."""

from game.core.grid import Square
from game.defs.level import Fixture
from game.maps.generator.floor_plan.designs import Role, catalogue
from game.maps.generator.floor_plan.geometry import SIDES, block, gap, moved
from game.maps.generator.floor_plan.rooms import Passage, Room
from game.maps.generator.site import SURFACES, Site
from game.maps.writing.own_tiles import RING

_HOLES = {"pit", "sky", "lava", "star-pool"}
_BARE = ("carpet", *SURFACES)
_BRIDGES = "+|"
_ON_A_WALL = 1  # the picture of a light
_TORCHES_APART = 5
_SQUARES_A_PATCH = 45
_SQUARES_A_SCRAP = 8


def carve_room(site: Site, room: Room) -> None:
    """Its floor, and the furniture and lights in its plan."""
    legend = catalogue()
    site.floor.update(room.cells)
    for square, (thing, ground) in room.cells.items():
        for cover in legend.grounds[ground]:
            site.covers[cover].add(square)
        if (_HOLES.isdisjoint(legend.grounds[ground]) and thing != "^") or thing in _BRIDGES:
            site.open.add(square)
    for square, (thing, _) in room.cells.items():
        if thing in room.design.legend:
            site.kept.add(square)
        elif thing in legend.looks and square not in site.dressing:
            site.dress(legend.looks[thing], square)
        elif thing == "i":
            site.add_light(square)
        elif thing == "?":
            site.add(Fixture.SIGN, square, text=site.words(room.design.sign or room.role))
        elif thing != "." and thing not in legend.looks:
            site.kept.add(square)


def carve_passage(site: Site, passage: Passage, doorway: Room | None) -> None:
    """It narrows to one square in the wall of the room that has its door."""
    lanes = site.random.choice(((-1, 0, 1), (0, 1), (-1, 0)) if passage.path else ((-1, 0, 1),))
    squares = passage.floor(lanes)
    for room, (square, outward, dug) in passage.ends.items():
        across = abs(outward[1]), abs(outward[0])
        for inward in range(dug + 2):
            middle = moved(square, outward, -inward)
            row = [moved(middle, across, lane) for lane in ((0,) if room is doorway and not inward else lanes)]
            site.kept.update(row)
            fresh = [square for square in row if square not in room.cells]
            squares += fresh
            for cover in catalogue().grounds[room.design.floor] if room.design.shape == "cave" else ():
                site.covers[cover].update(fresh)
        site.kept.add(moved(square, outward, -dug - 2))
    site.floor.update(squares)
    site.open.update(squares)
    if all(room.design.shape == "cave" for room in passage.ends):
        site.covers["earth"].update(squares)


def dress_room(site: Site, room: Room) -> None:
    design, random = room.design, site.random
    if not design.dark:
        _hang(site, room)
    edge = [square for square in room.cells if site.is_by_a_wall(square) and square not in site.covers["water"]]
    for _ in range(len(edge) // 4 if design.lining else 0):
        look, start = random.choice(design.lining), random.choice(edge)
        for square in sorted(edge, key=lambda square: gap(square, start))[: random.randint(1, 3)]:
            if site.can_block(square) and _leaves_room(site, square):
                site.dress(look, square)
    for x, y in edge:
        for look, side in (("web-left", -1), ("web-right", 1)):
            in_corner = site.floor.isdisjoint({(x, y - 1), (x + side, y)}) and design.shape != "cave"
            if in_corner and site.is_bare((x, y)) and random.random() < 0.2:
                site.dress(look, (x, y))
    if design.role is not Role.PIECE:  # where anything on the floor might pass for a clue
        _scatter(site, list(room.cells), design.clutter)


def dress_passage(site: Site, passage: Passage) -> None:
    squares = [square for square in dict.fromkeys(passage.floor()) if square in site.floor]
    _scatter(site, squares, ())
    faces = [(x, y - 1) for x, y in squares if (x, y - 1) not in site.floor and site.is_bare((x, y - 1))]
    if len(faces) >= 3:
        site.add_light(faces[len(faces) // 2], _ON_A_WALL, radius=5)


def weather(site: Site) -> None:
    """Earth and growth creep in from the walls, and old flagstones show through the floors of caves."""
    for room in site.layout.rooms:
        for centre in site.random.sample(list(room.cells), 3) if room.design.shape == "cave" else ():
            site.covers["earth"].difference_update(block(*centre, site.random.randint(1, 3), site.random.randint(1, 2)))
    edges = [square for square in sorted(site.floor) if site.is_by_a_wall(square)]
    for centre in site.random.sample(edges, len(site.floor) // _SQUARES_A_PATCH if site.theme.patches else 0):
        cover = site.covers[site.random.choice(site.theme.patches)]
        for _ in range(4):
            cover.update(site.floor.intersection(block(*moved(centre, (-1, -1)), 2, 2)))
            centre = moved(centre, site.random.choice(RING))


def _leaves_room(site: Site, square: Square) -> bool:
    """Two can still pass abreast in front of it."""
    fronts = [step for step in SIDES if moved(square, step, -1) not in site.floor]
    return all(moved(square, step, times) in site.open for step in fronts for times in (1, 2))


def _hang(site: Site, room: Room) -> None:
    """Torches and hangings, in pairs about the middle of the room."""
    faces, torches = site.faces(room), list[Square]()
    twice_middle = 2 * room.corner[0] + room.sketch.width - 1
    hangings = room.design.hangings or site.theme.hangings
    pattern = [site.random.choice(hangings) if site.random.random() < 0.55 else "" for _ in range(room.sketch.width)]
    for square in sorted(faces, key=lambda square: abs(abs(2 * square[0] - twice_middle) - 5)):
        if all(gap(square, torch) >= _TORCHES_APART for torch in torches):
            torches.append(square)
            site.add_light(square, _ON_A_WALL)
        elif look := pattern[abs(2 * square[0] - twice_middle) // 2]:
            x, y = square
            if site.floor.isdisjoint({(x - 1, y), (x + 1, y), (x, y - 1)}):
                site.dress(look, square)
    if not room.marked("i") and not room.design.legend:
        dark = sorted(filter(site.is_by_a_wall, site.ground_of(room)), key=lambda square: -square[1])
        spots = (square for square in dark if site.can_block(square) and square not in site.covers["water"])
        if spot := next((square for square in spots if _leaves_room(site, square)), None):
            site.add_light(spot, radius=5)


def _scatter(site: Site, squares: list[Square], clutter: tuple[str, ...]) -> None:
    """Nothing lies on a carpet or a surface, and only a room's own clutter on marble."""
    for square in site.random.sample(squares, len(squares) // _SQUARES_A_SCRAP):
        scraps = clutter if square in site.covers["marble"] else clutter * 3 + site.theme.clutter
        if scraps and square in site.open and site.is_bare(square) and not site.lies_under(square, _BARE):
            site.dress("lily" if square in site.covers["water"] else site.random.choice(scraps), square)
