"""Appends to a log file, durably, and keeps other writers out."""

import os
from contextlib import suppress
from pathlib import Path

from ripple_cli.support.errors import RippleError
from ripple_cli.support.files import (
    FileTakenError,
    cannot_write,
    refuse_if_taken,
    write_durably,
    write_new,
)
from ripple_cli.support.text import safe, why_failed


class LogLock:
    """Held on a file beside the log, since Windows would keep readers out of a locked log.

    The system lets go of it when its process dies, so a lock file left behind blocks nobody.
    """

    def __init__(self, log: Path) -> None:
        import filelock  # slow to import, and only writers need it

        real = Path(os.path.realpath(log))
        self._path = real.with_name(f".{real.name}.lock")
        self._lock = filelock.FileLock(self._path, thread_local=False)
        try:
            real.parent.stat()  # filelock would make a folder that was only mistyped
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            raise FileTakenError(
                f"{safe(log)} is being played in another window. Quit there first."
            ) from None
        except OSError as error:
            raise cannot_write(log, error) from None

    def release(self) -> None:
        if self._lock.is_locked:
            # Removed while still held, so that nobody can lock a file that is about to go.
            with suppress(OSError):
                self._path.unlink()
            self._lock.release()


class LogWriter:
    """Adds to a log that exists, from `length` bytes on: a torn line after them is dropped."""

    def __init__(self, path: Path, length: int, lock: LogLock) -> None:
        self.path, self._length, self._lock = path, length, lock
        self._where = path.absolute()  # the current folder may change
        try:
            self._file = path.open("ab", buffering=0)
            self._file.truncate(length)
        except OSError as error:
            lock.release()
            raise cannot_write(path, error) from None

    @classmethod
    def create(cls, path: Path, opening: str) -> "LogWriter":
        refuse_if_taken(path)
        lock = LogLock(path)  # first, so that nobody can take up the file as it appears
        try:
            write_new(path, opening)
        except RippleError:
            lock.release()
            raise
        return cls(path, len(opening), lock)

    @classmethod
    def create_beside(cls, path: Path, opening: str) -> "LogWriter":
        """Start `game.log`, or `game-2.log` if that is taken, and so on."""
        name, number = path, 1
        while True:
            try:
                return cls.create(name, opening)
            except FileTakenError:
                number += 1
                name = path.with_stem(f"{path.stem}-{number}")

    @property
    def closed(self) -> bool:
        return self._file.closed

    def append(self, lines: str) -> None:
        # The lock goes by name, so it cannot stop an editor, or a writer under another name.
        if not self._is_as_it_was_left():
            self.close()
            raise RippleError(
                f"{safe(self.path)} was moved or changed by another program, so this move was not "
                "saved. Close that program, then verify the log and resume it."
            )
        self._length += len(lines)
        try:
            write_durably(self._file.fileno(), lines)
        except OSError as error:
            self.close()
            raise RippleError(
                f"Cannot save to {safe(self.path)}: {why_failed(error)}. Every earlier move is "
                f"safe. Make room, then go on with: ripple resume {safe(self.path)}"
            ) from None

    def close(self) -> None:
        self._file.close()
        self._lock.release()

    def _is_as_it_was_left(self) -> bool:
        ours = os.fstat(self._file.fileno())
        try:
            return ours.st_size == self._length and os.path.samestat(ours, self._where.stat())
        except OSError:
            return False
