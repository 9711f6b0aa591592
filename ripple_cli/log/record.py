"""The events of a game or sheet so far, and the file that keeps them, if there is one."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from ripple_cli.engine.events import Event
from ripple_cli.log.chain import Chain, Fields, game_code
from ripple_cli.log.header import Header
from ripple_cli.log.writer import LogWriter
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
        self._chain = Chain()
        self._lines: list[str] = []
        self._saved = 0

    @property
    def code(self) -> str:
        """The game code of the last event that is safely in the file."""
        return self.code_after(self._saved - 1 if self.writer else len(self.events))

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
        self._saved = len(self._lines)

    def go_on_in(self, writer: LogWriter, missing: str) -> None:
        """Take over a file that lacks only this much of the record."""
        self.writer = writer
        writer.append(missing)
        self._saved = len(self.lines())

    def check_open(self) -> None:
        if self.writer and self.writer.closed:
            raise RippleError("This game's log is closed. Load it again to go on.")

    def append(self, events: list[Event]) -> None:
        """Add a move and all that follows from it, in one synced write."""
        self.events += events
        if self.writer:
            self.writer.append(self.text(self._saved))
            self._saved = len(self._lines)

    def close(self) -> None:
        if self.writer:
            self.writer.close()
