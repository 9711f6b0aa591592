"""What a family must supply to be told, typed and drawn at a line prompt."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ripple_cli.errors import RippleError
from ripple_cli.timeline import Scene
from ripple_cli.ui.words import Names

if TYPE_CHECKING:
    from rich.text import Text


class NotUnderstoodError(RippleError):
    """Typed words that name no move, or more than one."""


class Voice(Struct, frozen=True, kw_only=True):
    """The view, rules and score that each function takes are those of its own family."""

    # Whether people at one keyboard have cards to keep from each other.
    has_secrets: Callable[[Any], bool]
    # A turn's clauses, in full or briefly, and remarks on a deal and on how a round ended.
    tell_turn: Callable[[Sequence[Scene], Names, bool], list[str]]
    tell_deal: Callable[[Scene, Names], list[str]]
    tell_ending: Callable[[Scene, Names], str]
    # Takes the first move off a list of typed words, and gives its canonical text.
    read_move: Callable[[list[str], Any, Names], str]
    # What the player can do now, and how moves are typed.
    options: Callable[[Any, Names], str]
    typing_help: Callable[[Any], list[tuple[str, str]]]
    # The whole table, or one seat's part of it.
    draw: Callable[[Any, Names, int | None], Iterator["Text"]]
    say: Callable[[Any, Names, int | None], Iterator[str]]
    draw_score: Callable[[Any, Any], list[str]]
    say_score: Callable[[Any, Any], list[str]]
    # How to play: headings, each with its sentences.
    explain: Callable[[Any], dict[str, list[str]]]
