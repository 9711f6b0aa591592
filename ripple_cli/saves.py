"""Takes up a saved game or sheet where it stopped."""

from contextlib import ExitStack
from pathlib import Path

from ripple_cli.audit.audit import Audit
from ripple_cli.audit.umpires import GameUmpire
from ripple_cli.engine.events import Event
from ripple_cli.engine.referee import Referee
from ripple_cli.errors import MismatchError, RippleError
from ripple_cli.log.header import GameHeader
from ripple_cli.log.record import Record
from ripple_cli.log.writer import LogLock, LogWriter
from ripple_cli.text import safe


def read_checked(path: Path) -> tuple[Audit, list[Event]]:
    """A log's audit and its events, if all that is in it holds."""
    audit = Audit(path)
    events = list(audit)
    audit.refuse_if_unreadable()
    if problem := audit.problem():
        raise MismatchError(
            f"{safe(path)} has a mismatch at line {problem[0]}: {problem[1]}\n"
            f"Use a copy that has not been changed. For more: ripple verify {safe(path)}"
        )
    return audit, events


def reopen(path: Path) -> tuple[Audit, Record]:
    """Verify a log, and open it for writing unless it is finished.

    A re-saved copy is left as it is: the game goes on in a new file beside it.
    """
    audit, events = read_checked(path)
    record = Record(audit.header, events, audit.as_written)
    lacks_only_its_line_end = path.stat().st_size == len(record.text()) - 1
    if audit.whole and not (lacks_only_its_line_end and _is_original(path, record.text()[:-1])):
        return audit, record
    with ExitStack() as cleanup:
        lock = LogLock(path)
        cleanup.callback(lock.release)
        # Read again, now that nobody else can be adding to it.
        audit, events = read_checked(path)
        record = Record(audit.header, events, audit.as_written)
        there = record.text(0, audit.held)[:-1]
        if _is_original(path, there):
            writer = LogWriter(path, len(there), lock)
            record.go_on_in(writer, "\n" + record.text(audit.held))
            cleanup.pop_all()
        else:
            record.save_as(path, or_beside=True)
    if audit.winners is not None:
        record.close()
    return audit, record


def reopen_game(path: Path) -> tuple[GameHeader, Referee, Record]:
    audit, record = reopen(path)
    if not isinstance(audit.umpire, GameUmpire):
        record.close()
        raise RippleError(f"{safe(path)} is a score sheet, not a game. Try: ripple resume")
    return audit.umpire.header, audit.umpire.referee, record


def _is_original(path: Path, lines: str) -> bool:
    """Whether the file is these very bytes, and then at most a line end and a torn line."""
    with path.open("rb") as file:
        if file.read(len(lines)) != lines.encode():
            return False
        rest = file.read().rstrip(b"\0")
    if rest in (b"", b"\n"):
        return True
    return rest.startswith(b"\n{") and b"\n" not in rest[1:] and b"\r" not in rest
