"""A game told in sentences, for the prompt, the table, the replay and the page alike."""

from collections.abc import Sequence

from ripple_cli.engine.events import Moved
from ripple_cli.play.scene import Scene
from ripple_cli.ui.families.registry import voice_of
from ripple_cli.ui.kit.words import Names, sentence


def tell(turn: Sequence[Scene], names: Names, *, briefly: bool = False) -> str:
    """A turn so far, as one sentence; or a deal."""
    view = turn[-1].view
    voice = voice_of(view.rules)
    moved = next(turn[0].each(Moved), None)
    if moved is None:
        return " ".join(
            [*voice.tell_deal(turn[0], names) * (not briefly), f"{names[view.to_play - 1]} starts."]
        )
    return sentence(names[moved.seat - 1], voice.tell_turn(turn, names, briefly))


def tell_ending(scene: Scene, names: Names) -> str:
    """Why a round ended, from its last scene."""
    view = scene.view
    return f"Round {view.round} is over: {voice_of(view.rules).tell_ending(scene, names)}."
