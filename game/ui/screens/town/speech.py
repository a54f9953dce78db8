"""What a person said in one visit, and the quests that changed hands."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.engine.messages.events import Event, Noted, Told
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.graphics.sprites import sprite
from game.ui.widgets import prose
from game.ui.widgets.canvas import Canvas
from game.views.narration import narrate
from game.views.records import QuestView
from game.views.roll_words import Names

CARD = 46


@dataclass(slots=True)
class Passage:
    words: str = ""
    label: str = ""  # what became of the quest, if there is one
    title: str = ""
    paid: bool = False
    rewards: list[str] = field(default_factory=list)


def passages(events: Iterable[Event], quests: Iterable[QuestView], names: Names) -> list[Passage]:
    """`quests` are this person's. Those still open from an earlier visit come last, as a reminder."""
    waiting = {quest.id: quest for quest in quests if quest.state == "open"}
    said: list[Passage] = []
    handed_over: list[str] = []  # told before the thanks
    for event in events:
        match event:
            case Noted("hands-over") if line := narrate(event, names):
                handed_over.append(line.text)
            case Told(_, text):
                said.append(Passage(text))
            case Noted("quest-taken", detail=title, quest=taken):
                quest = waiting.pop(taken, None)
                said[-1] = Passage(said[-1].words, "New quest", title, rewards=_promised(quest))
            case Noted("quest-done", detail=title):
                said[-1] = Passage(said[-1].words, "Quest complete", title, paid=True, rewards=handed_over)
                handed_over = []
            case _ if said and said[-1].paid and (line := narrate(event, names)):
                said[-1].rewards.append(line.text)
    return said + [Passage("", "Still to do", quest.title, rewards=_promised(quest)) for quest in waiting.values()]


def _promised(quest: QuestView | None) -> list[str]:
    return [f"Reward: {quest.reward}."] if quest and quest.reward else []


def draw_passages(ui: Canvas, column: Column, said: Iterable[Passage]) -> None:
    for passage in said:
        colour = theme.GOOD if passage.paid else theme.GOLD
        if passage.title:
            card = column.take(CARD)
            ui.box(card, theme.mix(theme.PANEL, colour, 0.1), theme.mix(theme.PANEL, colour, 0.5))
            icon, words = split(card.inflate(-12, -6), 36, 0)
            label, title = stack(words, 17, 0, gap=0)
            ui.picture(sprite("icon/star" if passage.paid else "icon/quest"), icon)
            ui.text(passage.label, label, theme.SMALL, colour)
            ui.text(passage.title, title, theme.STRONG)
        prose(ui, column, passage.words)
        prose(ui, column, "\n".join(passage.rewards), theme.SMALL, theme.GOOD if passage.paid else theme.STAR)
        column.skip(8)
