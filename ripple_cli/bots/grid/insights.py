"""What `expert` sees in a position and `normal` does not, by counting cards and looking ahead."""

from collections import Counter
from math import fsum, perm

from ripple_cli.bots.grid.forecast import Forecast
from ripple_cli.bots.grid.scales import dot
from ripple_cli.bots.grid.traits import FURTHEST, Appraiser, slots_of
from ripple_cli.engine.cards import Card
from ripple_cli.games.grid.legal import ripple_slots


class Odds:
    """What a card that the seat has not seen is likely to be."""

    def __init__(self, appraiser: Appraiser, unseen: Counter[Card]) -> None:
        total, usual = unseen.total() or 1, appraiser.chances
        self.chances = {card: unseen[card] / total for card in usual}
        # How likely it is to find 1, 2 or 3 more of a rank, beside what the full deck promises.
        self.supply = {
            card: [
                min(perm(unseen[card], more) / (total * usual[card]) ** more, 3)
                for more in range(FURTHEST + 1)
            ]
            for card in usual
        }


def insights(forecast: Forecast, odds: Odds, ripples: bool, ended: bool) -> list[float]:
    """What is noticed just after a move, in points. As with traits, a count is in average cards.

    The move may be about to ripple, and the seat's part in the round may have ended.
    """
    hand, rivals, unit = forecast.hand, forecast.rivals, forecast.appraiser.unit
    wants = [(card, want) for rival in rivals for card, want in rival.wants.items()]
    rivals_luck = fsum([want * (odds.supply[card][1] - 1) for card, want in wants]) / len(rivals)
    rippling = _ripples(forecast, odds)
    at_once = (unit, *rippling) if ripples else (0, 0, 0)
    always = [unit, forecast.surprise(odds.chances.values()), rivals_luck, *at_once]
    if ended:
        return always
    face_down = [cards.count(None) for cards in forecast.position.rivals]
    return [
        *always,
        *rippling,
        *_next_turn(forecast, odds),
        *_ways(forecast, odds),
        *hand.traits,
        unit if forecast.face_down == 1 else 0,
        unit if forecast.face_down == 2 else 0,
        # Roughly the chance that a rival goes out on their next turn.
        unit * min(fsum([1 / cards**2 for cards in face_down if cards]), 1),
        # What the seat wants of ranks that a rival wants too.
        fsum([hand.wants.get(card, 0) for card, _ in wants]) / len(rivals),
    ]


def _next_turn(forecast: Forecast, odds: Odds) -> tuple[float, float]:
    """What a draw is likely to gain, and what one discard on offer would add."""
    uses = zip(forecast.best_placings(), forecast.gifts.values(), strict=False)
    gains = [max(placed - forecast.as_it_is, discarded) for placed, discarded in uses]
    draw = dot(gains, odds.chances.values())
    return draw, dot([max(gain - draw, 0) for gain in gains], odds.chances.values())


def _ripples(forecast: Forecast, odds: Odds) -> tuple[float, float]:
    """The chance that an uncovered card could ripple, and what it is likely to gain."""
    rules, showing = forecast.rules, forecast.position.showing
    chance = gain = 0.0
    for card in dict.fromkeys(showing) if rules.ripple != "none" else ():
        if card and (slots := ripple_slots(rules, showing, card)):
            best = max(map(forecast.placing(card).__getitem__, slots))
            chance += odds.chances[card] * forecast.appraiser.unit
            gain += odds.chances[card] * max(best - forecast.as_it_is - forecast.gifts[card], 0)
    return chance, gain


def _ways(forecast: Forecast, odds: Odds) -> list[float]:
    """What all hopes would save, by how many cards each lacks and how many gaps are face down."""
    appraiser = forecast.appraiser
    face_down = slots_of(at for at, face in enumerate(forecast.position.showing) if face is None)
    ways = {(gaps, free): 0.0 for gaps in range(1, FURTHEST + 1) for free in range(gaps + 1)}
    for card, slots in forecast.hand.places.items():
        for gaps, _, promise in appraiser.ranks[appraiser.like[card], slots].hopes:
            short, free = gaps.bit_count(), (gaps & face_down).bit_count()
            ways[short, free] += promise * odds.supply[card][short]
    return list(ways.values())
