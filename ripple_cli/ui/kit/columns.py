"""Lays blocks of lines out across the page."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ripple_cli.ui.kit.words import WIDTH


def cut(text: str, width: int, mark: str = "~") -> str:
    """The text, shortened if it must be."""
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + mark


def side_by_side(blocks: Iterable[list[Text]], gap: int = 3) -> Iterator[Text]:
    """As many blocks to a row as fit, and a blank line after each row."""
    row: list[tuple[list[Text], int]] = []
    for block in blocks:
        width = max(line.cell_len for line in block) + gap
        if row and sum(taken for _, taken in row) + width - gap > WIDTH:
            yield from _joined(row)
            row = []
        row.append((block, width))
    yield from _joined(row)


def _joined(row: list[tuple[list[Text], int]]) -> Iterator[Text]:
    for parts in zip_longest(*(block for block, _ in row), fillvalue=Text()):
        line = Text()
        for part, (_, width) in zip(parts, row, strict=True):
            line.append_text(part).append(" " * (width - part.cell_len))
        line.rstrip()
        yield line
    yield Text()
