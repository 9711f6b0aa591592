"""Ripple and Golf: two rows of face-down cards, and the lowest total wins."""

from ripple_cli.engine.family import Family
from ripple_cli.games.grid import legal, scoring, table, turns
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import GridState

GRID = Family(
    rules=GridRules,
    state=GridState,
    table_type=table.GridTable,
    working_type=scoring.HandScore,
    open_round=turns.open_round,
    legal_moves=legal.legal_moves,
    calls=lambda state: (),
    why_not=legal.why_not,
    decide=turns.DECIDE,
    score=lambda state: tuple(
        scoring.score_cards(state.rules, state.cards[s]) for s in state.seats
    ),
    table=table.table_for,
    unseen=table.GridTable._unseen,
    imagine=table.imagine_state,
)
