"""Every step of a replay, drawn, and packed so that whatever repeats is stored once."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ripple_cli.play.replay import Replay
from ripple_cli.ui.families.registry import painter_of
from ripple_cli.ui.kit.boxes import Box, box
from ripple_cli.ui.text.replay_words import fault_mark, place, story
from ripple_cli.ui.text.story import tell_ending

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
    return Picture(words, painter_of(header.rules).table(scene, header.names, step.seat))


def packed(replay: Replay, watcher: int, isolate: Callable[[str], str]) -> dict[str, object]:
    """All that page.js is given: the words and the table of each step, and where to stop."""
    packer = _Packer(isolate)
    steps = [
        [packer.pack(part) for part in picture(replay, index, watcher)]
        for index in range(len(replay.steps))
    ]
    return {
        "steps": steps,
        "turns": [index for index, step in enumerate(replay.steps) if step.ends_turn],
        "rounds": replay.timeline.round_starts,
    }


def _notices(replay: Replay, index: int, watcher: int) -> Iterator[Box]:
    names = replay.header.names
    if index == replay.fault_step:
        yield box("notice fault", fault_mark(replay))
    if scored := replay.steps[index].scored:
        scores = ", ".join(f"{n}\u00a0{s}" for n, s in zip(names, scored.scores, strict=True))
        yield box("notice", f"{tell_ending(replay.scene(index, watcher), names)} Scores: {scores}.")


class _Packer:
    """Writes a piece out when it first comes, and after that gives only its number.

    A piece is a text, or a box as a list: its style, and then its contents.
    """

    def __init__(self, isolate: Callable[[str], str]) -> None:
        self._numbers: dict[Box | str, int] = {}
        self._isolate = isolate

    def pack(self, piece: Box | str) -> object:
        if (known := self._numbers.get(piece)) is not None:
            return known
        self._numbers[piece] = len(self._numbers)
        if isinstance(piece, str):
            return self._isolate(piece)
        return [self.pack(part) for part in (piece.style, *piece.contents)]
