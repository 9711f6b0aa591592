"""Where two copies of a log part."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from ripple_cli.audit.audit import Audit
from ripple_cli.engine.events import Moved
from ripple_cli.sheet import Entry
from ripple_cli.text import count, listed, safe


class Comparison(Struct, frozen=True):
    same_game: bool
    line: int | None  # of this log, where the two part
    summary: str


class _Input(NamedTuple):
    event: Moved | Entry
    line: int
    round: int


def compare(ours: Audit, theirs: Audit) -> Comparison:
    """Hold the headers and moves of two readable logs against each other, telling no secrets."""
    name = safe(theirs.path)
    if differing := _header_differences(ours, theirs):
        summary = f"{name} is of another game: it differs in its {listed(differing)}."
        return Comparison(False, ours.header_line, summary)
    shared = 0
    for mine, other in zip_longest(_inputs(ours.path), _inputs(theirs.path)):
        if mine is None or other is None:
            length = "stops there" if mine else "goes on from there"
            summary = f"{name} agrees for the first {count(shared, 'move')}, and {length}."
            return Comparison(True, None, summary)
        if mine.event != other.event:
            summary = (
                f"The copies part at move {shared + 1:,} of the game, in round {mine.round}. "
                f"Line {mine.line} here has {_told(mine.event, ours)}; "
                f"line {other.line} of {name} has {_told(other.event, theirs)}."
            )
            return Comparison(False, mine.line, summary)
        shared += 1
    return Comparison(True, None, f"{name} has the same {count(shared, 'move')}.")


def _inputs(path: Path) -> Iterator[_Input]:
    audit = Audit(path)
    for event in audit:
        if isinstance(event, Moved):
            yield _Input(event, audit.input_line, len(audit.rounds) + 1)
        elif isinstance(event, Entry):
            yield _Input(event, audit.input_line, event.round)


def _header_differences(ours: Audit, theirs: Audit) -> list[str]:
    words = {"type": "kind", "first": "starting seat"}
    mine, other = ours.as_written, theirs.as_written
    return [words.get(key, key) for key in mine if mine[key] != other.get(key)]


def _told(event: Moved | Entry, audit: Audit) -> str:
    name = audit.header.names[event.seat - 1]
    if isinstance(event, Moved):
        return f'{name}\'s "{event.move}"'
    return f"{' '.join(event.cards) if event.cards else event.number} for {name}"
