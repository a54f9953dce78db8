"""The profile: past runs and records, feats, relics and the bestiary."""

from collections.abc import Iterator

from pygame import Rect

from game.content.catalog import shipped_catalog
from game.content.rulesets import load_ruleset, ruleset_ids
from game.defs.difficulty import DIFFICULTIES, STANDARD
from game.saves.profile.feats import feats
from game.saves.profile.summary import Profile
from game.saves.schema.profile import RunRecord
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split
from game.ui.saving.run_keeper import unlocked_by
from game.ui.saving.wording import when
from game.ui.screens.journal.bestiary import BeastPages
from game.ui.screens.journal.relics import RelicPages
from game.ui.screens.journal.tabs import Tabbed
from game.ui.shell.app import App
from game.ui.widgets import heading, list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.bestiary import pages_of
from game.views.relics import relic_view

ROW, MOST_RUNS = 46, 200  # that are listed


class ProfileScreen(Tabbed):
    def __init__(self, app: App, profile: Profile, rules: str) -> None:
        catalog, defeated = shipped_catalog(), profile.monsters()
        met = {name: catalog.bestiary[name] for name in defeated if name in catalog.bestiary}
        locks = {relic: feat.text for relic, feat in profile.locks("relic").items()}
        relics = RelicPages([relic_view(catalog, name) for name in catalog.relics], locks)
        beasts = BeastPages(pages_of(load_ruleset(rules, catalog), met, defeated))
        super().__init__(app, "Your runs", [RunPages(profile), FeatPages(profile), relics, beasts])


def _look() -> None:
    """A row is there to be read, and takes the focus only so that keys can scroll to it."""


class RunPages:
    title, icon, chosen_name = "Runs", "icon/records", ""

    def __init__(self, profile: Profile) -> None:
        self.runs, self.records = profile.runs, list(_records(profile))
        self.progress = f"{len(self.runs):,}"

    def draw(self, ui: Canvas, rect: Rect) -> None:
        listing, side = split(rect, 0, 300)
        with scrolling(ui, listing, "runs") as column:
            if not self.runs:
                prose(ui, column, "No runs yet. Each is kept here from its first relic on.", colour=theme.MUTED)
            for run in self.runs[:MOST_RUNS]:
                icon = "icon/star" if run.won else "icon/skull" if run.outcome else "icon/explore"
                list_row(
                    ui, column.take(ROW), _headline(run), _look, icon=icon, detail=_terms(run),
                    note=f"{run.score:,} points", tip=_story(run), name=f"run {run.run}",
                )  # fmt: skip
        column = Column(well(ui, side, 14), gap=2)
        heading(ui, column.take(26), "Records")
        for label, figure in self.records:
            line = column.take(26)
            ui.text(label, line, colour=theme.MUTED)
            ui.text(figure, line, theme.STRONG, theme.STAR, "right")


def _records(profile: Profile) -> Iterator[tuple[str, str]]:
    runs, facts = profile.runs, profile.facts()
    for rules in ruleset_ids():
        best = profile.best(rules)
        yield f"Best score, {_name_of(rules)}", f"{best.score:,}" if best else "none"
    yield "Deepest", str(max((run.depth for run in runs), default=0))
    yield "Runs won", f"{sum(run.won for run in runs):,} of {len(runs):,}"
    rounds = [run.facts.get("rounds", 0) for run in runs if run.outcome == "won"]
    yield "Quickest win", f"{min(rounds):,} rounds" if rounds else "none"
    yield "Most challenges won", str(max((len(run.challenges) for run in runs if run.won), default=0))
    yield "Days played daily", f"{len({run.day for run in runs if run.day}):,}"
    for label, fact in (
        ("Bosses", "bosses"),
        ("Elites", "elites"),
        ("Set pieces", "set-pieces"),
        ("Monsters", "monsters"),
    ):
        yield label, f"{facts[fact]:,}"


def _name_of(rules: str) -> str:
    return load_ruleset(rules, shipped_catalog()).name if rules in ruleset_ids() else rules


def _headline(run: RunRecord) -> str:
    if run.outcome == "won":
        return f"Won, and climbed out from depth {run.depth}"
    fate = f"fell at depth {run.depth}" if run.outcome else f"reached depth {run.depth}, unfinished"
    return f"Won, and {fate}" if run.won else fate.capitalize()


def _terms(run: RunRecord) -> str:
    difficulty = DIFFICULTIES[run.difficulty].name if run.difficulty in DIFFICULTIES.keys() - {STANDARD} else ""
    challenges = f"challenges: {len(run.challenges)}" if run.challenges else ""
    seed = f"daily {run.day}" if run.day else f"seed {run.seed}"
    return " · ".join(
        filter(None, (when(run.saved), _name_of(run.rules), difficulty, challenges, seed, ", ".join(run.heroes)))
    )


def _story(run: RunRecord) -> str:
    relics = shipped_catalog().relics
    held = ", ".join(relics[name].name for name in run.relics if name in relics)
    return "\n".join(filter(None, (run.cause, held and f"Relics: {held}.")))


class FeatPages:
    title, icon, chosen_name = "Feats", "icon/feat", ""

    def __init__(self, profile: Profile) -> None:
        self.earned, self.facts = profile.earned(), profile.facts()
        self.progress = f"{len(self.earned)} of {len(feats())}"

    def draw(self, ui: Canvas, rect: Rect) -> None:
        with scrolling(ui, rect, "feats") as column:
            for name, feat in feats().items():
                is_earned, needed = name in self.earned, sum(feat.needs.values())
                done = sum(min(self.facts[fact], least) for fact, least in feat.needs.items())
                list_row(
                    ui, column.take(ROW), feat.name, _look, icon="icon/feat" if is_earned else "icon/lock",
                    detail=f"{feat.text} It unlocks {unlocked_by(feat)}.",
                    note="✓ Earned" if is_earned else f"{done} of {needed}" if feat.ever else "",
                    note_colour=theme.GOOD if is_earned else theme.STAR,
                )  # fmt: skip
