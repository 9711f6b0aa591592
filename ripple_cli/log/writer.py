"""Appends to a log file, durably, and keeps other writers out."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from ripple_cli.errors import RippleError
from ripple_cli.text import safe, why_failed


class LogExistsError(RippleError):
    pass


class LogLock:
    """Held on a file beside the log, since Windows would keep readers out of a locked log.

    The system lets go of it when its process dies, so a lock file left behind blocks nobody.
    """

    def __init__(self, log: Path) -> None:
        import filelock  # slow to import, and only writers need it

        real = log.resolve()
        self._path = real.with_name(f".{real.name}.lock")
        self._lock = filelock.FileLock(self._path, thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            raise RippleError(
                f"{safe(log)} is being played in another window. Quit there first."
            ) from None
        except OSError as error:
            raise _cannot_write(log, error) from None

    def release(self) -> None:
        if self._lock.is_locked:
            # Removed while still held, so that nobody can lock a file that is about to go.
            with suppress(OSError):
                self._path.unlink()
            self._lock.release()


class LogWriter:
    def __init__(self, path: Path, mode: str, lock: LogLock | None = None) -> None:
        self.path = path
        self._file = path.open(mode, buffering=0)
        try:
            self._lock = lock or LogLock(path)
        except RippleError:
            self._file.close()
            raise

    @classmethod
    def create(cls, path: Path, opening: str) -> "LogWriter":
        """Start a new file, or leave nothing behind."""
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise LogExistsError(
                f"{safe(path)} already exists, and nothing is ever overwritten. "
                "Choose another name, or resume it."
            ) from None
        except OSError as error:
            raise _cannot_write(path, error) from None
        writer = None
        try:
            writer = cls(path, "ab")
            writer._write(opening)
        except (OSError, RippleError) as error:
            if writer:
                writer.close()
            path.unlink()
            raise _cannot_write(path, error) if isinstance(error, OSError) else error from None
        return writer

    @classmethod
    def create_beside(cls, path: Path, opening: str) -> "LogWriter":
        """Start `game.log`, or `game-2.log` if that is taken, and so on."""
        names = free_names(path)
        while True:
            with suppress(LogExistsError):
                return cls.create(next(names), opening)

    @classmethod
    def reopen(cls, path: Path, length: int, lock: LogLock) -> "LogWriter":
        """Go on after the first `length` bytes, dropping the torn line that may follow them."""
        try:
            writer = cls(path, "ab", lock)
            writer._file.truncate(length)
        except OSError as error:
            raise _cannot_write(path, error) from None
        return writer

    @property
    def closed(self) -> bool:
        return self._file.closed

    def append(self, lines: str) -> None:
        try:
            self._write(lines)
        except OSError as error:
            self.close()
            raise RippleError(
                f"Cannot save to {safe(self.path)}: {why_failed(error)}. Every earlier move is "
                f"safe. Make room, then go on with: ripple resume {safe(self.path)}"
            ) from None

    def close(self) -> None:
        self._file.close()
        self._lock.release()

    def _write(self, lines: str) -> None:
        data = lines.encode("ascii")
        while data:
            data = data[self._file.write(data) :]
        os.fsync(self._file.fileno())


def free_names(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def _cannot_write(path: Path, error: OSError) -> RippleError:
    return RippleError(
        f"Cannot write {safe(path)}: {why_failed(error)}. Use a folder that you can write to."
    )
