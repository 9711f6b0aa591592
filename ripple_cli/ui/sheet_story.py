"""A score sheet's entries and corrections, in words."""

from collections.abc import Iterator

from ripple_cli.audit.audit import Audit
from ripple_cli.audit.umpires import SheetUmpire
from ripple_cli.sheet import Entry, Sheet
from ripple_cli.ui.words import Names, wrapped


def entry_text(entry: Entry) -> str:
    if entry.cards is None:
        return str(entry.number)
    half = len(entry.cards) // 2
    return f"{' '.join(entry.cards[:half])} / {' '.join(entry.cards[half:])}"


def corrections(audit: Audit) -> Iterator[str]:
    if isinstance(audit.umpire, SheetUmpire):
        yield from corrections_of(audit.umpire.sheet, audit.header.names)


def corrections_of(sheet: Sheet, names: Names) -> Iterator[str]:
    for old, new in sheet.replaced:
        yield from wrapped(
            f"Corrected: round {new.round}, {names[new.seat - 1]}, "
            f"from {entry_text(old)} to {entry_text(new)}.",
            indent="   ",
        )
