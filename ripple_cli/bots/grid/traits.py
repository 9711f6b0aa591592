"""What a careful player notices about a hand: what it scores, and how it could yet improve.

Every amount is in points and comes from the rules' own scorer, so it follows any house rule.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from math import fsum, sqrt
from operator import itemgetter
from typing import NamedTuple

from ripple_cli.bots.lazy import Lazy
from ripple_cli.engine.cards import Card
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import Row

# A set of slots as one number, in which slot `at` is the bit `1 << at`. Such sets are quick to
# change and to look up: `a | b` joins two, `a & ~b` takes b from a, and `bit_count` sizes one.
Slots = int

FURTHEST = 3  # the most cards that a hope may lack


class Traits(NamedTuple):
    """A hand's traits, or those of a part of it. A count is in average cards."""

    points: float = 0  # as the cards lie, with an unknown one at the deck's mean
    unknown: float = 0  # a count of cards
    excess: float = 0  # what one draw for each unmatched card would save
    clashes: float = 0  # a count of the ranks that share a column with another
    lone: float = 0  # a count of the columns that lack one unknown card for a match
    # What would be saved by making a column a match, if it lacks ...
    one_unknown: float = 0
    two_unknown: float = 0
    one_wrong: float = 0
    two_wrong: float = 0
    # ... and by making the best block, row or scattered match of a rank, if it lacks ...
    one_short: float = 0
    column_short: float = 0
    two_short: float = 0
    other_ways: float = 0


class Hope(NamedTuple):
    """Slots in which more cards of one rank would save points."""

    gaps: Slots
    saving: float
    promise: float  # the saving, less the further off it is


class Column(NamedTuple):
    traits: Traits
    wants: dict[Card, float]  # roughly what one more card of a rank would save


class Rank(NamedTuple):
    """What the cards of one rank add to the traits of their columns."""

    traits: Traits
    want: float
    hopes: list[Hope]


class Hand(NamedTuple):
    traits: Traits
    places: dict[Card, Slots]  # of each rank that could gain by lying across columns
    wants: dict[Card, float]


