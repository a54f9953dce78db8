"""The quests that the party has taken."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split
from game.ui.graphics.lettering import sentence
from game.ui.graphics.sprites import sprite
from game.ui.widgets import heading, list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.records import QuestView

STATES = {  # in the order of the list: the heading, the icon and what comes next
    "ready": ("Reward waiting", "item/gold", "It is done. Go back to {giver} for the reward."),
    "open": ("To do", "icon/quest", "When it is done, go back to {giver}."),
    "done": ("Finished", "icon/star", "Done, and {giver} has paid."),
}
NONE_YET = "No quests yet. People with something to ask have a mark over their heads."


class QuestPages:
    title, icon = "Quests", "icon/quest"

    def __init__(self, quests: Sequence[QuestView]) -> None:
        self.quests = sorted(quests, key=lambda quest: list(STATES).index(quest.state))
        self.chosen = 0
        done = sum(quest.state != "open" for quest in quests)
        self.progress = f"{done} of {len(quests)} done" if quests else "none yet"

    @property
    def chosen_name(self) -> str:
        return f"quest {self.chosen}" if self.quests else ""

    def draw(self, ui: Canvas, rect: Rect) -> None:
        if not self.quests:
            room = well(ui, rect)
            ui.picture(sprite(self.icon), centred(room, 64, 64).move(0, -50), faded=True)
            ui.text(NONE_YET, centred(room, room.width, 24).move(0, 10), colour=theme.MUTED, align="centre")
            return
        listing, leaf = split(rect, 440, 0)
        with scrolling(ui, listing, "quests") as column:
            for index, quest in enumerate(self.quests):
                title, icon, _ = STATES[quest.state]
                if not index or quest.state != self.quests[index - 1].state:
                    heading(ui, column.take(30), title)
                show = partial(setattr, self, "chosen", index)
                list_row(
                    ui, column.take(46), quest.title, show, icon=icon, detail=quest.giver,
                    selected=index == self.chosen, select=show, name=f"quest {index}",
                )  # fmt: skip
        with scrolling(ui, well(ui, leaf, 24), f"leaf {self.chosen}", gap=12) as column:
            _draw_quest(ui, column, self.quests[self.chosen])


def _draw_quest(ui: Canvas, column: Column, quest: QuestView) -> None:
    face, words = split(column.take(96), 96, 0, gap=16)
    ui.box(face, theme.PANEL, theme.RAISED)
    ui.picture(sprite(STATES[quest.state][1]), face.inflate(-16, -16))
    lines = Column(words.move(0, 14))
    ui.text(quest.title, lines.take(36), theme.Style(24, bold=True), theme.PALE_GOLD)
    ui.text(f"For {quest.giver}", lines.take(24), colour=theme.MUTED)
    prose(ui, column, quest.text, theme.Style(17))
    if quest.wants:
        heading(ui, column.take(24), "Wanted")
        prose(ui, column, "\n".join(map(sentence, quest.wants)), theme.STRONG)
    if quest.reward:
        heading(ui, column.take(24), "Reward")
        prose(ui, column, quest.reward[0].upper() + quest.reward[1:], theme.STRONG, theme.PALE_GOLD)
    next_step = STATES[quest.state][2].format(giver=quest.giver)
    prose(ui, column, next_step, colour=theme.STAR if quest.state == "open" else theme.GOOD)
