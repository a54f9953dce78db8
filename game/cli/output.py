"""Printing in which users' text stays text."""

import json
from collections.abc import Iterable, Sequence

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.core.text import JOINERS, without_controls


def plain(text: str) -> str:
    """Without control characters, which a terminal would obey."""
    return without_controls(text, JOINERS + "\n")


def print_json(value: object) -> None:
    typer.echo(json.dumps(value))


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_header=any(header))
    for heading in header:
        table.add_column(Text(plain(heading)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    console = Console()
    console.print(Text(plain(title), style="bold"))
    console.print(table)
