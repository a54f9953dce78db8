"""`starvault play`, and the title screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.refresh import refresh_and_say
from game.cli.start_options import At, Challenges, Deeds, Difficulty, Give, Level, Relics, read_square
from game.core.errors import GameError, InputError
from game.defs.difficulty import STANDARD, read_difficulty

if TYPE_CHECKING:
    from game.ui.shell.app import App


def command(
    map: Annotated[str, typer.Argument(metavar="MAP", help="A map, an adventure or an encounter file.")],
    rules: Annotated[str | None, typer.Option(help="The ruleset: d20, or 3d6. An encounter has its own.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed rolls the same dice.")] = None,
    party: Annotated[str | None, typer.Option(metavar="FILE", help="A party file, or a ready-made party.")] = None,
    stock: Annotated[int | None, typer.Option(metavar="DEPTH", help="Fill an empty map for this depth.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Reload whenever one of its files is saved.")] = False,
    at: At = None,
    deeds: Deeds = None,
    give: Give = None,
    level: Level = None,
    difficulty: Difficulty = STANDARD,
    relics: Relics = None,
    challenges: Challenges = None,
) -> None:
    """Play a map or an encounter in a window."""
    from game.content.rulesets import chosen_ruleset
    from game.session.origin import catalog_for, head_start_for, is_encounter
    from game.session.vault import run_options
    from game.ui.shell.launch import Launch

    catalog = catalog_for(map)
    refresh_and_say(catalog)
    start = head_start_for(map, catalog, read_square(at), deeds or (), give or (), level)
    if not is_encounter(map):
        launch = Launch(map, chosen_ruleset(rules, catalog).id, seed, party, stock, watch, head_start=start)
    elif watch:
        raise InputError(f'{map}: --watch is for maps. Leave it out: "Start again" reads an encounter afresh.')
    else:
        launch = Launch(map, rules or "", seed, party, stock, why_unsaved="An encounter is never saved.")
    options = run_options(relics, challenges or ())
    launch = replace(launch, difficulty=read_difficulty(difficulty), options=options)
    game = launch.start()
    launch = replace(launch, one_life=bool((run := game.run()) and run.day))
    with in_a_window() as app:
        from game.ui.play.scene import PlayScene

        app.show(PlayScene(app, launch, game))


def title() -> None:
    """Open the title screen."""
    with in_a_window() as app:
        from game.ui.shell.navigation import to_title

        to_title(app)


@contextmanager
def in_a_window() -> Iterator["App"]:
    """Opens the window to be given its first scene, and then runs it."""
    app = _window()
    from game.ui.crash_report import crashes_reported
    from game.ui.shell.lost_display import saved_if_the_display_is_lost
    from game.ui.shell.signals import signals_close_the_window

    with signals_close_the_window(), saved_if_the_display_is_lost(app), crashes_reported(app):
        yield app
        app.run()


def _window() -> "App":
    import pygame

    from game.ui.window import open_window

    try:
        return open_window()
    except pygame.error as error:
        fault = f"There is no display to open a window on ({error})."
        raise GameError(f"{fault} Only playing needs one: see starvault --help.") from None
