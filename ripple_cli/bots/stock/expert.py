"""How `expert` ranks whole turns of a stock game, by the position that each would leave."""

from collections.abc import Iterable, Iterator
from math import fsum

from ripple_cli.bots.stock import normal
from ripple_cli.bots.stock.lines import Line, lines, next_plays, reaches, stock_tops
from ripple_cli.bots.stock.traits import Outlook, order_of
from ripple_cli.bots.strategy import Ranking
from ripple_cli.bots.worths import Worths, fitted
from ripple_cli.engine.memory import without
from ripple_cli.engine.moves import Move, move
from ripple_cli.games.stock.legal import PASS, sources
from ripple_cli.games.stock.scoring import cards_by_side
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.play.view import StockView

Plan = tuple[Move, ...]

# Only this many of the best lines are worked through to their discard.
SHORTLIST = 4
# A stock card that costs no more than this many wild cards is always worth playing for.
CHEAP = 1
# Rollouts begin when some side has this few stock cards left. Longer ones are mostly noise.
ENDGAME = 2
DEALS = 16
# In winning chance: what a stock card is worth by then, and how far out a ranking tends to be.
CARD = 0.15
DOUBT = 0.04


def rank(view: StockView) -> Ranking:
    rules = view.rules
    if normal.cards_run_short(view, rules):
        return Ranking({normal.choose(view): 0})
    worths = fitted("stock")
    plans = {plan: worth(traits, worths) for plan, traits in described_plans(view, rules, worths)}
    plans = {plan: merit for plan, merit in plans.items() if plan[0] in view.legal_moves}
    if not plans:
        return Ranking({normal.choose(view): 0})
    left = cards_by_side(rules, [len(stock) for stock in view.table.stocks.values()]).values()
    routes = [plan for plan in plans if plan[-1].source.endswith("stock")]
    if routes and min(left) <= ENDGAME:  # it is too late to save wild cards
        return Ranking({max(routes, key=plans.__getitem__)[0]: 0})
    merits: dict[Move, float] = {}
    for plan in sorted(plans, key=lambda plan: -plans[plan]):
        merits.setdefault(plan[0], CARD * plans[plan])
    return Ranking(merits, DOUBT, DEALS if min(left) <= ENDGAME else 0)


def described_plans(
    view: StockView, rules: StockRules, worths: Worths
) -> Iterator[tuple[Plan, list[str]]]:
    """The likely ways on, each up to the end of the turn or the next new card, with its traits."""
    outlook, found = Outlook(view, rules), list(lines(view, rules))
    yield from _routes(view, rules, outlook, found)
    goals = stock_tops(view, rules, view.seat)
    if any(line.wilds <= CHEAP and reaches(rules, line, goals) for line in found):
        return
    for line in found:
        if not found[0].hand:
            yield (*line.plays, PASS), outlook.at_end(line.heights, (), line.piles)
        elif not line.hand:
            yield line.plays, outlook.at_new_hand(line.heights, line.piles)
    holding = [line for line in found if line.hand]
    if len(holding) > SHORTLIST:
        holding.sort(key=lambda it: -worth(outlook.at_end(it.heights, it.hand, it.piles), worths))
    for line in holding[:SHORTLIST]:
        yield from _discards(rules, outlook, line, worths)


def worth(traits: Iterable[str], worths: Worths) -> float:
    return fsum([worths.get(trait, 0) for trait in traits])


def _routes(
    view: StockView, rules: StockRules, outlook: Outlook, found: list[Line]
) -> Iterator[tuple[Plan, list[str]]]:
    tops = sources(rules, view.seat, view.table.stocks, view.table.discards)
    stocks = [(source, card) for source, card in tops.items() if source.endswith("stock")]
    for line in found:
        options = next_plays(rules, line.heights)
        for source, card in stocks:
            for target, heights, _ in options.get(card, ()):
                plan = (*line.plays, move("play", source, target))
                yield plan, outlook.at_new_stock(heights, line.hand, line.piles)


def _discards(
    rules: StockRules, outlook: Outlook, line: Line, worths: Worths
) -> Iterator[tuple[Plan, list[str]]]:
    """Each card of the hand, on the two piles that it would disorder least."""
    piles = line.piles
    before = [worth(order_of(rules, pile), worths) for pile in piles[: rules.discard_piles]]
    for card in dict.fromkeys(line.hand):
        hand = without(line.hand, card)
        harm = [
            was - worth(order_of(rules, (*piles[at], card)), worths)
            for at, was in enumerate(before)
        ]
        for at in sorted(range(len(harm)), key=harm.__getitem__)[:2]:
            after = (*piles[:at], (*piles[at], card), *piles[at + 1 :])
            plan = (*line.plays, move("discard", card, rules.discard_names[at]))
            yield plan, outlook.at_end(line.heights, hand, after)
