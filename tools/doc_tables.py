"""Pages of the docs whose last part is written from the content."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    yield f"| {' | '.join(headings)} |"
    yield "|---" * len(headings) + "|"
    for row in rows:
        yield f"| {' | '.join(row)} |"


def page_ending_in(page: Path, module: str, lines: Iterable[str]) -> str:
    """The page's own prose, the comment that names the `module` which writes the rest, and then the lines."""
    start = f"<!-- The rest of this page is written by `python -m {module}`. -->"
    prose = page.read_text(encoding="utf-8").partition(start)[0]
    return "\n".join([prose + start, *lines, ""])
