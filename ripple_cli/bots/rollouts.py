"""What moves are worth to a seat, found by playing on in deals that fit its view.

Every move is tried in the same deals, so the difference between two moves in one deal is far
less noisy than either result.
"""

from collections.abc import Iterable, Iterator, Sequence

from ripple_cli.bots.normal import careful_move
from ripple_cli.bots.registry import STRATEGIES
from ripple_cli.engine.moves import Move
from ripple_cli.play.game import Game
from ripple_cli.play.view import AnyView


def outcomes(
    view: AnyView, moves: Sequence[Move], deals: Iterable[int], seed: str
) -> dict[Move, list[float]]:
    """For each move, its result in each deal, with `normal` playing on in every seat.

    Higher is better. In a grid game a result is the rivals' mean score for the round less the
    seat's own; in a stock game it is the seat's chance of winning the round, from 0 to 1.
    Deals are numbered, so `range(8)` and then `range(8, 32)` give what `range(32)` would.
    """
    results: dict[Move, list[float]] = {move: [] for move in moves}
    for deal in deals:
        for move, found in results.items():
            *_, end = rollout(view, move, deal, seed)
            found.append(result_of(view, end))
    return results


def rollout(view: AnyView, move: Move, deal: int, seed: str) -> Iterator[Game]:
    """One sampled game, given again after each move up to the end of the round."""
    game = view.sample(f"{deal}/{seed}")
    game.play(move)
    yield game
    while not game.over and game.round == view.round:
        game.play(careful_move(game.view(game.seat)))
        yield game


def result_of(view: AnyView, played_out: Game) -> float:
    totals = played_out.totals.values()
    return result(view, [now - before for now, before in zip(totals, view.totals, strict=True)])


def result(view: AnyView, scores: Sequence[int]) -> float:
    """What a finished round with these scores, in seat order, is worth to the view's seat."""
    return STRATEGIES.of(view.rules).result(scores, view.seat)
