"""A careful grid player: it makes the move that leaves the best hand, given the time left."""

from ripple_cli.bots.grid.worth import WEIGHTS, Weights, appraiser, mean_points, spread_of_points
from ripple_cli.engine.cards import Card
from ripple_cli.engine.moves import Move
from ripple_cli.game import View
from ripple_cli.games.grid.layout import DISCARD, DRAW, KNOCK, PASS, SHARED
from ripple_cli.games.grid.legal import starts_a_ripple
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import Row
from ripple_cli.games.grid.table import GridTable

# After this many turns each, a bot grows keener with every turn to bring the round to an end.
PATIENCE = 8
# A hand is good enough to knock with at this share of a random one.
KNOCK_SHARE = 0.55


def choose(view: View[GridTable], weights: Weights = WEIGHTS) -> Move:
    merits = Turn(view, weights).merits()
    return max(merits, key=merits.__getitem__)


class Turn:
    """One decision, as a careful player weighs it."""

    def __init__(self, view: View[GridTable], weights: Weights = WEIGHTS) -> None:
        assert isinstance(view.rules, GridRules)
        self._view, self._weights, self._rules = view, weights, view.rules
        self._hand = view.table.grids[view.seat]
        self._showing = view.table.showing[view.seat]
        left = time_left(view)
        self._worth = appraiser(view.rules, weights, left / (left + weights.half_time))
        self._hurry = max(view.turns // view.players - PATIENCE, 0) * self._worth.unit / 4

    def merits(self) -> dict[Move, float]:
        """Roughly how many points each legal move gains."""
        table, moves = self._view.table, self._view.legal_moves
        if moves[0].verb == "flip":
            return {move: self._flip(move) for move in moves}
        if table.held is None:
            return {move: self._beginning(move) for move in moves}
        gains, index = self._gains(table.held), self._rules.layout.index
        return {move: 0.0 if move == DISCARD else gains[index[move.target]] for move in moves}

    def best_slot(self, card: Card) -> int:
        gains = self._gains(card)
        return gains.index(max(gains))

    def _beginning(self, move: Move) -> float:
        draw = self._weights.draw * self._worth.unit
        if move == DRAW:
            return draw + self._hurry
        if move == KNOCK:
            return draw + room_to_knock(self._rules, self._hand) + 2 * self._hurry
        return max(self._gains(self._view.table.discards[int(move.target or SHARED)][-1]))

    def _gains(self, card: Card) -> list[float]:
        """What putting the card in each slot gains, for the hand and for the rest of the round."""
        rules, weights, showing = self._rules, self._weights, self._showing
        gains = list(self._worth.gains(self._hand, card))
        face_down = showing.count(None)
        last = face_down == 1 and not self._view.table.went_out
        progress = self._hurry + last * weights.going_out * self._worth.unit
        may_ripple = rules.ripple != "none" and face_down > 1
        rippling = self._view.table.phase == "uncovered"
        for at, face in enumerate(showing):
            if face is None and rules.swaps == "face_up":
                gains[at] += progress
                if may_ripple and (rippling or starts_a_ripple(rules, showing, at, card)):
                    gains[at] += weights.ripple * self._worth.unit
        return gains

    def _flip(self, move: Move) -> float:
        """One card a column leaves every column open to a pair."""
        hand, layout = self._hand, self._rules.layout
        if move == PASS:
            return 1.0 - self._hurry
        if move.target not in layout.index:
            return 0.0
        at = layout.index[move.target]
        partner = hand[layout.opposite[at]]
        if partner is None:
            return 0.0
        return -0.5 - max(self._rules.card_points[partner], 0) / self._worth.unit / 10


def room_to_knock(rules: GridRules, hand: Row) -> float:
    """By how many points the hand is likely to be better than a knock needs."""
    mean = mean_points(rules)
    good_enough = (mean - (1 - KNOCK_SHARE) * spread_of_points(rules)) * len(hand)
    return good_enough - score_cards(rules, hand).score - mean * hand.count(None)


def time_left(view: View[GridTable]) -> int:
    """The fewest cards that anyone has face down, or 0 once this is the seat's last turn."""
    if view.table.went_out or view.turns > (view.rules.turn_limit - 1) * view.players:
        return 0
    return max(min([row.count(None) for row in view.table.showing.values()]), 1)
