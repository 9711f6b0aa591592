"""A whole window: a bar, the table, the latest turns, a prompt and the keys."""

from collections.abc import Sequence
from typing import NamedTuple

from ripple_cli.ui.families.registry import board_of
from ripple_cli.ui.kit import palette
from ripple_cli.ui.kit.board import Shown
from ripple_cli.ui.kit.picture import (
    Picture,
    Run,
    above,
    beside,
    blank,
    first_that_fits,
    line,
    paragraph,
    text,
)

SMALLEST = (80, 24)


class Told(NamedTuple):
    """A turn's sentence, and a shorter one for when room is scarce."""

    fully: str
    briefly: str


class Frame(NamedTuple):
    title: str
    status: str
    shown: Shown
    turns: Sequence[Told]
    prompt: str
    prompt_style: str
    keys: Sequence[tuple[str, str]]
    prompt_rows: int = 1  # kept free, so that the table does not jump as the prompt changes

    def draw(self, width: int, height: int) -> Picture:
        view = self.shown.scene.view
        # Room for every rival's turn, and at a small table for the front seat's own too.
        turn_rows = view.players - (view.players > 5)
        room = height - 2 - self.prompt_rows - turn_rows
        table = first_that_fits(board_of(view.rules).pictures(self.shown, width), width, room)
        if table.width > width or table.height > room:
            return too_small(max(table.width, width), max(height + table.height - room, height))
        prompt = paragraph(self.prompt, width - 2, self.prompt_style)
        prompt = above(blank(self.prompt_rows - prompt.height), prompt)
        spare = height - 2 - prompt.height - table.height
        turns = _turns(self.turns, width - 2, min(spare, turn_rows + 3))
        air = max(spare - turn_rows - 1, 0) // 2
        air = min(air, spare - turns.height)
        return above(
            bar(self.title, self.status, width),
            blank(air),
            table.widened(width, "centre"),
            blank(spare - air - turns.height),
            beside(blank(1, 1), above(turns, prompt)),
            key_bar(self.keys, width),
        )


def bar(title: str, status: str, width: int) -> Picture:
    right = text(f" {status} ", palette.BAR, width // 2)
    left = text(f" {title}", palette.TITLE, width - right.width)
    return beside(left.widened(width - right.width, style=palette.BAR), right)


def key_bar(keys: Sequence[tuple[str, str]], width: int) -> Picture:
    """A click on a key's name is a press of it."""
    runs: list[Run] = []
    for key, meaning in keys:
        spot = f"key:{key}"
        more = [Run(f" {key}", palette.TITLE, spot), Run(f" {meaning} ", palette.BAR, spot)]
        if line(*runs, *more).width <= width:
            runs += more
    return line(*runs).widened(width, style=palette.BAR)


def too_small(width: int, height: int) -> Picture:
    return above(
        text("This window is too small.", palette.WARNING),
        text(f"Make it {width} x {height} or more,"),
        text("or press q and use --plain."),
    )


def _turns(turns: Sequence[Told], width: int, height: int) -> Picture:
    """The sentences in full if they fit; otherwise one line each, for the latest ones."""
    styles = [palette.QUIET] * (len(turns) - 1) + [""]
    told = list(zip(turns, styles, strict=True))
    full = above(*(paragraph(turn.fully, width, style, indent=2) for turn, style in told))
    if full.height <= height:
        return full
    lines = (
        text(turn.fully if text(turn.fully).width <= width else turn.briefly, style, width)
        for turn, style in told[max(len(told) - height, 0) :]
    )
    return above(*lines)
