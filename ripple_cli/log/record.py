"""The events of a game or sheet so far, and the file that keeps them, if there is one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from pathlib import Path

import msgspec

from ripple_cli.engine.events import Event
from ripple_cli.log.chain import Chain, Fields, game_code
from ripple_cli.log.header import Header
from ripple_cli.log.writer import LogGoneError, LogWriter
from ripple_cli.support.errors import RippleError


class Record:
    """Lines are made only when they are asked for, so a game with no log pays for no hashes."""

    def __init__(
        self, header: Header | None, events: Iterable[Event], as_written: Fields | None = None
    ) -> None:
        self._header = header
        self._as_written = as_written  # a header that was read is never made anew
        self.events = list(events)
        self.writer: LogWriter | None = None
        self.may_move = False  # to a new file, should its own be gone
        self._chain = Chain()
        self._lines: list[str] = []

    @property
    def code(self) -> str:
        return self.code_after(len(self.events))

    def code_after(self, events: int) -> str:
        """The game code once the header and this many events were written."""
        return game_code(msgspec.json.decode(self.lines()[events])["hash"])

    def lines(self) -> list[str]:
        if self._header and not self._lines:
            self._lines.append(self._chain.line(self._as_written or self._header.fields()))
        done = len(self._lines) - bool(self._header)
        self._lines += map(self._chain.line, self.events[done:])
        return self._lines

    def as_data(self) -> list[Fields]:
        return list(map(msgspec.json.decode, self.lines()))

    def text(self, start: int = 0, stop: int | None = None) -> str:
        return "".join(line + "\n" for line in self.lines()[start:stop])

    def save_as(self, path: Path, *, or_beside: bool = False) -> None:
        create = LogWriter.create_beside if or_beside else LogWriter.create
        self.writer = create(path, self.text())

    def go_on_in(self, writer: LogWriter, missing: str) -> None:
        """Take over a file that lacks only this much of the record."""
        self.writer = writer
        writer.append(missing)

    def append(self, events: list[Event]) -> None:
        """Add a move and all that follows from it, in one synced write, or else add nothing."""
        if self.writer:
            if self.writer.closed:
                raise RippleError("This game's log is closed. Load it again to go on.")
            lines, chain = self.lines(), copy(self._chain)
            new = list(map(chain.line, events))
            self._save(self.writer, "".join(line + "\n" for line in new))
            lines += new
            self._chain = chain
        self.events += events

    def _save(self, writer: LogWriter, more: str) -> None:
        try:
            writer.append(more)
        except LogGoneError:
            for folder in _refuges(writer.where) if self.may_move else ():
                with suppress(RippleError):
                    whole = self.text() + more
                    self.writer = LogWriter.create_beside(folder / writer.path.name, whole)
                    return
            raise

    def copy(self) -> "Record":
        """The same events, with no file."""
        return Record(self._header, self.events, self._as_written)

    def close(self) -> None:
        if self.writer:
            self.writer.close()


def _refuges(log: Path) -> Iterator[Path]:
    from tempfile import gettempdir  # slow to import

    yield log.parent
    with suppress(RuntimeError):  # a user with no home
        yield Path.home()
    with suppress(OSError):
        yield Path(gettempdir())
