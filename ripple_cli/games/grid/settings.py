"""The settings of a grid game."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from ripple_cli.engine.cards import Card, Label, in_order
from ripple_cli.engine.frozen import FrozenDict
from ripple_cli.engine.rules import Flaw, Points, Rules
from ripple_cli.games.grid.layout import Layout, layout_of
from ripple_cli.support.text import listed

MOST_COLUMNS = 8


class GridRules(Rules, frozen=True, kw_only=True, tag="grid"):
    family = "grid"
    lowest_wins = True

    columns: Annotated[
        int, Meta(ge=1, le=MOST_COLUMNS, description="Each player has two rows of this many cards.")
    ]
    flips: Annotated[
        Annotated[int, Meta(ge=0, le=2 * MOST_COLUMNS)] | Literal["column"],
        Meta(description="Cards that each player flips before play, or a column in their turn."),
    ]
    peek: Annotated[bool, Meta(description="Players see their own bottom row, privately.")]
    discard_piles: Annotated[
        Literal["personal", "shared"], Meta(description="A discard pile each, or one for all.")
    ]
    taken_discard: Annotated[
        Literal["must_swap", "may_discard"],
        Meta(description="What a player may do with a card taken from a discard pile."),
    ]
    swaps: Annotated[
        Literal["face_up", "face_down"], Meta(description="How a swapped-in card lies.")
    ]
    flip_after_discard: Annotated[
        bool, Meta(description="A player who discards instead of swapping must flip a card.")
    ]
    ripple: Annotated[
        Literal["anywhere", "column", "none"],
        Meta(description="Where an uncovered card that matches a face-up one may go."),
    ]
    ripple_after: Annotated[
        Literal["any_swap", "pair"], Meta(description="Which swaps can start a ripple.")
    ]
    points: Annotated[
        dict[Label, Points], Meta(description="What cards score, where not the number shown.")
    ]
    pair: Annotated[
        Points | Literal["usual"],
        Meta(description="What a column of one rank scores; usual counts its cards as any others."),
    ]
    blocks: Annotated[
        dict[Annotated[int, Meta(ge=2, le=MOST_COLUMNS)], Points],
        Meta(description="What touching pairs of one rank add, by the number of columns."),
    ]
    round_end: Annotated[
        Literal["last_turns", "at_once", "knock"],
        Meta(description="Going out gives the others a turn, or not; knock also allows a knock."),
    ]

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.columns)

    @cached_property
    def card_points(self) -> dict[Card, int]:
        """What each card of the deck scores on its own."""
        return FrozenDict(
            (card, self.points[card] if card in self.points else int(card)) for card in self.deck
        )

    @cached_property
    def free_cards(self) -> tuple[Card, ...]:
        return in_order(card for card, points in self.card_points.items() if points == 0)

    def cards_needed(self, players: int) -> int:
        # Every pile keeps its top card in a reshuffle, and one more must be left to draw.
        piles = players if self.discard_piles == "personal" else 1
        return 2 * self.columns * players + piles + 1

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if isinstance(self.flips, int) and self.flips > 2 * self.columns:
            yield Flaw(
                f"players cannot flip {self.flips} of their {2 * self.columns} cards; lower flips",
                ("flips", "columns"),
            )
        if self.swaps == "face_down" and self.ripple != "none":
            yield Flaw(
                "a ripple needs face-up cards; set ripple: none, or swaps: face_up",
                ("swaps", "ripple"),
            )
        if self.swaps == "face_down" and self.round_end != "knock":
            yield Flaw(
                "swaps that stay face down bring nobody closer to going out; "
                "set round_end: knock, or swaps: face_up",
                ("swaps", "round_end"),
            )
        if strangers := in_order(self.points.keys() - self.deck.keys()):
            yield Flaw(
                f"the deck has no {listed(strangers, 'or')}; add it there, or drop it from points",
                ("points", "deck"),
            )
        unscored = [card for card in self.deck.keys() - self.points.keys() if not card.isdigit()]
        if unscored:
            yield Flaw(
                f"no points are given for {listed(in_order(unscored))}; add them to points",
                ("deck", "points"),
            )
        elif self.end.reach and not any(map(self._can_reach, self.end.reach)):
            yield Flaw(
                "no total can ever move towards that target; change reach, or end by rounds",
                ("end", "points", "pair", "blocks", "deck"),
            )

    def _can_reach(self, target: int) -> bool:
        pair = 0 if self.pair == "usual" else self.pair
        blocks = [points for length, points in self.blocks.items() if length <= self.columns]
        ways_to_score = (*self.card_points.values(), *blocks, pair)
        return target == 0 or any(points * target > 0 for points in ways_to_score)
