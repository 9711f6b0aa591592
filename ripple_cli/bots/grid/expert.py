"""How `expert` ranks the moves of a grid game, and when it searches to choose among them."""

from functools import cached_property
from math import inf

from ripple_cli.bots.grid import normal
from ripple_cli.bots.grid.forecast import Forecast, wanted_by
from ripple_cli.bots.grid.insights import Odds, insights
from ripple_cli.bots.grid.position import position_of, rivals_of
from ripple_cli.bots.grid.scales import Model, dot, fitted_model
from ripple_cli.bots.grid.traits import with_card
from ripple_cli.bots.lazy import Lazy
from ripple_cli.bots.strategy import Ranking
from ripple_cli.engine.cards import Card
from ripple_cli.engine.moves import Move
from ripple_cli.games import FAMILIES
from ripple_cli.games.grid.layout import SHARED, pile_of
from ripple_cli.games.grid.legal import starts_a_ripple
from ripple_cli.games.grid.state import Row
from ripple_cli.play.view import GridView

# In average cards: how far behind `normal`'s choice a move may be and still get a closer look,
# and how far out a ranking tends to be.
WORTH_A_LOOK = 0.7
DOUBT = 0.2
DEALS = 24


def rank(view: GridView) -> Ranking:
    rules, moves = view.rules, view.legal_moves
    if normal.is_opening(view):
        return Ranking({normal.opening(rules, moves): 0})
    model = fitted_model(rules, view.players)
    odds = odds_in(view, model)
    plain = Forecast(model, position_of(view))
    denials = [_denial(view, plain, move) for move in moves]

    def merits_by(forecast: Forecast) -> dict[Move, float]:
        margins = normal.margins(view, forecast, odds.chances.values())
        merits = [margin + denial for margin, denial in zip(margins, denials, strict=True)]
        least = max(merits) - WORTH_A_LOOK * model.appraiser.unit
        return {move: merit for move, merit in zip(moves, merits, strict=True) if merit >= least}

    merits = merits_by(plain)
    if len(merits) > 1:
        merits = merits_by(CloserLook(model, view, odds))
    return Ranking(merits, DOUBT * model.appraiser.unit, DEALS if _worth_playing_out(plain) else 0)


def _worth_playing_out(forecast: Forecast) -> bool:
    """Whether a few rollouts can tell good moves apart, as they can near the end of a round.

    Ripples make them mostly luck. Where swaps stay face down, sampled deals give rivals worse
    cards than they would have kept.
    """
    rules, near_the_end = forecast.rules, min(forecast.face_down, forecast.position.time) <= 1
    return near_the_end and rules.ripple == "none" and rules.swaps == "face_up"


def odds_in(view: GridView, model: Model) -> Odds:
    return Odds(model.appraiser, FAMILIES.of(view.rules).unseen(view.table, view.rules))


class CloserLook(Forecast):
    """A forecast that is corrected by what insights say of the position after each move."""

    def __init__(self, model: Model, view: GridView, odds: Odds) -> None:
        super().__init__(model, position_of(view))
        self._odds, self._is_rippling = odds, view.table.phase == "uncovered"
        self._weights = Lazy(model.insights.with_turns)
        self.as_it_is += self._correction(self.position.cards, self.position.showing)

    def placing(self, card: Card) -> list[float]:
        margins = super().placing(card)
        least = max(margins) - WORTH_A_LOOK * self.appraiser.unit
        return [
            margin + self._after_placing(card, at) if margin >= least or self._is_rippling else -inf
            for at, margin in enumerate(margins)
        ]

    def best_placings(self) -> list[float]:
        return [max(self.placing(card)) for card in self.appraiser.chances]

    def flipping(self, at: int) -> float:
        return super().flipping(at) + self._after_a_flip

    def knocking(self) -> float:
        cards, showing = self.position.cards, self.position.showing
        return super().knocking() + self._correction(cards, showing, knocked=True)

    def _after_placing(self, card: Card, at: int) -> float:
        rules, (cards, showing, *_) = self.rules, self.position
        starts = self._is_rippling or starts_a_ripple(rules, showing, at, card)
        ripples = rules.ripple != "none" and starts and self.face_down > 1
        shown = with_card(showing, at, card) if rules.swaps == "face_up" else showing
        return self._correction(with_card(cards, at, card), shown, ripples)

    @cached_property
    def _after_a_flip(self) -> float:
        """The likeliest flip stands for them all."""
        cards, showing = self.position.cards, self.position.showing
        at = max((at for at, face in enumerate(showing) if face is None), key=super().flipping)
        chances = {known: 1.0} if (known := cards[at]) else self._odds.chances
        corrections = [
            self._correction(with_card(cards, at, card), with_card(showing, at, card))
            for card in chances
        ]
        return dot(corrections, chances.values())

    def _correction(
        self, cards: Row, showing: Row, ripples: bool = False, knocked: bool = False
    ) -> float:
        after = Forecast(
            self.model, self.position._replace(cards=cards, showing=showing, overdue=0)
        )
        turns = 0 if knocked else min(after.face_down, self.position.time)
        return dot(insights(after, self._odds, ripples, not turns), self._weights[turns])


def _denial(view: GridView, forecast: Forecast, move: Move) -> float:
    """What a take gains by keeping a card from those who play before its pile is covered again."""
    if move.verb != "take" or pile_of(move) == SHARED:
        return 0
    before_its_owner = rivals_of(view.seat, view.players).index(pile_of(move))
    sooner = forecast.rivals[: min(before_its_owner, forecast.position.takers)]
    wanted = wanted_by(sooner, forecast.appraiser.chances)
    *buried, top = view.table.discards[pile_of(move)]
    laid_bare = wanted.get(buried[-1], 0) if buried else 0
    return forecast.now.wanted * (laid_bare - wanted.get(top, 0))
