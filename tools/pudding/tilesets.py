"""The adventure's tilesets: three themes, and a sheet of decorations that suits any of them."""

from pathlib import Path

from tools.art.grids import read_drawings
from tools.art.tiles_sources import Theme
from tools.art.tiles_tsx import Properties, Tile, Tileset

SOURCES = Path(__file__).parent / "sources" / "tiles"
THEMES = (
    Theme(
        "fair",
        "1=40382F 2=6A6052 3=8C8270 4=AFA48C 5=D2C4A0 f=24562E F=38803A g=5CA845 G=A2D45E h=66A348 H=589440"
        " u=3480C4 U=5AA6E0 b=B4E4F6 z=B8935E",
        SOURCES,
        edges="town",
    ),
    Theme(
        "bakery",
        "1=38261F 2=58402F 3=7C5E44 4=A0856A 5=D0BCA0 z=B05A3E s=CE7C54 u=285C8C U=4884B8",
        SOURCES,
        edges="palace",
    ),
    Theme("sugar", "1=44263E 2=6E4064 3=96608A 4=BC86A6 5=E8C0D2 q=8A2240 r=B83A50", SOURCES, edges="palace"),
)
# Each section has rows to spare, so that a new drawing moves no tile that a map already uses.
SECTIONS: tuple[tuple[str, int, Properties], ...] = (("treats_solid", 0, {"solid": True}), ("treats", 5, {}))
FRAMES_ROW = 8


def treats() -> Tileset:
    tileset = Tileset("treats")
    moving = {}
    for source, row, properties in SECTIONS:
        tileset.start_section(row)
        for drawing in read_drawings(SOURCES / f"{source}.txt"):
            picture, *frames = drawing.frames()
            place = tileset.add(Tile(picture, properties={"look": drawing.name} | properties))
            if frames:
                moving[place] = frames
    tileset.start_section(FRAMES_ROW)
    for place, frames in moving.items():
        tileset.animate(place, frames)
    return tileset
