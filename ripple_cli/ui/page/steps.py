"""Every step of a replay, drawn, and packed so that whatever repeats is stored once."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ripple_cli.replay import Replay
from ripple_cli.ui.page.boxes import Box, box
from ripple_cli.ui.page.families import PAINTERS
from ripple_cli.ui.replay_words import fault_mark, place, story
from ripple_cli.ui.story import tell_ending

# A turn's sentence grows by a clause a move, so its clauses are shared and not the whole.
_CLAUSE_START = re.compile(r"(?<=, )(?=[a-z])|(?= of \d+$)")


class Picture(NamedTuple):
    words: Box
    table: Box


def picture(replay: Replay, index: int, watcher: int) -> Picture:
    header, step, scene = replay.header, replay.steps[index], replay.scene(index, watcher)
    words = box(
        "words",
        box("place", *_CLAUSE_START.split(place(replay, index))),
        box("story", *_CLAUSE_START.split(story(replay, index, watcher))),
        *_notices(replay, index, watcher),
    )
    return Picture(words, PAINTERS[header.rules.family].table(scene, header.names, step.seat))


def packed(replay: Replay, watcher: int, isolate: Callable[[str], str]) -> dict[str, object]:
    """All that page.js is given: the pieces, two of them for each step, and where to stop."""
    pieces = _Pieces(isolate)
    steps = [
        [pieces.number(part) for part in picture(replay, index, watcher)]
        for index in range(len(replay.steps))
    ]
    return {
        "pieces": pieces.stored,
        "steps": steps,
        "turns": [index for index, step in enumerate(replay.steps) if step.ends_turn],
        "rounds": replay.timeline.round_starts,
    }


def _notices(replay: Replay, index: int, watcher: int) -> Iterator[Box]:
    names = replay.header.names
    if scored := replay.steps[index].scored:
        scores = ", ".join(f"{n} {s}" for n, s in zip(names, scored.scores, strict=True))
        yield box("notice", f"{tell_ending(replay.scene(index, watcher), names)} Scores: {scores}.")
    if index == replay.fault_step:
        yield box("notice fault", fault_mark(replay))


class _Pieces:
    """A piece is a text, or the numbers of earlier pieces: a box's style, then its contents."""

    def __init__(self, isolate: Callable[[str], str]) -> None:
        self.stored: list[str | list[int]] = []
        self._numbers: dict[Box | str, int] = {}
        self._isolate = isolate

    def number(self, piece: Box | str) -> int:
        if (known := self._numbers.get(piece)) is not None:
            return known
        if isinstance(piece, str):
            self.stored.append(self._isolate(piece))
        else:
            self.stored.append([self.number(part) for part in (piece.style, *piece.contents)])
        return self._numbers.setdefault(piece, len(self.stored) - 1)
