"""What a player had before them at one decision, in two lines."""

from collections.abc import Sequence

from ripple_cli.engine.cards import Card
from ripple_cli.games.grid.layout import pile_of
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.play.view import AnyView, GridView, StockView
from ripple_cli.ui.reports.figures import table


def position(view: AnyView) -> list[str]:
    if isinstance(view.rules, GridRules):
        return _grid(view, view.rules)
    return _stock(view, view.rules)


def _grid(view: GridView, rules: GridRules) -> list[str]:
    seen = view.table
    faces = [
        f"({known:>2})" if known and not face else f"[{face or '##':>2}]"
        for known, face in zip(seen.grids[view.seat], seen.showing[view.seat], strict=True)
    ]
    takes = [
        f"{move} [{seen.discards[pile_of(move)][-1]}]"
        for move in view.legal_moves
        if move.verb == "take"
    ]
    rivals = [row.count(None) for seat, row in seen.showing.items() if seat != view.seat]
    time = "last turn" if seen.went_out else f"a rival has {min(rivals)} face down"
    choice = f"holding [{seen.held}]" if seen.held else ", ".join(takes).replace(", take", ",")
    top, bottom = "".join(faces[: rules.columns]), "".join(faces[rules.columns :])
    return table([("top", top, choice), ("bottom", bottom, time)], "<<<")


def _stock(view: StockView, rules: StockRules) -> list[str]:
    seen, seat = view.table, view.seat
    stocks = {"stock": seat, "next player's": seat % view.players + 1}
    if rules.teams:
        stocks["partner's"] = rules.side(seat, view.players)[1]
    tops = [f"{whose} {_top(seen.stocks[owner][:1])}" for whose, owner in stocks.items()]
    needs = [f"{name} {rules.needed_on(pile)}" for name, pile in seen.builds.items()]
    piles = zip(rules.discard_names, seen.discards[seat], strict=True)
    discards = " ".join(f"{name} {_top(pile)}" for name, pile in piles)
    hand = " ".join(seen.hands[seat]) or "empty"
    rows = [(f"hand {hand}", discards), (f"needs {', '.join(needs)}", ", ".join(tops))]
    return table(rows, "<<")


def _top(pile: Sequence[Card]) -> str:
    return f"[{pile[-1] if pile else ' '}]"
