"""Printing in which users' text stays text."""

import json
from collections.abc import Container, Iterable, Sequence

import typer
from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from game.core.text import JOINERS, without_controls

ROOMY = 100  # columns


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


def print_figures(
    title: str,
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    text_columns: Container[int] = (0,),
    note: str = "",
) -> None:
    """A close-set table in which only the text wraps, never a figure. A row of one cell is a subheading."""
    console = Console()
    gap = 1 if console.width >= ROOMY else 0
    table = Table(box=box.SIMPLE_HEAD, padding=(0, gap), pad_edge=False, show_edge=False)
    for index, heading in enumerate(header):
        if index in text_columns:
            table.add_column(Text(plain(heading)), overflow="fold")
        else:
            table.add_column(Text(plain(heading)), justify="right", no_wrap=True)
    indent = 0
    for first, *rest in rows:
        if rest:
            table.add_row(Padding.indent(Text(plain(first)), indent), *(Text(plain(cell)) for cell in rest))
        else:
            table.add_row(Text(plain(first), style="bold"))
            indent = 1
    console.print(Text(plain(title), style="bold"))
    console.print()
    console.print(Padding.indent(table, 1))
    if note:
        console.print(Padding.indent(Text(plain(note), style="dim"), 1))
    console.print()


def print_paragraph(text: str) -> None:
    Console().print(Text(plain(text)), end="\n\n")
