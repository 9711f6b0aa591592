"""The traits of one hand, for a player who counts cards."""

from collections import Counter, defaultdict
from math import fsum

from ripple_cli.bots.grid.worth import average_card, block_prospects, column_points, places_of
from ripple_cli.engine.cards import Card
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import Row

Traits = dict[str, float]


class Odds:
    """What an unseen card is likely to be."""

    def __init__(self, rules: GridRules, unseen: Counter[Card]) -> None:
        self.rules, self.unit = rules, average_card(rules)
        total = unseen.total() or 1
        self.chance: dict[Card, float] = {card: unseen[card] / total for card in sorted(rules.deck)}
        # 1 for a rank that is as likely as any other, 0 for one that has all been seen.
        self.supply = {card: min(p * len(rules.deck), 2) for card, p in self.chance.items()}
        self.mean = fsum([p * rules.card_points[card] for card, p in self.chance.items()])
        self._columns: dict[tuple[Card | None, Card | None], float] = {}

    def column(self, top: Card | None, bottom: Card | None) -> float:
        """What a column is likely to score as it lies."""
        if (points := self._columns.get((top, bottom))) is None:
            if top and bottom:
                points = column_points(self.rules, top, bottom)
            elif known := top or bottom:
                points = fsum([p * self.column(known, card) for card, p in self.chance.items()])
            else:
                points = 2 * self.mean
            self._columns[top, bottom] = points
        return points


def expected_score(odds: Odds, hand: Row, final: bool) -> float:
    """What the hand is likely to score as it lies. A final one may hide a block's last card."""
    rules = odds.rules
    points = list(map(odds.column, hand[: rules.columns], hand[rules.columns :]))
    for card, places in places_of(hand).items():
        made, within_reach = block_prospects(rules, places)
        points.append(made)
        for gaps, block in within_reach if final else ():
            if gaps.bit_count() == 1 and hand[gaps.bit_length() - 1] is None:
                points.append(block * odds.chance[card])
    return fsum(points)


def prospects(odds: Odds, hand: Row) -> Traits:
    """The ways in which the hand could still improve."""
    unknown = hand.count(None)
    traits: Traits = defaultdict(float, unknown=odds.unit * unknown, playing=odds.unit)
    if unknown <= 2:
        traits[f"only {unknown} unknown"] = odds.unit
    _add_columns(traits, odds, hand)
    _add_blocks(traits, odds, hand)
    return traits


def unfinished(odds: Odds, hand: Row) -> Traits:
    """What a hand stands to lose if the round ends now."""
    rules = odds.rules
    columns = zip(hand[: rules.columns], hand[rules.columns :], strict=True)
    hopes = [
        min([block / gaps.bit_count() ** 2 for gaps, block in within_reach]) * odds.supply[card]
        for card, places in places_of(hand).items()
        if (within_reach := block_prospects(rules, places)[1])
    ]
    return {
        "unknown": odds.unit * hand.count(None),
        "points": sum([column_points(rules, *column) for column in columns]),
        "hopes": fsum(hopes),
    }


def _add_columns(traits: Traits, odds: Odds, hand: Row) -> None:
    points, supply, columns = odds.rules.card_points, odds.supply, odds.rules.columns
    worst = 0
    for top, bottom in zip(hand[:columns], hand[columns:], strict=True):
        if top and top == bottom:
            traits["pairs"] += odds.unit
        elif top and bottom:
            low, high = sorted((max(points[top], 0), max(points[bottom], 0)))
            traits["clashes"] += odds.unit
            traits["lower cards"] += low
            traits["higher cards"] += high
            traits["clashes by supply"] += (supply[top] + supply[bottom]) * (low + high) / 2
            worst = max(worst, high)
        elif lone := top or bottom:
            traits["lone cards"] += max(points[lone], 0)
            traits["lone cards by supply"] += max(points[lone], 0) * supply[lone]
            worst = max(worst, points[lone])
    traits["worst card"] = worst


def _add_blocks(traits: Traits, odds: Odds, hand: Row) -> None:
    rules, hopes = odds.rules, []
    for card, places in places_of(hand).items():
        made, within_reach = block_prospects(rules, places)
        if not within_reach and not made and rules.blocks:
            traits["scattered"] += odds.unit * (places.bit_count() - 1)
        best: dict[int, tuple[int, float, int]] = {}
        for gaps, block in within_reach:
            in_the_way = [old for at, old in enumerate(hand) if old and gaps >> at & 1]
            option = block, len(in_the_way), gaps
            best[gaps.bit_count()] = min(option, best.get(gaps.bit_count(), option))
        for short, (block, known, gaps) in best.items():
            kind = "column short" if gaps & gaps >> rules.columns else f"{short} short"
            hope = block * odds.supply[card]
            traits[kind] += block * (hope < 0)
            traits[f"{kind} by supply"] += hope
            traits[f"{kind} by supply twice"] += hope * odds.supply[card]
            traits[f"{kind}, unknown gaps"] += hope * (short - known)
            if short == 1 and (old := hand[gaps.bit_length() - 1]):
                traits["points in the gap"] += rules.card_points[old] * odds.supply[card]
            hopes.append(hope / (short * short))
    traits["lesser hopes"] = fsum(sorted(hopes)[1:])
