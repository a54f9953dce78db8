"""Maps of one corridor, for the simulator's reports."""

from support.tiled import properties, thing, things, write_map

CHAMPION = {"name": "Champion", "classes": {"fighter": 9}, "hp": 500, "gear": ["sword", "mail"], "gold": 7}
RAT = {"weight": 2, "ac": 0, "die": 2}
TITAN = {"weight": 100_000, "ac": 20, "die": 20}


def corridor(folder, title, *cast, floor="." * 16, start=1):
    """Its squares are (1, 1) and those to the right."""
    rows = ["#" * (len(floor) + 2), f"#{floor}#", "#" * (len(floor) + 2)]
    parts = properties(title=title), things(thing("start", start, 1, id=99), *cast)
    return write_map(folder, *parts, rows=rows, file=f"{title.lower()}.tmx")
