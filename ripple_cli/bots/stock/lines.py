"""The runs of plays that a seat can see ahead in its turn, before any new card comes to light."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ripple_cli.engine.cards import Card
from ripple_cli.engine.memory import without
from ripple_cli.engine.moves import Move, move
from ripple_cli.games.stock.legal import PARTNER, piles_that_take
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.state import Pile
from ripple_cli.play.view import StockView

Heights = tuple[int, ...]

# Keeps a turn with wild cards and deep piles quick. Shorter lines are found first.
MOST_LINES = 300


class Line(NamedTuple):
    """Some plays from the hand and the discard piles, and what they leave."""

    plays: tuple[Move, ...]
    heights: Heights  # of the build piles
    hand: Pile
    piles: tuple[Pile, ...]  # the seat's discard piles, then its partner's
    wilds: int  # played on the way


def lines(view: StockView, rules: StockRules) -> Iterator[Line]:
    """One line to each position within reach, shortest first, starting with no play at all."""
    table = view.table
    piles = side_piles(view, rules, view.seat)
    names = (*rules.discard_names, *[PARTNER + name for name in rules.discard_names])
    heights = tuple(map(len, table.builds.values()))
    found = [Line((), heights, table.hands[view.seat], piles, 0)]
    seen = set()
    for line in found:
        yield line
        plays, heights, hand, piles, wilds = line
        if len(found) >= MOST_LINES or (plays and not hand and found[0].hand):
            continue
        options = next_plays(rules, heights)
        ways = [
            (names[at], pile[-1], hand, (*piles[:at], pile[:-1], *piles[at + 1 :]))
            for at, pile in enumerate(piles)
            if pile and pile[-1] in options
        ]
        ways += [(card, card, without(hand, card), piles) for card in hand if card in options]
        for source, card, hand_left, piles_left in ways:
            for target, raised, alike in options[card]:
                if (position := (alike, hand_left, piles_left)) not in seen:
                    seen.add(position)
                    longer = (*plays, move("play", source, target))
                    spent = wilds + (card in rules.wild)
                    found.append(Line(longer, raised, hand_left, piles_left, spent))


@lru_cache(maxsize=32768)
def next_plays(
    rules: StockRules, heights: Heights
) -> dict[Card, list[tuple[str, Heights, Heights]]]:
    """For each card that can be played: the pile, the heights after, and those heights sorted."""
    names, full = rules.build_names, len(rules.build)
    builds = {name: rules.build[:height] for name, height in zip(names, heights, strict=True)}
    after = {}
    for at, name in enumerate(names):
        raised = (*heights[:at], (heights[at] + 1) % full, *heights[at + 1 :])
        after[name] = name, raised, tuple(sorted(raised))
    takers = piles_that_take(rules, builds)
    # Piles of one height are alike, so the first stands for them all.
    first = {names[heights.index(height)] for height in heights}
    return {card: [after[n] for n in piles if n in first] for card, piles in takers.items()}


def reaches(rules: StockRules, line: Line, goals: list[Card]) -> bool:
    return not next_plays(rules, line.heights).keys().isdisjoint(goals)


def side_piles(view: StockView, rules: StockRules, seat: int) -> tuple[Pile, ...]:
    discards = view.table.discards
    return tuple([pile for owner in rules.side(seat, view.players) for pile in discards[owner]])


def stock_tops(view: StockView, rules: StockRules, seat: int) -> list[Card]:
    stocks = view.table.stocks
    return [stocks[owner][0] for owner in rules.side(seat, view.players) if stocks[owner]]
