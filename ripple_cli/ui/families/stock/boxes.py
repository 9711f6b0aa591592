"""A stock game on the page: its table, and its scores."""

from collections.abc import Sequence

from ripple_cli.engine.cards import Card
from ripple_cli.engine.events import UNKNOWN
from ripple_cli.games.stock import events as ev
from ripple_cli.games.stock.scoring import StockScore
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.table import StockTable
from ripple_cli.play.scene import Scene
from ripple_cli.support.text import listed
from ripple_cli.ui.families.stock.working import items, left
from ripple_cli.ui.kit.boxes import (
    Box,
    SumLine,
    box,
    card,
    draw_pile,
    key,
    nameplate,
    pile,
    seat_box,
)
from ripple_cli.ui.kit.words import Names, spoken

FANNED = 3  # how many cards of a discard pile show; the rest are counted


def draw_table(scene: Scene, names: Names, mover: int) -> Box:
    rules = scene.view.rules
    seats = (_seat(scene, rules, seat, names, seat == mover) for seat in scene.view.table.stocks)
    return box("table", _middle(scene, rules), box("seats wide spread", *seats))


def draw_score(score: StockScore, rules: StockRules) -> tuple[Box | None, list[SumLine]]:
    stock = box("meaning", card(None, "hidden" if score.left else "empty"), left(score))
    return stock, [SumLine("", what, points) for what, points in items(score, rules)]


def draw_key(rules: StockRules, watcher: int) -> Box:
    wild = card(None, "wild"), f"wild: {listed(map(spoken, rules.wild))}"
    return key(wild) if rules.wild else key()


def _middle(scene: Scene, rules: StockRules) -> Box:
    table: StockTable = scene.view.table
    played_on = [event.pile for event in scene.each(ev.CardPlayed)]
    builds = (
        pile(_top(rules, cards, name in played_on), name, f"needs {rules.needed_on(cards)}")
        for name, cards in table.builds.items()
    )
    return box("middle", draw_pile(table.draw_pile), *builds)


def _seat(scene: Scene, rules: StockRules, seat: int, names: Names, moving: bool) -> Box:
    view = scene.view
    table: StockTable = view.table
    partners = (f"partner of seat {other}" for other in rules.side(seat, view.players)[1:])
    remark = ", ".join([f"total {view.totals[seat - 1]}", *partners])
    stock = table.stocks[seat]
    penalised = any(event.seat == seat for event in scene.each(ev.PenaltyDealt))
    discarded_on = [event.pile for event in scene.each(ev.HandCardDiscarded) if event.seat == seat]
    discards = (
        _fan(rules, name, cards, name in discarded_on)
        for name, cards in zip(rules.discard_names, table.discards[seat], strict=True)
    )
    hand = box("hand", *(_top(rules, [each]) for each in table.hands[seat]))
    return seat_box(
        moving,
        nameplate(seat, names[seat - 1], remark),
        pile(_top(rules, stock[:1], penalised), "stock", f"{len(stock)} left"),
        box("discards", *discards),
        pile(hand, "hand" if table.hands[seat] else "empty hand"),
    )


def _fan(rules: StockRules, name: str, cards: Sequence[Card], moved: bool) -> Box:
    under = (_top(rules, [each]) for each in cards[-FANNED:-1])
    buried = len(cards[:-FANNED])
    fan = box("fan", *under, _top(rules, cards, moved))
    return pile(fan, f"{name} +{buried}" if buried else name)


def _top(rules: StockRules, cards: Sequence[Card], moved: bool = False) -> Box:
    """The last of the cards, or the gap where there is none."""
    if not cards:
        return card(None, "empty", moved)
    if cards[-1] == UNKNOWN:
        return card(None, "hidden", moved)
    return card(cards[-1], "wild" if cards[-1] in rules.wild else "plain", moved)
