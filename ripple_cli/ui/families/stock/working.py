"""A stock score's arithmetic."""

from collections.abc import Iterator

from ripple_cli.games.stock.scoring import StockScore
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.support.text import count


def items(score: StockScore, rules: StockRules) -> Iterator[tuple[str, int]]:
    """For each line of the sum: what it is for, and the points."""
    for part in score.parts:
        if part.kind == "opponents_cards":
            cards = count(part.count, "card")
            yield f"{cards} left to opponents, at {rules.card_points} each", part.points
        elif part.kind == "blocked_win":
            yield "Fewest stock cards in a blocked round", part.points
        elif part.points:
            yield "Winning the round", part.points


def left(score: StockScore) -> str:
    return f"{count(score.left, 'stock card')} left"


def draw_score(score: StockScore, rules: StockRules) -> list[str]:
    return [left(score), *(f"{what:<42}{points:>6}" for what, points in items(score, rules))]


def say_score(score: StockScore, rules: StockRules) -> list[str]:
    return [f"{left(score)}.", *(f"{what}: {points}." for what, points in items(score, rules))]
