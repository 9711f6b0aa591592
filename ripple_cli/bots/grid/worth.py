"""What a careful player expects a hand to score, once there has been time to improve it."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ripple_cli.engine.cards import Card
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import Row


class Weights(NamedTuple):
    """Shares of points, so that they carry over to other decks and other scores."""

    # How much of a card's cost a player with plenty of time expects to shed.
    unknown: float = 0.45
    lone: float = 0.5  # a card whose partner is unknown
    higher: float = 0.4  # of an unmatched column
    lower: float = 0.15
    # How much of a block is counted while it is short of one, two or three cards.
    one_short: float = 0.45
    two_short: float = 0.12
    three_short: float = 0.02
    # The rest are in average cards.
    clash: float = 0.1  # the cost of closing a column with two ranks
    ripple: float = 0.2  # the worth of a chance to ripple
    draw: float = 0.4  # what a discard must gain to be better than a draw
    going_out: float = 0.0
    # Half of these hopes are gone when some player has this many cards face down.
    half_time: float = 1.0


WEIGHTS = Weights()


class Appraiser:
    """Values hands under some rules. `time` runs from 0, on a last turn, towards 1."""

    def __init__(self, rules: GridRules, weights: Weights, time: float) -> None:
        self._rules, self._weights, self._time = rules, weights, time
        self.mean = mean_points(rules)
        self.unit = spread_of_points(rules)
        faces: tuple[Card | None, ...] = (None, *rules.deck)
        self._columns = {pair: self._column(*pair) for pair in product(faces, faces)}
        self._blocks: dict[int, float] = {0: 0.0}
        self.gains = lru_cache(maxsize=4096)(self._gains)

    def _gains(self, hand: Row, card: Card) -> tuple[float, ...]:
        """How many points the hand would be better for having this card in each slot."""
        columns, blocks, opposite = self._columns, self._block, self._rules.layout.opposite
        gains = [
            columns[old, hand[other]] - columns[card, hand[other]]
            for old, other in zip(hand, opposite, strict=True)
        ]
        if self._rules.blocks:
            places = places_of(hand)
            own = places.get(card, 0)
            before = blocks(own)
            for at, old in enumerate(hand):
                if old != card:
                    gains[at] += before - blocks(own | 1 << at)
                    if old:
                        gains[at] += blocks(places[old]) - blocks(places[old] ^ 1 << at)
        return tuple(gains)

    def _column(self, top: Card | None, bottom: Card | None) -> float:
        rules, weights = self._rules, self._weights
        if top and top == bottom and rules.pair != "usual":
            return rules.pair
        known = sorted(rules.card_points[card] for card in (top, bottom) if card)
        unknown = self._after(self.mean, weights.unknown)
        if not known:
            return 2 * unknown
        if len(known) == 1:
            return self._after(known[0], weights.lone) + unknown
        clash = weights.clash * self.unit * self._time * (rules.pair != "usual")
        return self._after(known[0], weights.lower) + self._after(known[1], weights.higher) + clash

    def _after(self, points: float, shed: float) -> float:
        return points - max(points, 0) * shed * self._time

    def _block(self, places: int) -> float:
        """The blocks that one rank makes in these places, and a share of the best it could."""
        if (worth := self._blocks.get(places)) is None:
            weights = self._weights
            shares = weights.one_short, weights.two_short, weights.three_short
            made, within_reach = block_prospects(self._rules, places)
            hope = min([shares[short - 1] * points for short, points in within_reach], default=0)
            worth = self._blocks[places] = made + hope * self._time
        return worth


appraiser = lru_cache(maxsize=32)(Appraiser)


def places_of(hand: Row) -> dict[Card, int]:
    """For each rank in the hand, its slots as the bits of a number."""
    places: dict[Card, int] = {}
    for at, card in enumerate(hand):
        if card:
            places[card] = places.get(card, 0) | 1 << at
    return places


@lru_cache(maxsize=8192)
def block_prospects(rules: GridRules, places: int) -> tuple[int, tuple[tuple[int, int], ...]]:
    """What one rank's blocks score, and (cards short, points) for each better one within reach."""
    made = _block_points(rules, places)
    within_reach = []
    for length in rules.blocks:
        for first in range(rules.columns - length + 1):
            row = (1 << length) - 1 << first
            wanted = places | row | row << rules.columns
            short = (wanted ^ places).bit_count()
            if 0 < short <= 3 and (points := _block_points(rules, wanted) - made) < 0:
                within_reach.append((short, points))
    return made, tuple(within_reach)


def _block_points(rules: GridRules, places: int) -> int:
    rank = next(iter(rules.deck))
    hand = [rank if places >> at & 1 else None for at in range(2 * rules.columns)]
    return sum(part.points for part in score_cards(rules, hand).parts if part.kind == "block")


def mean_points(rules: GridRules) -> float:
    points = sum(rules.card_points[card] * copies for card, copies in rules.deck.items())
    return points / sum(rules.deck.values())


def spread_of_points(rules: GridRules) -> float:
    """The size of an average card, whatever its sign, and never nothing."""
    points = sum(abs(rules.card_points[card]) * copies for card, copies in rules.deck.items())
    return max(points / sum(rules.deck.values()), 1)
