"""`starvault sim --compare`: what it is given, and its table."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import typer

from game.ai.heroes.styles import STYLES
from game.cli.output import print_table
from game.content.toml_files import read_toml
from game.core.errors import InputError, unknown
from game.core.forms import as_id
from game.defs.difficulty import DIFFICULTIES
from game.maps.files.paths import is_file
from game.session.origin import is_encounter
from game.sim.comparisons import Comparison, Difference
from game.sim.reporting.reports import runs_in_words
from game.sim.running.setups import Setup

OPTIONS = ("party", "bot", "rules", "stock", "never", "difficulty")


def read_other(setup: Setup, words: Sequence[str]) -> Setup:
    """Each word is another source, or OPTION=VALUE. All else is as in `setup`."""
    changes: dict[str, Any] = {}
    for word in words:
        key, value = _read_word(word)
        if key == "never":
            value = (*changes.pop(key, ()), value)
        if key == "source":
            _refuse_an_option(word, setup)
        if key in changes:
            raise InputError(f"--compare gives the {key} twice, but a comparison has only two halves. Keep one.")
        changes[key] = value
    return setup.varied(**changes)


def _refuse_an_option(word: str, setup: Setup) -> None:
    """A bot or a party where a source should be. The source's own message would not name the mend."""
    if is_file(path := Path(word)):
        keys = set(map(as_id, read_toml(path))) if is_encounter(word) else set()
        is_party = "hero" in keys and keys.isdisjoint(("monster", "map"))
    elif as_id(word) in STYLES:
        raise InputError(f"--compare {word}: that is a bot. Write --compare bot={word}.")
    elif as_id(word) in DIFFICULTIES and not path.is_dir():
        raise InputError(f"--compare {word}: that is a difficulty. Write --compare difficulty={word}.")
    else:
        is_party = any(as_id(word) in book.parties for book in setup.catalog.books.values()) and not path.is_dir()
    if is_party:
        raise InputError(f"--compare {word}: that is a party. Write --compare party={word}.")


def _read_word(word: str) -> tuple[str, object]:
    typed, equals, value = (part.strip() for part in word.partition("="))
    if not equals or not typed.lstrip("-").isalpha() or is_file(Path(word)):
        return "source", word
    key = typed.lstrip("-").casefold()
    if key not in OPTIONS:
        raise InputError(f"--compare {word}: {unknown('option', typed, OPTIONS)}")
    if not value:
        raise InputError(f"--compare {word}: the value is missing. Write it after the sign, with no space.")
    if key != "stock":
        return key, value
    if not value.isdecimal() or len(value) > 9:
        raise InputError(f"--compare {word}: the stock is a depth. Give a whole number.")
    return key, int(value)


def show_comparison(title: str, other: str, found: Comparison) -> None:
    rows = [
        _row("Win rate", found.win_rate, 100, 1, "%"),
        _row("Rounds", found.rounds),
        _row("Damage taken", found.damage_taken),
        _row("Damage dealt", found.damage_dealt),
        _row("Hero deaths", found.hero_deaths),
    ]
    heading = f"A: {title}\nB: {other}\n{runs_in_words(found.runs)} of each, on the same seeds from {found.seed}"
    print_table(heading, ("", "A", "B", "B - A", "95% interval", ""), rows)
    if found.win_rate.is_clear:
        typer.echo(f"B wins {'more' if found.difference > 0 else 'less'} often than A.")
    elif found.a == found.b:
        typer.echo("A and B gave the very same figures, so the change never came into play.")
    else:
        typer.echo("The difference in wins may be luck. More runs would narrow the interval.")
    for name, report in (("A", found.a), ("B", found.b)):
        if report.routs:
            typer.echo(f"In {report.routs:,} of {name}'s wins a foe never fell: it fled, or was charmed.")
        if report.draws:
            typer.echo(f"{report.draws:,} of {name}'s runs were drawn or stuck, and count as not won.")


def _row(label: str, figure: Difference, scale: int = 1, places: int = 2, unit: str = "") -> tuple[str, ...]:
    def signed(number: float) -> str:
        return f"{number * scale:+z.{places}f}"

    return (
        label,
        *(f"{mean * scale:.{places}f}{unit}" for mean in (figure.a, figure.b)),
        signed(figure.difference),
        " to ".join(map(signed, figure.interval)) if figure.interval else "unknown",
        "clear" if figure.is_clear else "",
    )
