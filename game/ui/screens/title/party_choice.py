"""Picking the rules, the difficulty and the party. Pressing a party starts the game."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from game.content.catalog import shipped_catalog
from game.content.parties import Party, ready_parties
from game.content.rulesets import load_ruleset, ruleset_ids
from game.defs.catalog import Catalog
from game.defs.difficulty import DIFFICULTIES, STANDARD
from game.defs.heroes import HeroEntry
from game.defs.level import Level
from game.engine.messages.descriptions import told_apart
from game.maps.generator.addresses import is_endless
from game.ui.devices.keymap import TURNS, Command, turned
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.portraits import portrait
from game.ui.screens.backdrop.menu import Menu
from game.ui.screens.title.hero_creation import Creation
from game.ui.screens.title.own_parties import keep_party, own_parties
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.campaign import named_adventure
from game.ui.shell.dialogs import Confirm, Message
from game.ui.shell.launch import Launch
from game.ui.widgets import button, die_face, heading, key_hints, list_row, scrolling
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control

MAPS_OWN = "of the map"
UP_TO_THE_MAKER = "Foes and supplies differ only where a map provides for it."


class PartyChoice(Menu):
    def __init__(
        self,
        app: App,
        title: str,
        launch: Launch,
        favourite: str = "",
        level: Level | None = None,
        catalog: Catalog | None = None,
    ) -> None:
        super().__init__(app)
        self.catalog: Catalog = catalog or shipped_catalog()
        self.adventure = self.catalog.adventure
        self.is_ours = named_adventure(self.catalog) is None
        # A party that is made for the campaign is offered everywhere, so it has only the common gear.
        self.for_own_parties = shipped_catalog() if self.is_ours else self.catalog
        self.rulesets = self.adventure.rules if self.adventure else tuple(ruleset_ids())
        self.title = title
        self.launch = launch
        self.favourite = favourite
        self.fixed = dict(level.parties) if level else {}  # by ruleset
        self._use_rules(launch.rules)

    def on_command(self, command: Command) -> bool:
        if command not in TURNS:
            return super().on_command(command)
        self._use_rules(turned(self.rulesets, self.launch.rules, command))
        return True

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.title, 1150, 696, ours=self.is_ours)
        books, parties = split(body, 390, 0, gap=24)
        column = Column(books, gap=8)
        heading(ui, column.take(22), "Pick the rules" if self.rulesets[1:] else "The rules")
        for rules in self.rulesets:
            self._draw_rules(ui, column, rules)
        self._draw_difficulties(ui, Column(column.rest(), gap=5))
        above = Column(parties, gap=8)
        self._draw_above_parties(ui, above)
        heading(ui, above.take(22), "Pick a party to begin")
        with scrolling(ui, above.rest(), f"parties {self.launch.rules}", gap=8) as column:
            for party in self.ready:
                self._draw_party(ui, column.take(100), party, party.id)
            for path, own in self.own.items():
                if isinstance(own, Party):
                    card, delete = split(column.take(100), 0, 68)
                    self._draw_party(ui, card, own, path)
                    ask = partial(self._ask_to_delete, own, path)
                    button(ui, delete.inflate(0, -64), "Delete", ask, style=theme.SMALL, name=f"delete {own.id}")
                else:
                    explain = partial(self._explain, "This party can’t be read", str(own))
                    list_row(ui, column.take(46), path.name, explain, icon="icon/skull", detail="It can’t be read.")
            self._draw_below_parties(ui, column)
        back, hints, lives, create = split(foot, 140, 0, 200, 240, gap=16)
        button(ui, back, "Back", self.close, key=Command.BACK)
        key_hints(ui, hints, ("Other rules", (Command.PREVIOUS_TAB, Command.NEXT_TAB) if self.rulesets[1:] else ()))
        one_life = self.launch.one_life
        label, tip = f"One life: {'on' if one_life else 'off'}", "One save and no going back. Defeat deletes it."
        button(ui, lives, label, self._toggle_one_life, icon="icon/skull", tip=tip, selected=one_life, name="one life")
        button(ui, create, "Create a party", self._create, icon="icon/sheet", primary=True)

    def _draw_above_parties(self, ui: Canvas, column: Column) -> None:
        """For a game with options of its own, as are the next two."""

    def _draw_below_parties(self, ui: Canvas, column: Column) -> None:
        pass

    def _launch_now(self) -> Launch:
        return self.launch

    def _draw_rules(self, ui: Canvas, column: Column, rules: str) -> None:
        ruleset, chosen = load_ruleset(rules, self.catalog), rules == self.launch.rules
        rect = column.take(100 + ui.height(ruleset.blurb, column.rect.width - 28, theme.SMALL))
        _card(ui, Control(f"rules {rules}", rect, partial(self._use_rules, rules)), chosen)
        top, blurb = stack(rect.inflate(-28, -24), 66, 0, gap=6)
        die, words = split(top, 66, 0, gap=12)
        sides = int(rules.rpartition("d")[2]) if re.fullmatch(r"\d*d\d+", rules) else 6
        die_face(ui, die, sides, sides, theme.TEXT if chosen else theme.EDGE, pips=True)
        name, state = stack(words.inflate(0, -12), 32, 0, gap=0)
        ui.text(ruleset.name, name, theme.LARGE, theme.PALE_GOLD if chosen else theme.TEXT)
        ui.text("✓ Chosen" if chosen else "Press to choose", state, theme.SMALL, theme.STAR if chosen else theme.FAINT)
        ui.paragraph(ruleset.blurb, blurb, theme.SMALL, theme.TEXT if chosen else theme.MUTED)

    def _draw_difficulties(self, ui: Canvas, column: Column) -> None:
        heading(ui, column.take(22), "Pick the difficulty")
        tip = "" if (self.adventure and self.is_ours) or is_endless(self.launch.map) else UP_TO_THE_MAKER
        for key, difficulty in DIFFICULTIES.items():
            chosen = key == self.launch.difficulty
            rect = column.take(32 + ui.height(difficulty.text, column.rect.width - 28, theme.SMALL))
            press = partial(self._use_difficulty, key)
            _card(ui, Control(f"difficulty {key}", rect, press, tip="" if key == STANDARD else tip), chosen)
            name, text = stack(rect.inflate(-28, -10), 20, 0, gap=0)
            ui.text(difficulty.name, name, theme.STRONG, theme.PALE_GOLD if chosen else theme.TEXT)
            ui.text("✓ Chosen" if chosen else "", name, theme.SMALL, theme.STAR, "right")
            ui.paragraph(difficulty.text, text, theme.SMALL, theme.TEXT if chosen else theme.MUTED)

    def _draw_party(self, ui: Canvas, rect: Rect, party: Party, source: str | Path) -> None:
        lit = _card(ui, Control(f"party {party.id}", rect, partial(self._start, source)), False)
        line, words = split(rect.inflate(-20, -12), 264, 0, gap=14)
        places = split(line, 0, 0, 0, 0, gap=0)
        for index, (place, hero, look) in enumerate(zip(places, party.heroes, party.looks, strict=False)):
            figure, name = stack(place.move((4 - len(party.heroes)) * place.width // 2, 0), 0, 20, gap=0)
            ui.picture(portrait(look, self.breath + index if lit else 0), figure)
            ui.text(hero.name, name, theme.TINY, theme.MUTED, "centre")
        title, text = stack(words, 32, 0, gap=0)
        ui.text(party.title, title, theme.LARGE, theme.PALE_GOLD if lit else theme.TEXT)
        ui.paragraph(party.text, text, theme.SMALL, theme.MUTED)

    def _use_rules(self, rules: str) -> None:
        self.launch = replace(self.launch, rules=rules)
        ruleset = load_ruleset(rules, self.catalog)
        tables = self.adventure.tables if self.adventure else {}
        self.ready = sorted(ready_parties(ruleset), key=lambda party: party.id != self.favourite)
        self.ready.sort(key=lambda party: f"{rules}/parties/{party.id}.toml" not in tables)  # an adventure's own first
        self.own = own_parties(rules, self.for_own_parties)
        if heroes := self.fixed.get(rules):
            looks = told_apart(map(ruleset.wording.entry_look, heroes))
            self.ready.insert(0, Party(MAPS_OWN, "This map’s party", "The map was made for them.", heroes, looks))
        self.focus.name = f"party {self.ready[0].id}"

    def _use_difficulty(self, difficulty: str) -> None:
        self.launch = replace(self.launch, difficulty=difficulty)

    def _toggle_one_life(self) -> None:
        self.launch = replace(self.launch, one_life=not self.launch.one_life)

    def _start(self, party: str | Path | list[HeroEntry] | None) -> None:
        if party == MAPS_OWN:
            party = None
        elif isinstance(party, str):  # by its heroes, since a file in the working folder might bear its name
            party = list(next(ready.heroes for ready in self.ready if ready.id == party))
        navigation.play(self.app, replace(self._launch_now(), party=party))

    def _create(self) -> None:
        self.app.push(Creation(self.app, self.launch.rules, self._keep_and_start, catalog=self.for_own_parties))

    def _keep_and_start(self, heroes: list[HeroEntry]) -> None:
        self._start(heroes)
        try:
            keep_party(self.launch.rules, heroes, self.for_own_parties)
        except OSError as error:
            self._explain("This party can’t be kept for another game", f"{error.filename}: {error.strerror}.")
        self.own = own_parties(self.launch.rules, self.for_own_parties)

    def _ask_to_delete(self, party: Party, path: Path) -> None:
        text = f"Its file, {path.name}, will be deleted for good."
        self.app.push(Confirm(self.app, f"Delete {party.title}?", text, "Delete", partial(self._delete, path)))

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self._explain("This party can’t be deleted", f"{path}: {error.strerror}.")
        self._use_rules(self.launch.rules)

    def _explain(self, title: str, text: str) -> None:
        self.app.push(Message(self.app, title, text))


def _card(ui: Canvas, control: Control, chosen: bool) -> bool:
    lit = ui.control(control)
    if lit:
        edge = theme.GOLD
    elif chosen:
        edge = theme.STAR
    else:
        edge = theme.RAISED
    ui.box(control.rect, theme.RAISED if lit or chosen else theme.WELL, edge, line=2 if lit or chosen else 1)
    return lit
