"""A score sheet's entries and corrections, in words."""

from collections.abc import Iterator

from ripple_cli.audit.audit import Audit
from ripple_cli.audit.umpires import SheetUmpire
from ripple_cli.scorepad.sheet import Entry, Sheet
from ripple_cli.ui.kit.words import Names, wrapped


def entry_text(entry: Entry) -> str:
    if entry.cards is None:
        return str(entry.number)
    half = len(entry.cards) // 2
    return f"{' '.join(entry.cards[:half])} / {' '.join(entry.cards[half:])}"


def corrections(audit: Audit) -> Iterator[str]:
    if isinstance(audit.umpire, SheetUmpire):
        yield from loose_ends(audit.umpire.sheet, audit.header.names)


def loose_ends(sheet: Sheet, names: Names) -> Iterator[str]:
    """What the table of scores leaves out: replaced entries, and a round that is part entered."""
    for old, new in sheet.replaced:
        yield from wrapped(
            f"Corrected: round {new.round}, {names[new.seat - 1]}, "
            f"from {entry_text(old)} to {entry_text(new)}.",
            indent="   ",
        )
    round_number, due = sheet.due
    for seat in range(1, due):
        entry = sheet.entries[round_number, seat]
        yield f"Entered so far in round {round_number}: {names[seat - 1]}, {entry_text(entry)}."
