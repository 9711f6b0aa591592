"""A game told in sentences, for the prompt, the table, the replay and the page alike."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from ripple_cli.play.scene import Scene
from ripple_cli.ui.families.registry import voice_of
from ripple_cli.ui.kit.words import Names, sentence

CLAUSES_A_SENTENCE = 5


def tell(turn: Sequence[Scene], names: Names, *, briefly: bool = False) -> str:
    """Moves of one turn, or a deal."""
    first = turn[0]
    voice = voice_of(first.view.rules)
    if first.moved:
        return sentences(names[first.moved.seat - 1], voice.tell_turn(turn, names, briefly))
    remarks = [] if briefly else voice.tell_deal(first, names)
    return " ".join([*remarks, f"{names[first.view.to_play - 1]} starts."])


def sentences(name: str, clauses: Sequence[str]) -> str:
    """What one person did, with a full stop before the reader is out of breath."""
    parts = ceil(len(clauses) / CLAUSES_A_SENTENCE)
    ends = [ceil(len(clauses) * part / parts) for part in range(1, parts + 1)]
    return " ".join(
        sentence(f"Then {name}" if start else name, clauses[start:end])
        for start, end in pairwise([0, *ends])
    )


def tell_ending(scene: Scene, names: Names) -> str:
    """Why a round ended, from its last scene."""
    view = scene.view
    return f"Round {view.round} is over: {voice_of(view.rules).tell_ending(scene, names)}."
