"""The one scorer of a grid: the table, `score`, `verify`, sheets and bots all use it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct

from ripple_cli.engine.cards import Card
from ripple_cli.engine.events import UNKNOWN, Score
from ripple_cli.games.grid.settings import GridRules


class Part(Struct, frozen=True, gc=False):
    """One line of the arithmetic. A block's points come on top of its columns' own."""

    kind: Literal["cards", "pair", "block"]
    columns: tuple[int, ...]
    points: int


class HandScore(Score, frozen=True):
    cards: tuple[Card, ...]  # the top row, then the bottom row
    parts: tuple[Part, ...]


def score_cards(rules: GridRules, cards: Sequence[Card | None]) -> HandScore:
    """A hand's score, column by column and then block by block. Unknown cards count nothing."""
    columns = list(zip(cards[: rules.columns], cards[rules.columns :], strict=True))
    parts = [_column(rules, number, *column) for number, column in enumerate(columns, 1)]
    parts += _blocks(rules, [top if top == bottom else None for top, bottom in columns])
    labels = tuple([card or UNKNOWN for card in cards])
    return HandScore(sum([part.points for part in parts]), labels, tuple(parts))


def _column(rules: GridRules, number: int, top: Card | None, bottom: Card | None) -> Part:
    if top and top == bottom and rules.pair != "usual":
        return Part("pair", (number,), rules.pair)
    points = rules.card_points
    return Part("cards", (number,), (points[top] if top else 0) + (points[bottom] if bottom else 0))


def _blocks(rules: GridRules, pairs: list[Card | None]) -> Iterator[Part]:
    first = 1
    for rank, run in groupby(pairs):
        length = len(list(run))
        if rank and length in rules.blocks:
            yield Part("block", tuple(range(first, first + length)), rules.blocks[length])
        first += length
