"""A careful stock player: it works towards its stock card, and gives the next player no help."""

from enum import Enum, auto
from itertools import chain

from ripple_cli.bots.stock.lines import Heights, lines, reaches, side_piles, stock_tops
from ripple_cli.engine.cards import Card
from ripple_cli.engine.moves import Move
from ripple_cli.games.stock.legal import PASS
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.state import Pile
from ripple_cli.play.view import StockView

# A pile this few unseen cards short of the next player's stock card sets them up.
TOO_CLOSE = 3


class Aim(Enum):
    STOCK = auto()
    ROUTE = auto()
    NEW_HAND = auto()
    SAFE_PLAY = auto()
    UNBLOCK = auto()
    END_TURN = auto()


def choose(view: StockView) -> Move:
    return plan(view)[0]


def plan(view: StockView) -> tuple[Move, Aim]:
    rules = view.rules
    plays = [move for move in view.legal_moves if move.verb == "play"]
    if not plays:
        return _ending(view, rules), Aim.END_TURN
    rival = Rival(view, rules)
    if from_stock := [move for move in plays if move.source.endswith("stock")]:
        return min(from_stock, key=rival.help_from), Aim.STOCK
    start, *ahead = lines(view, rules)
    goals = stock_tops(view, rules, view.seat)
    if routes := [line for line in ahead if reaches(rules, line, goals)]:
        return min(routes, key=lambda line: (line.wilds, len(line.hand))).plays[0], Aim.ROUTE
    if cards_run_short(view, rules):
        return min(plays, key=rival.help_from), Aim.UNBLOCK
    allowed = rival.closeness(start.heights)
    safe = [line for line in ahead if rival.closeness(line.heights) <= allowed]
    if emptying := [line for line in safe if not line.hand and line.wilds <= 1]:
        return emptying[0].plays[0], Aim.NEW_HAND
    if thrifty := [line for line in safe if not line.wilds]:
        best = min(thrifty, key=lambda line: (rival.closeness(line.heights), -len(line.plays)))
        return best.plays[0], Aim.SAFE_PLAY
    if len(plays) == len(view.legal_moves):
        return min(plays, key=rival.help_from), Aim.UNBLOCK
    return _ending(view, rules), Aim.END_TURN


class Rival:
    """The next player, as far as their stock card and their discards show."""

    def __init__(self, view: StockView, rules: StockRules) -> None:
        self._view, self._rules = view, rules
        self._seat = view.seat % view.players + 1
        self._closeness: list[int] = []

    def closeness(self, heights: Heights) -> int:
        """How near these build piles bring their stock card: 0 is out of easy reach."""
        if not self._closeness:
            self._closeness = self._by_height()
        return max([self._closeness[height] for height in heights])

    def help_from(self, play: Move) -> int:
        full = len(self._rules.build)
        builds = self._view.table.builds.items()
        return self.closeness(tuple((len(p) + (name == play.target)) % full for name, p in builds))

    def _by_height(self) -> list[int]:
        view, rules, build = self._view, self._rules, self._rules.build
        ready = {pile[-1] for pile in side_piles(view, rules, self._seat) if pile}
        closeness = [0] * len(build)
        for goal in stock_tops(view, rules, self._seat):
            if goal not in rules.wild:
                height, near = build.index(goal), TOO_CLOSE
                for _ in build:
                    closeness[height] = max(closeness[height], near)
                    height = (height - 1) % len(build)
                    near -= build[height] not in ready
        return closeness


def cards_run_short(view: StockView, rules: StockRules) -> bool:
    """Whether holding cards back would soon leave nobody anything to draw."""
    return view.table.draw_pile + len(view.table.set_aside) < rules.hand * view.players


def _ending(view: StockView, rules: StockRules) -> Move:
    hand = view.table.hands[view.seat]
    if not hand:
        return PASS
    piles = dict(zip(rules.discard_names, view.table.discards[view.seat], strict=True))
    goals = stock_tops(view, rules, view.seat)
    in_reach = list(chain(hand, [pile[-1] for pile in piles.values() if pile]))
    keep = {card: _use_of(rules, card, goals) / in_reach.count(card) for card in hand}
    discards = [move for move in view.legal_moves if move.verb == "discard"]
    return min(discards, key=lambda m: disorder(rules, m.source, piles[m.target]) + keep[m.source])


def _use_of(rules: StockRules, card: Card, goals: list[Card]) -> float:
    """How much a card is worth keeping in the hand: most if it comes just before a stock card."""
    if card in rules.wild:
        return 20
    build = rules.build
    gaps = [(build.index(g) - build.index(card)) % len(build) for g in goals if g in build]
    return max([2 / gap for gap in gaps if gap], default=0)


def disorder(rules: StockRules, card: Card, pile: Pile) -> float:
    """The harm in covering a pile. Equal cards, or cards that run downwards, come off in order."""
    if not pile:
        return 1.5
    if pile[-1] == card:
        return 0
    if card in rules.wild or pile[-1] in rules.wild:
        return 12
    drop = rules.build.index(pile[-1]) - rules.build.index(card)
    return (0.5 if drop == 1 else 2 + drop / 4) if drop > 0 else 6 - drop / 4
