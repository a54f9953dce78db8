"""The acting hero's stunts, each with its odds against the likeliest target, or why it can't be used."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.core.grid import Square, distance
from game.engine.actions.stunts import Stunt
from game.engine.messages.descriptions import Aim, Choice
from game.ui.devices.keymap import SLOTS, STUNT_KEYS, Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.lettering import percent, sentence
from game.ui.play.input.controls import Controls
from game.ui.play.input.proposals import propose_aimed
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, key_cap, list_row, scrolling
from game.ui.widgets.canvas import Canvas

ROW = 42
MOST_ROWS = 12
TRIED = 4  # targets, in search of one that will do


class Entry(NamedTuple):
    choice: Choice
    key: Command | None
    why_not: str
    odds: str = ""
    detail: str = ""
    square: Square | None = None  # of the target that the odds are for


class StuntList(Dialog):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.app)
        self.controls, self.state = controls, controls.state
        choices = self.state.group("stunt")
        keys = _keys_of(choices)
        self.entries = [self._entry(choice, key) for choice, key in zip(choices, keys, strict=True)]

    def _entry(self, choice: Choice, key: Command | None) -> Entry:
        if why_not := self.state.why_not(choice):
            return Entry(choice, key, why_not)
        for square in self._likeliest(choice):
            proposal = propose_aimed(self.state, choice, (square,), {})
            if proposal.why_not or not proposal.preview.forecasts:
                continue
            first = proposal.preview.forecasts[0]
            odds = percent(first.odds.hit) if first.plan.against else "Sure"
            if choice.aim is not Aim.TARGET:
                return Entry(choice, key, "", odds, choice.text)
            whom = self.state.game.name(first.plan.target or 0) + (", after a walk" if proposal.walk.path else "")
            gains = (*proposal.preview.spoils[:2], *(one.words for one in proposal.preview.shoves))
            gain = " ".join(gains) or choice.text
            return Entry(choice, key, "", f"{sentence(whom)}: {odds}", gain, square)
        return Entry(choice, key, "", "", choice.text)

    def _likeliest(self, choice: Choice) -> list[Square]:
        """Of the friends, whoever most foes mean to harm. Of the foes, the nearest."""
        view, here = self.state.view, self.state.actor.square
        if choice.aim is not Aim.TARGET:
            return [*choice.squares, here]
        meant = [one.intent.target for one in view.creatures if one.intent]
        known = {one.id: one.square for one in view.things} | {one.id: one.square for one in view.creatures}
        targets = [one for one in (*choice.targets, *choice.out_of_reach) if one in known]
        friends = {hero.id for hero in view.heroes}
        targets.sort(key=lambda one: (-meant.count(one) * (one in friends), distance(here, known[one])))
        return [known[one] for one in targets[:TRIED]]

    def draw(self, ui: Canvas) -> None:
        height = 150 + (ROW + 2) * min(MOST_ROWS, len(self.entries))
        body, foot = self.frame(ui, "Stunts", 900, height)
        with scrolling(ui, body, "stunts", gap=2) as column:
            for entry in self.entries:
                self._row(ui, column.take(ROW), entry)
        words, close = split(foot, 0, 160)
        ui.paragraph("A stunt takes the place of an attack. Pick one, then aim it.", words, theme.SMALL, theme.MUTED)
        button(ui, close, "Close", self.close, key=Command.BACK)

    def _row(self, ui: Canvas, rect: Rect, entry: Entry) -> None:
        choice, (cap, row) = entry.choice, split(rect, 26, 0, gap=2)
        if entry.key and (hint := ui.keymap.hint(entry.key)):
            key_cap(ui, hint, center=cap.center)
        note = ", ".join(filter(None, (entry.odds, choice.cost)))
        list_row(
            ui, row, choice.label, partial(self._pick, entry), icon=choice.icon, detail=entry.why_not or entry.detail,
            note=note, dim=bool(entry.why_not),
        )  # fmt: skip

    def _pick(self, entry: Entry) -> None:
        if entry.why_not:
            self.controls.refuse(entry.why_not)
            return
        self.close()
        self.controls.aim(entry.choice)
        if entry.square:
            self.controls.pointer.point(entry.square)

    def on_command(self, command: Command) -> bool:
        if entry := next((one for one in self.entries if one.key is command), None):
            self._pick(entry)
            return True
        return super().on_command(Command.BACK if command is Command.STUNTS else command)


def _keys_of(choices: list[Choice]) -> list[Command | None]:
    """Numbers go by the order of the stunts, usable or not, so that each keeps its own."""
    spare, met, keys = [*SLOTS, Command.ATTACK], set[str](), list[Command | None]()
    for choice in choices:
        name = choice.action.name if isinstance(choice.action, Stunt) else choice.label
        if name in STUNT_KEYS:
            keys.append(STUNT_KEYS[name])
        else:
            keys.append(spare.pop(0) if spare and name not in met and not choice.family else None)
        met.add(name)
    return keys
