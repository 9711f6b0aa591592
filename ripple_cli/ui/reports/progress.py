"""A progress bar on standard error, drawn only where that is a terminal."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ripple_cli.support.terminal import can_redraw

SECONDS_A_FRAME = 0.2

Progress = Callable[[int, int], None]  # how much is done, and of how much


@contextmanager
def waiting_screen(title: str, words: str) -> Iterator[None]:
    """Between two full screens, these words stand over the bar in place of the shell's old text."""
    from rich.console import Console

    console = Console(stderr=True, markup=False, highlight=False)
    with console.screen():
        console.print(f"\n{title}\n", style="bold")
        console.print(f"{words}\n")
        yield


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    if not can_redraw():
        yield lambda done, total: None
        return
    from rich import progress as rich
    from rich.console import Console

    # No thread of its own redraws the bar, because worker processes may be forked under it.
    with rich.Progress(
        rich.TextColumn(label, markup=False),
        rich.BarColumn(),
        rich.TaskProgressColumn(),
        rich.TimeRemainingColumn(compact=True),
        rich.TextColumn("Ctrl-C stops"),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task, drawn = bar.add_task(label), 0.0

        def show(done: int, total: int) -> None:
            nonlocal drawn
            if time.monotonic() - drawn >= SECONDS_A_FRAME:
                bar.update(task, completed=done, total=total, refresh=True)
                drawn = time.monotonic()

        yield show
