"""What a careful player expects a hand to score, once there has been time to improve it."""

from functools import lru_cache
from itertools import product

from ripple_cli.bots.grid.weights import Weights
from ripple_cli.engine.cards import Card
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import Row


class Appraiser:
    """Values hands with some turns left, or with none. None stands for an average card."""

    def __init__(self, rules: GridRules, weights: Weights, turns_left: int) -> None:
        self._rules, self._weights = rules, weights
        self._hope = turns_left / (turns_left + weights.half_time)
        self.mean = mean_points(rules)
        self.unit = average_card(rules)
        faces: tuple[Card | None, ...] = (None, *rules.deck)
        self._columns = {pair: self._column(*pair) for pair in product(faces, faces)}
        points = rules.card_points
        self._middling_first = sorted(points, key=lambda c: (abs(points[c] - self.mean), c))
        self._blocks = lru_cache(maxsize=None)(self._block)
        self.gains = lru_cache(maxsize=2048)(self._gains)

    def ordinary_card(self, hand: Row) -> Card | None:
        """A card of about average points that matches nothing in the hand, if the deck has one."""
        return next((card for card in self._middling_first if card not in hand), None)

    def _gains(self, hand: Row, card: Card | None) -> tuple[float, ...]:
        """How many points the hand would be better for having this card in each slot."""
        columns, blocks, opposite = self._columns, self._blocks, self._rules.layout.opposite
        gains = [
            columns[old, hand[other]] - columns[card, hand[other]]
            for old, other in zip(hand, opposite, strict=True)
        ]
        if self._rules.blocks:
            places = places_of(hand)
            own = places.get(card, 0) if card else 0
            for at, old in enumerate(hand):
                if own and old != card:
                    gains[at] += blocks(own) - blocks(own | 1 << at)
                if old and old != card:
                    gains[at] += blocks(places[old]) - blocks(places[old] ^ 1 << at)
        return tuple(gains)

    def _column(self, top: Card | None, bottom: Card | None) -> float:
        unknown = (top, bottom).count(None)
        points = column_points(self._rules, top, bottom)
        expected = points + unknown * self.mean
        if unknown:
            return expected - max(points, 0) * self._weights.lone * self._hope
        return expected + (top != bottom) * self._weights.clash * self.unit * self._hope

    def _block(self, places: int) -> float:
        """The blocks that one rank makes in these places, and a share of the best it could."""
        shares = {1: self._weights.one_short, 2: self._weights.two_short}
        made, within_reach = block_prospects(self._rules, places)
        best = min([shares[gaps.bit_count()] * points for gaps, points in within_reach], default=0)
        return made + best * self._hope


appraiser = lru_cache(maxsize=32)(Appraiser)


@lru_cache(maxsize=256)
def places_of(hand: Row) -> dict[Card, int]:
    """For each rank in the hand, its slots as the bits of a number."""
    places: dict[Card, int] = {}
    for at, card in enumerate(hand):
        if card:
            places[card] = places.get(card, 0) | 1 << at
    return places


@lru_cache(maxsize=4096)
def column_points(rules: GridRules, top: Card | None, bottom: Card | None) -> int:
    hand: list[Card | None] = [None] * len(rules.layout.slots)
    hand[0], hand[rules.columns] = top, bottom
    return score_cards(rules, hand).score


@lru_cache(maxsize=8192)
def block_prospects(rules: GridRules, places: int) -> tuple[int, tuple[tuple[int, int], ...]]:
    """What one rank's blocks score, and the gaps and points of each that is a card or two away."""
    made = _block_points(rules, places)
    within_reach = []
    for length in sorted(rules.blocks):
        for first in range(rules.columns - length + 1):
            row = (1 << length) - 1 << first
            gaps = (row | row << rules.columns) & ~places
            if 0 < gaps.bit_count() <= 2:
                within_reach.append((gaps, _block_points(rules, places | gaps) - made))
    return made, tuple((gaps, points) for gaps, points in within_reach if points < 0)


def _block_points(rules: GridRules, places: int) -> int:
    rank = next(iter(rules.deck))
    hand = [rank if places >> at & 1 else None for at in range(len(rules.layout.slots))]
    return sum(part.points for part in score_cards(rules, hand).parts if part.kind == "block")


def mean_points(rules: GridRules) -> float:
    points = sum(rules.card_points[card] * copies for card, copies in rules.deck.items())
    return points / sum(rules.deck.values())


def average_card(rules: GridRules) -> float:
    """The size of a card's points, whatever their sign, and never less than 1."""
    points = sum(abs(rules.card_points[card]) * copies for card, copies in rules.deck.items())
    return max(points / sum(rules.deck.values()), 1)
