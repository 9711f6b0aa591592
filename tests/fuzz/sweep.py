"""The long forms of two tests: python -m tests.fuzz.sweep forgeries, or cuts."""

import contextlib
import io
import sys
import tempfile
from collections import Counter
from pathlib import Path

from ripple_cli import verify
from ripple_cli.cli import main
from ripple_cli.play.saves import reopen
from tests.audit.test_forgeries import check_caught
from tests.forging import forgeries, short_logs, text_of
from tests.log.test_crashes import BOT_GAME


def every_forgery():
    for name, events in short_logs().items():
        every = (forgery for at in range(len(events)) for forgery in forgeries(events, at))
        print(name, dict(Counter(check_caught(events, each) for each in every)), flush=True)


def every_cut():
    log = Path("game.log")
    for rules, step in ("golf-4", 1), ("ripple", 53), ("skipbo-short", 101):
        log.unlink(missing_ok=True)
        ripple(*BOT_GAME, "--rules", rules, "--rounds", "1")
        whole = log.read_bytes()
        cuts = range(whole.index(b"\n"), len(whole) - 1, step)
        for cut in cuts:
            log.write_bytes(whole[:cut])
            assert verify(log).verdict == "unfinished", cut
            ripple("resume", "game.log")
            assert log.read_bytes() == whole, cut
        print(rules, len(cuts), "cuts", flush=True)
    for name in "asides", "house", "house sheet":
        print(name, cuts_of_stored_inputs(text_of(short_logs()[name]).encode()), "cuts", flush=True)


def cuts_of_stored_inputs(whole, log=Path("game.log")):
    """No bot would choose these inputs again, so a cut log need only be mended to a whole input."""
    cuts = range(whole.index(b"\n"), len(whole) - 1)
    for cut in cuts:
        log.write_bytes(whole[:cut])
        assert verify(log).verdict == "unfinished", cut
        reopen(log)[1].close()
        mended = log.read_bytes()
        assert whole.startswith(mended), cut
        assert mended.endswith(b"\n"), cut
        assert len(mended) > whole.rindex(b"\n", 0, cut + 1), cut
    return len(cuts)


def ripple(*args):
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(SystemExit):
        main(args)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        {"forgeries": every_forgery, "cuts": every_cut}[sys.argv[1]]()
