"""A conversation, over the game. Only a deliberate press answers it or ends it."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from game.core.errors import GameError
from game.defs.level import Service
from game.engine.actions.talking import WalkAway
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Dial
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.play.cards.conversation import ConversationPanel
from game.ui.play.cards.odds_card import FIRM
from game.ui.play.input.controls import Controls
from game.ui.play.input.proposals import dial_value
from game.ui.screens.town.talk import LEAVE
from game.ui.shell.dialogs import Confirm
from game.ui.shell.scene import Scene
from game.ui.widgets import button, icon_button, key_cap, key_hints, stepper
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dice import TUMBLE_SECONDS
from game.views.records import ConversationView, ThingView
from game.views.roll_words import figure

# Seconds in which a press must have been meant for what was on the screen before.
DEAF_AT_FIRST, DEAF_AFTER_A_REPLY = 0.4, 0.25
SERVICES: dict[str, str] = {
    Service.SHOP: "Trade",
    Service.INN: "Rooms",
    Service.TEMPLE: "Healing",
    Service.TRAINER: "Lessons",
    Service.RECRUITS: "Recruits",
}
DIAL_TURNS = {Command.MORE: 1, Command.LESS: -1}


class ConversationScreen(Scene):
    overlay = True
    dimming = 70
    notice_top = 6

    def __init__(
        self,
        controls: Controls,
        talk: ConversationView,
        behind: Callable[[float], object],
        serve: Callable[[ThingView], object],
        commands: Mapping[Command, Callable[[], object]],
        pause: Callable[[], object],
    ) -> None:
        """`behind` passes time on the play screen, and `commands` are those of its keys that still work."""
        super().__init__(controls.app)
        self.controls, self.state = controls, controls.state
        self.behind, self.serve, self.commands, self.pause = behind, serve, commands, pause
        self.panel = ConversationPanel(self.state, talk)
        self._deaf_for, self._has_replied = DEAF_AT_FIRST, False
        self._keys_are_fresh = False  # none is still held from walking here
        self._turn_page()

    def frame_rate(self) -> int:
        is_tumbling = self.panel.exchange.roll and self.panel.age < TUMBLE_SECONDS
        is_playing = not self.panel.is_over and (self.state.playback.busy or self.state.stage.moving)
        return 60 if self._deaf_for or is_tumbling or is_playing else 4

    def update(self, seconds: float) -> None:
        self._deaf_for = max(0, self._deaf_for - seconds)
        self.panel.age += seconds
        if not self.panel.is_over:  # or a fight would begin unseen, behind the last page
            self.behind(seconds)

    def on_command(self, command: Command) -> bool:
        self._keys_are_fresh |= not self.app.input.repeating
        if command in self.commands:
            self.commands[command]()
        elif command in DIAL_TURNS and (dial := self._dial_in_hand()):
            value = dial_value(dial, self.panel.settings) + DIAL_TURNS[command]
            self.panel.dial(dial.name, max(dial.low, min(dial.high, value)))
        else:
            return command is Command.END_TURN or not self._keys_are_fresh
        return True

    def draw(self, ui: Canvas) -> None:
        board = self.state.stage.camera.viewport.width / ui.scale  # so that the party's panel stays in sight
        room = ui.rect.move_to(width=board).inflate(-24, -16)
        foot = self.panel.draw(ui, room, partial(self._if_meant, self._reply), foot=40)
        person = self._server()
        menu, middle, *service, leave = split(foot, 40, 0, *[130] * bool(person), 200, gap=10)
        warning = self._warning()
        label = "Continue" if self.panel.is_over else "Walk away" if self.panel.answers else LEAVE
        if person:
            serve = partial(self._if_meant, partial(self._go_to_service, person))
            label_of_service = SERVICES[person.service]
            button(ui, service[0], label_of_service, serve, key=Command.INTERACT, why_not=warning, name="service")
        button(
            ui, leave, "Fight" if warning and not self.panel.answers else label, partial(self._if_meant, self._leave),
            icon="icon/attack" if warning else "", key=Command.BACK, tip=warning, primary=not self.panel.answers,
            name="leave",
        )  # fmt: skip
        self._draw_dials_or_keys(ui, middle)
        icon_button(ui, menu, "Menu", self.pause, "icon/menu", tip="Save, load, settings and keys.")

    def _draw_dials_or_keys(self, ui: Canvas, rect: Rect) -> None:
        left = rect.left + 4
        for dial in self._dials()[:2]:
            label = rect.move_to(left=left, width=ui.width(dial.label, FIRM))
            ui.text(dial.label, label, FIRM, theme.STAR)
            value, field = dial_value(dial, self.panel.settings), Rect(label.right + 8, rect.top + 4, 104, 32)
            shown, change = (
                dial.words[value - dial.low] if dial.words else figure(value),
                partial(self.panel.dial, dial.name),
            )
            stepper(ui, field, f"dial {dial.name}", value, dial.low, dial.high, change, shown=shown, tip=dial.tip)
            left = field.right + 6
            for command in (Command.LESS, Command.MORE) if dial == self._dial_in_hand() else ():
                left = key_cap(ui, ui.keymap.hint(command), midleft=(left, rect.centery)).right + 3
            left += 14
        speech = ui.focus.scrolls["speech"]
        more = [("Scroll", (Command.PAGE_UP, Command.PAGE_DOWN))] if speech.height > speech.rect.height else []
        key_hints(ui, rect.move_to(left=left, width=rect.right - left), *more)

    def _dials(self) -> list[Dial]:
        """Each as wide as any reply allows, for the replies may be rolled by different heroes."""
        dials = [dial for answer in self.panel.answers for dial in answer.proposal.preview.dials]
        return list({dial.name: dial for dial in sorted(dials, key=lambda dial: dial.high)}.values())

    def _dial_in_hand(self) -> Dial | None:
        dials = self._dials()
        return next((dial for dial in dials if self.focus.name == f"dial {dial.name}"), dials[0] if dials else None)

    def _server(self) -> ThingView | None:
        """The speaker, if they have a service to offer too."""
        people = (thing for thing in self.state.view.things if thing.id == self.panel.talk.entity and thing.service)
        return None if self.state.view.round or self.state.view.outcome else next(people, None)

    def _warning(self) -> str:
        return next((choice.text for choice in self.state.group("reply") if isinstance(choice.action, WalkAway)), "")

    def _if_meant(self, deed: Callable[..., object], *arguments: object) -> None:
        if not self._deaf_for:
            deed(*arguments)
        elif not self._has_replied:
            self._deaf_for = DEAF_AT_FIRST  # a burst of presses must end first

    def _reply(self, index: int) -> None:
        if not self._act(self.panel.answers[index].proposal.actions[-1]):
            return
        self.panel.refresh()
        exchange = self.panel.exchange
        if self.panel.is_over and not (exchange.roll or exchange.news):
            self.close()
            return
        if exchange.roll and self.panel.is_over:
            self.app.audio.play("dice")
        self._deaf_for, self._has_replied = DEAF_AFTER_A_REPLY, True
        self._turn_page()

    def _turn_page(self) -> None:
        self.focus.scrolls.clear()
        allowed = (f"reply {index}" for index, one in enumerate(self.panel.answers) if not one.proposal.why_not)
        self.focus.name = next(allowed, "leave")

    def _leave(self) -> None:
        if self._warning() and self.panel.answers:
            confirm = Confirm(self.app, "Walk away?", self._warning(), "Walk away", self._walk_away)
            confirm.focus.name = "Cancel"
            self.app.push(confirm)
        else:
            self._walk_away()

    def _walk_away(self) -> None:
        if self.panel.is_over or self._act(WalkAway()):
            self.close()

    def _go_to_service(self, person: ThingView) -> None:
        self._walk_away()
        if not (self.state.view.conversation or self.state.view.round):
            self.serve(person)

    def _act(self, action: Action) -> bool:
        try:
            self.controls.act(action)
        except GameError as error:
            self.controls.refuse(str(error))
            return False
        return True
