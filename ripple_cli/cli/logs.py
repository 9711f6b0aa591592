"""Which log a command means."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ripple_cli.audit.audit import Audit
from ripple_cli.log.header import HEADER_TYPES
from ripple_cli.log.reader import MOST_PASSED_OVER, LogReader
from ripple_cli.play.saves import is_resaved
from ripple_cli.support.errors import RippleError
from ripple_cli.support.shipped import samples
from ripple_cli.support.terminal import say
from ripple_cli.support.text import safe

_HEADER = re.compile(rf"\{{.*\b({'|'.join(HEADER_TYPES)})\b")


def chosen_log(given: str | None, tell: Callable[[str], None] = say) -> Path:
    """The log that was named, a shipped sample of that name, or the newest one here."""
    if given is not None:
        guesses = (Path(given), Path(f"{given}.log"), samples().get(given, Path(given)))
        return next(filter(_is_there, guesses), Path(given))
    path = next(logs_here(), None)
    if path is None:
        raise RippleError(
            "There is no game log in this folder. Start one with `ripple play`, "
            "or name a log or a sample, such as `ripple replay skipbo`."
        )
    tell(f"Using {safe(path)}, the newest log here.")
    return path


def logs_here() -> Iterator[Path]:
    """Game logs and score sheets in the current folder, the newest first."""
    stamped = []
    for path in Path().glob("*"):
        with suppress(OSError):
            if path.suffix.lower() in (".log", ".jsonl", ".txt", "") and path.is_file():
                # game-2.log is newer than game.log, should a coarse clock not tell.
                stamped.append((path.stat().st_mtime_ns, len(path.name), path))
    for *_, path in sorted(stamped, reverse=True):
        if _is_a_log(path):
            yield path


def unfinished_logs() -> Iterator[Audit]:
    """Those whose game is not over. A damaged one counts, so that it is refused and not skipped."""
    newer: list[Path] = []
    for path in logs_here():
        audit = Audit(path).run()
        if audit.verdict == "unfinished":
            # A re-saved copy stays as it is when its game goes on in another file.
            went_on = (Audit(other, audit.hash).run().vouched for other in newer)
            if not (is_resaved(path) and any(went_on)):
                yield audit
        elif audit.winners is None:
            yield audit
        newer.append(path)


def _is_there(path: Path) -> bool:
    # os.path, because it answers False for a name that is too long or holds a NUL.
    return os.path.lexists(path) and not os.path.isdir(path)  # noqa: PTH112


def _is_a_log(path: Path) -> bool:
    """A damaged log counts too, so that an older game is not taken in its place."""
    try:
        with LogReader(path) as reader:
            return any(map(_HEADER.match, islice(reader.lines, MOST_PASSED_OVER)))
    except RippleError:
        return False
