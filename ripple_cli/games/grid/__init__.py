"""Ripple and Golf: rows of face-down cards, and the lowest total wins."""

from ripple_cli.engine.family import Family
from ripple_cli.games.grid import legal, scoring, table, turns
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import GridState


def _score(state: GridState) -> tuple[scoring.HandScore, ...]:
    hands = [scoring.score_cards(state.rules, cards) for cards in state.cards.values()]
    return scoring.score_round(state.rules, hands, state.went_out)


GRID = Family(
    rules=GridRules,
    state=GridState,
    table_type=table.GridTable,
    working_type=scoring.HandScore,
    open_round=turns.open_round,
    legal_moves=legal.legal_moves,
    calls=legal.calls,
    why_not=legal.why_not,
    decide=turns.DECIDE,
    score=_score,
    table=table.table_for,
    unseen=table.GridTable._unseen,
    imagine=table.imagine_state,
)
