"""The `ripple` command. Each command imports its work only when it runs, to start quickly."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from ripple_cli.cli.app import app
from ripple_cli.support.errors import BUG, MismatchError, RippleError, bug_report
from ripple_cli.support.terminal import complain, forgiving_streams
from ripple_cli.support.text import safe, why_failed


def main(args: Sequence[str] | None = None) -> None:
    if args is None:
        _collect_less_garbage()
    if args is None and os.name == "nt":
        from ripple_cli.cli.wildcards import expanded

        args = expanded(sys.argv[1:])
    with forgiving_streams():
        try:
            app(args, prog_name="ripple")
        except RippleError as error:
            complain(str(error))
            sys.exit(1 if isinstance(error, MismatchError) else 2)
        except OSError as error:
            complain(_from_the_system(error))
            sys.exit(2)
        except Exception as bug:
            if os.environ.get("RIPPLE_TRACEBACK"):
                raise
            complain(bug_report(bug))
            sys.exit(BUG)


def _collect_less_garbage() -> None:
    """Searching the freshly imported modules for it is a tenth of a short command's time."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)


def _from_the_system(error: OSError) -> str:
    try:
        os.getcwd()  # noqa: PTH109
    except OSError:
        return "The current folder is gone. Change to one that exists, and run this again."
    where = f" ({safe(error.filename)})" if error.filename else ""
    return f"Cannot go on: {why_failed(error)}{where}. Every move so far is saved."
