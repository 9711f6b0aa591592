"""The `ripple` command. Each command imports its work only when it runs, to start quickly."""

import sys
from collections.abc import Sequence

from ripple_cli.cli.app import app
from ripple_cli.support.errors import MismatchError, RippleError
from ripple_cli.support.terminal import complain, forgiving_streams


def main(args: Sequence[str] | None = None) -> None:
    with forgiving_streams():
        try:
            app(args, prog_name="ripple")
        except RippleError as error:
            complain(str(error))
            sys.exit(1 if isinstance(error, MismatchError) else 2)