class Appraiser:
    """Finds the traits of hands under one set of rules.

    A hand's traits are the sum of its columns' and its ranks', so a move changes few terms.
    """

    def __init__(self, rules: GridRules) -> None:
        self.rules = rules
        size, points = sum(rules.deck.values()), rules.card_points
        self.chances: dict[Card, float] = {card: n / size for card, n in rules.deck.items()}
        self.mean = self.expected(points.__getitem__)
        self.unit = max(self.expected(lambda card: abs(points[card])), 1)  # an average card
        self.excess = {card: self._above(points[card]) for card in points}
        self.spread = max(sqrt(self.expected(lambda card: (points[card] - self.mean) ** 2)), 1)
        self.faces: tuple[Card | None, ...] = (*rules.deck, None)
        # What a card saves a player who would otherwise draw one at random.
        bargains = {card: self.excess[card] + self.mean - points[card] for card in points}
        self.bargains: dict[Card | None, float] = {card: bargains[card] for card in points}
        self.bargains[None] = self.expected(bargains.__getitem__)
        self.mates = [_cards_in(slots) for slots in rules.layout.mates]
        self.goals = list(_goals(rules))
        # Blocks are the same for every rank, so where nothing else spans columns, one serves all.
        first, blocks_only = next(iter(points)), rules.matches == "columns"
        self.like = {card: first if blocks_only else card for card in points}
        self._nowhere = {} if blocks_only else dict.fromkeys(points, 0)
        self._column_scores = Lazy(self._column_score)
        self.columns = Lazy(self._column)
        self.ranks = Lazy(self._rank)
        self.hand = lru_cache(maxsize=256)(self._hand)

    def expected(self, amount: Callable[[Card], float]) -> float:
        return fsum([chance * amount(card) for card, chance in self.chances.items()])

    def _above(self, points: int) -> float:
        return self.expected(lambda card: max(points - self.rules.card_points[card], 0))

    def _hand(self, cards: Row) -> Hand:
        parts, wants, width = [], dict[Card, float](), self.rules.columns
        for top in range(width):
            traits, wanted = self.columns[cards[top::width]]
            parts.append(traits)
            wants |= wanted
        places = self._nowhere.copy()
        for at, card in enumerate(cards if self.goals else ()):
            if card:
                places[card] = places.get(card, 0) | 1 << at
        for card, slots in places.items():
            traits, want, _ = self.ranks[self.like[card], slots]
            if want:
                wants[card] = wants.get(card, 0) + want
            if want or traits.points:
                parts.append(traits)
        return Hand(Traits._make(map(fsum, zip(*parts, strict=True))), places, wants)

    def _column(self, column: Row) -> Column:
        rules, unit = self.rules, self.unit
        known, unknown = [card for card in column if card], column.count(None)
        points = self._column_scores[column] + unknown * self.mean
        traits = Traits(points, unknown * unit)
        if not known or len(set(column)) == 1:
            return Column(traits, {})
        traits = traits._replace(
            excess=fsum([self.excess[card] for card in known if known.count(card) == 1]),
            clashes=(len(set(known)) - 1) * unit,
        )
        if not rules.match_points or rules.matches == "anywhere":
            return Column(traits, {})
        gaps = rules.rows - max(map(known.count, known))
        ranks = [card for card in known if known.count(card) == rules.rows - gaps]
        savings = {card: max(points - rules.match_points[card], 0) for card in ranks}
        kind = f"{'one' if gaps == 1 else 'two'}_{'unknown' if gaps == unknown else 'wrong'}"
        lone = unit if kind == "one_unknown" else 0
        wants = {card: saving / gaps**2 for card, saving in savings.items()}
        return Column(traits._replace(lone=lone, **{kind: max(savings.values())}), wants)

    def _column_score(self, column: Row) -> int:
        if self.rules.matches == "anywhere":
            return sum([self.rules.card_points[card] for card in column if card])
        hand: list[Card | None] = [None] * self.rules.size
        hand[:: self.rules.columns] = column
        return score_cards(self.rules, hand).score

    def _rank(self, key: tuple[Card, Slots]) -> Rank:
        card, slots = key
        made, hopes = self._across(card, slots), []
        for goal in self.goals:
            gaps = goal & ~slots
            if slots and 0 < gaps.bit_count() <= FURTHEST:
                saving: float = made - self._across(card, slots | gaps)
                if saving and self.rules.matches != "columns":
                    # The cards that come in score too, in place of average ones.
                    saving += gaps.bit_count() * (self.mean - self.rules.card_points[card])
                if saving > 0:
                    hopes.append(Hope(gaps, saving, saving / gaps.bit_count() ** 2))
        hopes.sort(key=lambda hope: -hope.promise)
        near = [hope for hope in hopes if hope.gaps.bit_count() < FURTHEST]
        if not near:
            return Rank(Traits(made), 0, hopes)
        best, width = near[0], self.rules.columns
        columns = {at % width for at in range(self.rules.size) if best.gaps & 1 << at}
        kind = "one" if best.gaps.bit_count() == 1 else "column" if len(columns) == 1 else "two"
        others = near[1].promise if near[1:] else 0
        traits = Traits(made, other_ways=others, **{f"{kind}_short": best.saving})
        return Rank(traits, best.promise, hopes)

    def _across(self, card: Card, slots: Slots) -> int:
        """What the cards of one rank score together, beyond what each column does alone."""
        width = self.rules.columns
        hand = tuple([card if slots >> at & 1 else None for at in range(self.rules.size)])
        alone = sum([self._column_scores[hand[top::width]] for top in range(width)])
        return score_cards(self.rules, hand).score - alone


appraiser_for = lru_cache(maxsize=8)(Appraiser)


def slots_of(indices: Iterable[int]) -> Slots:
    return sum([1 << at for at in indices])


def with_card(cards: Row, at: int, card: Card) -> Row:
    return (*cards[:at], card, *cards[at + 1 :])


def _cards_in(slots: tuple[int, ...]) -> Callable[[Row], Row]:
    first, *others = slots
    return itemgetter(*slots) if others else itemgetter(slice(first, first + 1))


def _goals(rules: GridRules) -> Iterator[Slots]:
    """The slots, across columns, that it may pay to fill with one rank."""
    columns = list(map(slots_of, rules.layout.columns))
    for length in rules.blocks:
        if rules.blocks_touch:
            yield from (sum(columns[at : at + length]) for at in range(len(columns) - length + 1))
        else:
            yield from map(sum, combinations(columns, length))
    if rules.matches == "lines":
        yield from map(slots_of, rules.layout.rows)
    elif rules.matches == "anywhere":
        yield from (1 << at for at in range(rules.size))
