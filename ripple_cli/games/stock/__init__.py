"""Skip-Bo and Spite and Malice: build piles in order, and be first to empty your stock."""

from ripple_cli.engine.family import Family
from ripple_cli.games.stock import legal, scoring, table, turns
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.state import StockState


def _score(state: StockState) -> tuple[scoring.StockScore, ...]:
    return scoring.score_stocks(state.rules, [len(stock) for stock in state.stocks.values()])


STOCK = Family(
    rules=StockRules,
    state=StockState,
    table_type=table.StockTable,
    working_type=scoring.StockScore,
    open_round=turns.open_round,
    legal_moves=legal.legal_moves,
    calls=legal.penalties,
    why_not=legal.why_not,
    decide=turns.DECIDE,
    score=_score,
    table=table.table_for,
    unseen=table.StockTable._unseen,
    imagine=table.imagine_state,
)
