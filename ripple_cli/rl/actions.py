"""Every move that some rules could ever list, in a fixed order."""

from collections.abc import Iterator

from ripple_cli.engine.cards import in_order
from ripple_cli.engine.moves import Move, move
from ripple_cli.engine.rules import Rules
from ripple_cli.games.grid.layout import DRAW, KNOCK, PASS, TAKE
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.stock.legal import PARTNER
from ripple_cli.games.stock.settings import StockRules


def seats_from(seat: int, players: int) -> list[int]:
    """The seat and then the others in turn, so that one policy can play from any seat."""
    return [*range(seat, players + 1), *range(1, seat)]


def all_moves(rules: Rules, players: int, seat: int) -> tuple[Move, ...]:
    if isinstance(rules, GridRules):
        return tuple(_grid_moves(rules, seats_from(seat, players)[1:]))
    assert isinstance(rules, StockRules)
    return tuple(_stock_moves(rules))


def _grid_moves(rules: GridRules, rivals: list[int]) -> Iterator[Move]:
    layout = rules.layout
    yield DRAW
    yield from [TAKE] if rules.discard_piles == "shared" else [move("take", s) for s in rivals]
    yield from layout.swaps_or_discard
    yield from layout.flips
    if rules.flips == "column":
        yield from layout.column_flips
    if rules.ripple != "none":
        yield from layout.ripples
    if rules.round_end == "knock":
        yield KNOCK
    if rules.flip_after_discard:
        yield PASS


def _stock_moves(rules: StockRules) -> Iterator[Move]:
    cards, piles = in_order(rules.deck), ("stock", *rules.discard_names)
    partners = [PARTNER + pile for pile in piles if rules.teams]
    for source in *cards, *piles, *partners:
        yield from (move("play", source, pile) for pile in rules.build_names)
    for card in cards:
        yield from (move("discard", card, pile) for pile in rules.discard_names)
    yield PASS
