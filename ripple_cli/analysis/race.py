"""What moves are worth in a stock game, judged a few turns on.

Playing to the end gives only a win or a loss, at the price of hundreds of moves. The race as it
stands a few turns later tells far more for the time spent.
"""

from collections.abc import Iterable, Sequence
from math import exp, sqrt

from ripple_cli.bots.normal import careful_move
from ripple_cli.bots.rollouts import result_of
from ripple_cli.engine.moves import Move
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.play.game import Game
from ripple_cli.play.view import AnyView, StockView

TURNS_AHEAD = 2  # for each seat

# Fitted by logistic regression to who won rounds between `normal` bots.
STEEPNESS = 1.8
LAST_CARD = 1.3  # what finishing costs, in stock cards
WILD = 0.75  # what a wild card within reach saves


def chances(
    view: AnyView, moves: Sequence[Move], deals: Iterable[int], seed: str
) -> dict[Move, list[float]]:
    """For each move, the seat's chance of winning the round in each deal, as `outcomes` gives."""
    found: dict[Move, list[float]] = {move: [] for move in moves}
    for deal in deals:
        for move in moves:
            game = view.sample(f"{deal}/{seed}")
            game.play(move)
            found[move].append(_a_few_turns_on(game, view))
    return found


def _a_few_turns_on(game: Game, view: AnyView) -> float:
    horizon = view.turns + TURNS_AHEAD * view.players
    while not game.over and game.round == view.round:
        now = game.view(game.seat)
        if now.turns >= horizon:
            return winning_chance(game, view.seat)
        game.play(careful_move(now))
    return result_of(view, game)


def winning_chance(game: Game, seat: int) -> float:
    """A lead of so many cards counts for more as the stocks run down, hence the square root."""
    views = [game.view(each) for each in game.totals]
    rules = views[0].rules
    to_go = {view.seat: _cards_to_go(view, rules) for view in views}
    sides = {each: sum(to_go[member] for member in rules.side(each, len(views))) for each in to_go}
    odds = {each: exp(-STEEPNESS * sqrt(max(left + LAST_CARD, 0))) for each, left in sides.items()}
    return odds[seat] * len(rules.side(seat, len(views))) / sum(odds.values())


def _cards_to_go(view: StockView, rules: StockRules) -> float:
    table, seat = view.table, view.seat
    tops = [pile[-1] for pile in table.discards[seat] if pile]
    within_reach = (*table.hands[seat], *table.stocks[seat][:1], *tops)
    return len(table.stocks[seat]) - WILD * sum(card in rules.wild for card in within_reach)
