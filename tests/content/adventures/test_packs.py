"""A pack is data from a stranger."""

import stat
import zipfile

import pytest
from support.adventures import MANIFEST, adventure, draw_map, zipped
from support.tiled import tag, tileset, write_map
from typer.testing import CliRunner

from game import Game, InputError
from game.cli import app
from game.content.adventures import limits


@pytest.fixture
def folder(tmp_path):
    return adventure(tmp_path / "bell")


def pack_command(*words):
    return CliRunner().invoke(app, ["pack", *map(str, words)], catch_exceptions=False)


@pytest.mark.parametrize("prefix", ["", "bell/", "bell\\"])
def test_a_folder_zipped_by_hand_plays_as_the_folder_does(tmp_path, folder, prefix):
    junk = {"__MACOSX/._village.tmx": "x", f"{prefix}.DS_Store": "x", f"{prefix}run.py": "raise SystemExit"}
    game = Game.start(zipped(folder, tmp_path / "Bell.STARVAULT", prefix, junk), seed=1)
    assert game.digest() == Game.start(folder, seed=1).digest()
    assert not list(game.world.rules.catalog.adventure.folder.rglob("*.py"))


def _link():
    entry = zipfile.ZipInfo("notes.txt")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("extra", "complaint"),
    [
        *(
            ({name: "x"}, "reaches outside")
            for name in ("../x.txt", "/x.txt", "a/../../x.txt", "..\\x.txt", "C:/x.txt")
        ),
        ({_link(): "../secret"}, "is a link"),
        ({"nul.txt": "x"}, "Windows doesn't allow"),
        ({"a\x1b[2J.txt": "x"}, "Windows doesn't allow"),
        ({"VILLAGE.tmx": "x"}, "twice"),
        ({"a/" * 9 + "x.txt": "x"}, "nested past the limit"),
        ({f"{number}.txt": "" for number in range(limits.FILES)}, "2,000 files"),
        ({"traits.toml": "a = " + "[" * 20 + "]" * 20}, "nested past the limit"),
        ({"traits.toml": "a = " + "[" * 5000 + "]" * 5000}, "not valid TOML"),
        ({"traits.toml": '[a]\nwhen = "hits"\ndice = [9999, 9999, 0]'}, "past the limit of 100"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unfit_pack_is_refused_by_name(tmp_path, folder, extra, complaint):
    pack = zipped(folder, tmp_path / "bell.starvault", extra=extra)
    with pytest.raises(InputError, match=complaint) as refusal:
        Game.start(pack)
    assert str(refusal.value).startswith(str(pack)) and "\x1b" not in str(refusal.value)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bell", "bell.starvault"]


def test_one_that_unpacks_past_the_limit_is_refused(tmp_path, folder, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    with pytest.raises(InputError, match="unpacked, it is past the limit of 1 MB"):
        Game.start(zipped(folder, tmp_path / "bell.starvault", extra={"a.txt": bytes(limits.MEGABYTE)}))


@pytest.mark.parametrize("keep", [0, 10, 300, -1])
def test_one_that_is_cut_short_says_so(tmp_path, folder, keep):
    pack = zipped(folder, tmp_path / "bell.starvault")
    pack.write_bytes(pack.read_bytes()[:keep])
    with pytest.raises(InputError, match="damaged or cut short"):
        Game.start(pack)


@pytest.mark.parametrize("way", ["start", "exit", "image", "tileset", "template", "party"])
@pytest.mark.parametrize("is_absolute", [False, True])
def test_no_path_in_it_reaches_outside(tmp_path, folder, way, is_absolute):
    draw_map(tmp_path / "outside", "map.tmx", "#####\n#@.>#\n#...#\n#####")
    out = str(tmp_path / "outside") if is_absolute else "../outside"
    if way == "start":
        (folder / "adventure.toml").write_text(MANIFEST.replace("village.tmx", f"{out}/map.tmx"))
    elif way == "exit":
        draw_map(folder, "village.tmx", "####\n#@E#\n####", {"E": {"class": "exit", "to": f"{out}/map.tmx"}})
    elif way == "party":
        draw_map(folder, "village.tmx", "#####\n#@.>#\n#...#\n#####", party_d20=f"{out}/party.toml")
    elif way == "template":
        write_map(folder, tag("objectgroup", tag("object", id=1, template=f"{out}/a.tx")), file="village.tmx")
    else:
        tiles = (
            tileset(source=f"{out}/tiles.png") if way == "image" else tag("tileset", firstgid=1, source=f"{out}/a.tsx")
        )
        write_map(folder, tilesets=tiles, file="village.tmx")
    with pytest.raises(InputError, match="reaches outside") as refusal:
        Game.start(zipped(folder, tmp_path / "bell.starvault"))
    assert "starvault-pack-" not in str(refusal.value)
    with pytest.raises(InputError):
        pack_command(folder, "-o", tmp_path / "made.starvault")
    assert not (tmp_path / "made.starvault").exists()


def test_pack_gives_the_same_bytes_each_time_and_leaves_out_what_is_private(tmp_path, folder):
    (folder / "secrets.env").write_text("x")
    Game.start(folder).save(folder / "my-save.json")
    out = folder / "bell.starvault"
    assert "my-save.json, secrets.env" in pack_command(folder, "-o", out).output
    first = out.read_bytes()
    pack_command(folder, "-o", out)
    assert out.read_bytes() == first
    assert zipfile.ZipFile(out).namelist() == ["adventure.toml", "tiles.png", "village.tmx"]


def test_pack_replaces_no_other_file_unasked_and_follows_no_link(tmp_path, folder):
    out = tmp_path / "mine.starvault"
    out.write_text("my novel")
    with pytest.raises(InputError, match="--force"):
        pack_command(folder, "-o", out)
    (folder / "notes.txt").symlink_to(out)
    with pytest.raises(InputError, match="a link to a file outside"):
        pack_command(folder, "-o", out, "--force")
    assert out.read_text() == "my novel"
