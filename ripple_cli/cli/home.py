"""Bare `ripple`."""

from itertools import islice
from pathlib import Path

from ripple_cli.cli import sitting
from ripple_cli.play.shelf import files_here, unfinished_among
from ripple_cli.ui.screen.start import StartApp


def stay_home() -> None:
    choice = StartApp(list(islice(unfinished_among(files_here()), 3))).run()
    if isinstance(choice, Path):
        sitting.resume(choice, plain=False)
    elif choice:
        sitting.learn("ripple", plain=False)
