from string import Formatter

import pytest
from support.rooms import fighter, monster
from support.window import D20_IDEAS

from game.content.rulesets import ruleset_ids
from game.content.teaching import hints_for, primer_for
from game.ui.devices.keymap import DEFAULT_KEYS, Command, Keymap
from game.ui.graphics.sprites import has_sprite
from game.ui.play.tutorial.hint_triggers import TRIGGERS
from game.ui.screens.menus.rules_reader import RulesReader
from game.ui.settings.storage import SettingsFile

YARD = "######\n#1..>#\n######"
DUEL = "######\n#1..o#\n######"


@pytest.fixture
def learner(app, room):
    app.settings.hints = True
    return room


@pytest.mark.parametrize("rules", ruleset_ids())
def test_every_hint_has_a_real_moment_keys_and_page(rules):
    pages = primer_for(rules)
    assert all(has_sprite(page.icon) for page in pages)
    for hint in hints_for(rules):
        kind, _, name = hint.when.partition(" ")
        assert hint.when in TRIGGERS or has_sprite(f"status/{name}") or kind == "thing"
        assert {field for _, field, _, _ in Formatter().parse(hint.text) if field} <= Command.__members__.keys()
        assert hint.page in ("", *(page.title for page in pages))


def test_3d6_is_taught_with_no_idea_of_d20():
    lessons = [*hints_for("3d6"), *primer_for("3d6")]
    assert not D20_IDEAS.findall("\n".join(f"{lesson.title} {lesson.text}" for lesson in lessons))


def test_a_hint_names_the_players_own_key_and_comes_only_once(app, learner):
    app.keymap = Keymap({**DEFAULT_KEYS, Command.EXPLORE: ("k",)})
    seat = learner(YARD, [fighter()])
    assert "[K] explores" in seat.reads()
    seat.keys("escape")
    assert app.top is seat.scene
    assert "explores" not in seat.reads()
    assert "any/walking" in SettingsFile().load().hints_seen
    assert "explores" not in learner(YARD, [fighter()]).reads()


@pytest.mark.parametrize(
    ("rules", "hero", "taught", "page"),
    [("d20", fighter(), "6 squares", "meets the target's AC"), ("3d6", {"name": "Ash"}, "Move points", "Undefended")],
)
def test_a_first_fight_teaches_its_own_ruleset_and_leads_to_the_page(learner, rules, hero, taught, page):
    seat = learner(DUEL, [hero], rules=rules, o=monster(kind="orc"))
    assert taught in seat.reads()
    seat.press("Read more")
    assert page in seat.reads()


def test_any_device_reads_the_rules(anyone):
    anyone.open(RulesReader(anyone.app, "3d6"))
    anyone.press("A turn")
    assert "the square that you land on is free" in anyone.reads()
    assert not D20_IDEAS.search(anyone.reads())


def test_the_page_keys_scroll_the_page_and_not_the_contents(keyboard):
    reader = RulesReader(keyboard.app, "d20", max(primer_for("d20"), key=lambda page: len(page.text)).title)
    keyboard.open(reader)
    contents, page = reader.focus.shown_scrolls
    before = contents.offset
    keyboard.app.input.command(Command.PAGE_DOWN)
    assert contents.rect.contains(reader.focus.current.rect)
    assert contents.offset == before and page.offset > 0
