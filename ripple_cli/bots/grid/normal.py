"""A careful grid player: it makes the move that leaves the best hand, given the time left."""

from ripple_cli.bots.grid.weights import Weights, weights_for
from ripple_cli.bots.grid.worth import appraiser
from ripple_cli.engine.cards import Card
from ripple_cli.engine.moves import Move
from ripple_cli.games.grid.layout import DISCARD, DRAW, KNOCK, PASS, pile_of
from ripple_cli.games.grid.legal import starts_a_ripple
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.play.view import GridView

# After this many turns each, a bot grows keener with every turn to bring the round to an end.
PATIENCE = 9
# A swap that gains nothing is not worth making.
TIE = 1e-9


def choose(view: GridView, weights: Weights | None = None) -> Move:
    merits = Decision(view, weights).merits()
    return max(merits, key=merits.__getitem__)


class Decision:
    """One decision, as a careful player weighs it."""

    def __init__(self, view: GridView, weights: Weights | None = None) -> None:
        rules = view.rules
        self._view, self._rules, self._weights = view, rules, weights or weights_for(rules)
        self._hand = view.table.grids[view.seat]
        self._left = turns_left(view)
        self._worth = appraiser(rules, self._weights, self._left)
        overdue = max(view.turns // view.players - PATIENCE, 0) if self._left else 0
        self.hurry = overdue * overdue * self._worth.unit / 8

    def merits(self) -> dict[Move, float]:
        """Roughly how many points each legal move gains."""
        table, moves = self._view.table, self._view.legal_moves
        if moves[0].verb == "flip":
            return {move: self._flip(move) for move in moves}
        if table.held is None:
            return {move: self._beginning(move) for move in moves}
        gains, index = self.gains(table.held), self._rules.layout.index
        return {move: TIE if move == DISCARD else gains[index[move.target]] for move in moves}

    def gains(self, card: Card | None) -> list[float]:
        """What putting the card in each slot gains, for the hand and for the rest of the round."""
        rules, weights, table = self._rules, self._weights, self._view.table
        gains = list(self._worth.gains(self._hand, card))
        showing, unit = table.showing[self._view.seat], self._worth.unit
        if rules.swaps == "face_down":
            learning = weights.uncover * unit if self._left else 0
            return [
                gain + learning * (not old) for gain, old in zip(gains, self._hand, strict=True)
            ]
        face_down = [at for at, face in enumerate(showing) if face is None]
        progress, ripple = 0.0, weights.last_ripple * unit
        if self._left:
            progress = (weights.uncover if face_down[1:] else weights.going_out) * unit
            progress, ripple = progress + self.hurry, weights.ripple * unit
        may_ripple = card and face_down[1:] and rules.ripple != "none"
        rippling = table.phase == "uncovered"
        for at in face_down:
            gains[at] += progress
            if card and may_ripple and (rippling or starts_a_ripple(rules, showing, at, card)):
                gains[at] += ripple
        return gains

    def room_to_knock(self) -> float:
        """By how many points the hand is likely to be better than a knock needs."""
        hand, worth = self._hand, self._worth
        expected = score_cards(self._rules, hand).score + worth.mean * hand.count(None)
        return (worth.mean - self._weights.knock * worth.unit) * len(hand) - expected

    def _beginning(self, move: Move) -> float:
        if move == DRAW:
            luck = self._weights.draw if self._left else self._weights.last_draw
            return (
                max(*self.gains(self._worth.ordinary_card(self._hand)), 0) + luck * self._worth.unit
            )
        if move.verb == "flip":
            return self._beginning(DRAW) - 1
        if move == KNOCK:
            return self._beginning(DRAW) + self.room_to_knock() + self.hurry
        return max(self.gains(self._view.table.discards[pile_of(move)][-1]))

    def _flip(self, move: Move) -> float:
        """One card a column leaves every column open to a pair."""
        layout = self._rules.layout
        if move == PASS:
            return -self.hurry - self._weights.going_out * self._worth.unit - 1
        if move.target not in layout.index:
            return 0.0
        partner = self._hand[layout.opposite[layout.index[move.target]]]
        return 0.0 if partner is None else -1 - self._rules.card_points[partner] / 1e4


def turns_left(view: GridView) -> int:
    """The fewest cards that a rival has face down, or 0 if this is the seat's last turn."""
    if view.table.went_out or view.turns > (view.rules.turn_limit - 1) * view.players:
        return 0
    rows = view.table.showing.items()
    return min([row.count(None) for seat, row in rows if seat != view.seat]) or 1
