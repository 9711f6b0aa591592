"""A grid score's arithmetic, column by column."""

from collections.abc import Iterator

from ripple_cli.engine.cards import Card
from ripple_cli.engine.events import UNKNOWN, Score
from ripple_cli.games.grid.scoring import HandScore, Part
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.ui.kit.words import spoken


def items(hand: HandScore, rules: GridRules) -> Iterator[tuple[str, str, int]]:
    """For each line of the sum: which columns, what lies there, and the points."""
    in_blocks = {column for part in hand.parts if part.kind == "block" for column in part.columns}
    for part in sorted(hand.parts, key=lambda part: part.columns[-1]):
        first, last = part.columns[0], part.columns[-1]
        if part.kind == "block":
            yield f"Columns {first}-{last}", _what(part, hand, rules), part.points
        elif part.points or first not in in_blocks:
            yield f"Column {first}", _what(part, hand, rules), part.points


def draw_score(hand: Score, rules: GridRules) -> list[str]:
    if not isinstance(hand, HandScore):
        return []
    rows = {"top": hand.cards[: rules.columns], "bottom": hand.cards[rules.columns :]}
    lines = [f"{name:<7}" + "".join(f"{card:>4}" for card in row) for name, row in rows.items()]
    sums = [*items(hand, rules), ("Total", "", hand.score)]
    width = max(len(what) for _, what, _ in sums)
    return lines + [f"{where:<14}{what:<{width}}{points:>6}" for where, what, points in sums]


def say_score(hand: Score, rules: GridRules) -> list[str]:
    if not isinstance(hand, HandScore):
        return []
    return [
        f"{where.replace('-', ' to ')}, {what}: {points}."
        for where, what, points in items(hand, rules)
    ]


def column_in_words(hand: HandScore, rules: GridRules, part: Part) -> str:
    """`pair of 4s`, `block of kings`, or `4 over hidden`."""
    top, bottom = _column(part, hand, rules)
    if part.kind == "cards":
        return f"{spoken(top)} over {spoken(bottom)}"
    return f"{part.kind} of {spoken(top)}s"


def _what(part: Part, hand: HandScore, rules: GridRules) -> str:
    if part.kind != "cards":
        return column_in_words(hand, rules, part)
    return " and ".join(_card(card, rules) for card in _column(part, hand, rules))


def _card(card: Card, rules: GridRules) -> str:
    if card == UNKNOWN or str(points := rules.card_points[card]) == card:
        return spoken(card)
    return f"{spoken(card)} ({points or 'free'})"


def _column(part: Part, hand: HandScore, rules: GridRules) -> tuple[Card, Card]:
    at = part.columns[0] - 1
    return hand.cards[at], hand.cards[at + rules.columns]
