"""Why a move in a stock game is good, in words that a child could follow."""

from collections.abc import Sequence

from ripple_cli.bots.stock import normal as stock
from ripple_cli.bots.words import named
from ripple_cli.engine.moves import Move
from ripple_cli.games.stock.legal import PARTNER
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.play.view import StockView


def reason(view: StockView, move: Move, names: Sequence[str], worse: Move | None) -> str:
    rules = view.rules
    careful, aim = stock.plan(view)
    if move.verb != "play":
        return _why_end_so(view, rules, move)
    if move != careful:
        return "It leaves your cards better placed."
    match aim:
        case stock.Aim.STOCK if move.source.startswith(PARTNER):
            return "Your side wins by emptying both stocks."
        case stock.Aim.STOCK:
            return "Playing stock cards is how you win."
        case stock.Aim.ROUTE if rules.teams:
            return "It leads to a stock card for your side this turn."
        case stock.Aim.ROUTE:
            return f"It leads to your stock {named(view.table.stocks[view.seat][0])} this turn."
        case stock.Aim.NEW_HAND:
            return "You can play your whole hand and draw new cards."
        case stock.Aim.SAFE_PLAY:
            return "You can use up cards without setting up the next player."
        case stock.Aim.UNBLOCK:
            return "Cards are running out, so keep the piles moving."
    return _why_end_so(view, rules, move)


def _why_end_so(view: StockView, rules: StockRules, move: Move) -> str:
    if move.verb == "pass":
        return "Your hand is empty, and no play would help you."
    card = move.source
    pile = view.table.discards[view.seat][rules.discard_names.index(move.target)]
    if not pile:
        return "On an empty pile it covers nothing up."
    if pile[-1] == card:
        return f"It goes on another {named(card)}, so nothing new is buried."
    ranks = [rank for rank in rules.build if rank in (card, pile[-1]) and rank not in rules.wild]
    if ranks == [card, pile[-1]]:
        return f"It comes before the {named(pile[-1])} under it, so they play in order."
    return "You must discard, and this does the least harm."
