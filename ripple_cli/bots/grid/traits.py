"""What `expert` notices about a move in a grid game. Each trait has a fitted worth.

Every trait is measured in points or in average cards, so that it follows the rules' own scores.
"""

from collections import defaultdict
from functools import lru_cache
from math import fsum

from ripple_cli.bots.grid.hands import Odds, Traits, expected_score, prospects, unfinished
from ripple_cli.bots.grid.normal import turns_left
from ripple_cli.bots.grid.weights import weights_for
from ripple_cli.bots.grid.worth import appraiser
from ripple_cli.engine.cards import Card
from ripple_cli.games.grid.legal import ripple_slots, starts_a_ripple
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import Row
from ripple_cli.play.view import GridView


class Outlook:
    """Describes the moves of one decision, counting the cards that are still unseen."""

    def __init__(self, view: GridView, rules: GridRules) -> None:
        self._view, self._rules, self._weights = view, rules, weights_for(rules)
        self.odds = Odds(rules, view.table._unseen(rules))
        self._left = turns_left(view)
        self._rivals = _still_to_play(view)
        face_down = [view.table.showing[rival].count(None) for rival in self._rivals]
        # Roughly the chance that someone goes out before this seat plays again.
        self._soon = min(fsum([1 / (cards * cards) for cards in face_down if cards]), 1)
        self._wanted = lru_cache(maxsize=None)(self._gain_for)
        self._gift = lru_cache(maxsize=None)(self._gift_of)

    def of_drawing(self) -> Traits:
        return {"draw" if self._left else "last draw": self.odds.unit}

    def of_taking(self, pile: int) -> Traits:
        """What it denies and lays bare to those who play before the pile is covered again."""
        rivals = self._rivals
        sooner = rivals[: rivals.index(pile)] if pile in rivals else rivals
        tops = reversed(self._view.table.discards[pile][-2:])
        gifts = [self._gift(card, self._left, sooner) for card in tops]
        return dict(zip(("denied", "laid bare"), gifts, strict=False))

    def of_placing(self, card: Card, at: int | None) -> Traits:
        """Putting the card in a slot, or with None, discarding it."""
        table, rules, seat = self._view.table, self._rules, self._view.seat
        hand, showing = table.grids[seat], table.showing[seat]
        given: Card | None = card
        may_ripple = False
        if at is not None:
            given = hand[at]
            may_ripple = table.phase == "uncovered" or starts_a_ripple(rules, showing, at, card)
            hand, showing = _with(hand, at, card), _with(showing, at, card)
        face_down = showing.count(None)
        left = self._left if face_down else 0
        traits: Traits = defaultdict(float, score=expected_score(self.odds, hand, not left))
        kept = self._ripples(traits, hand, showing, left) if may_ripple else []
        if given:
            traits["gift"] = self._gift(given, left, self._rivals)
        else:
            chances = [(c, chance) for c, chance in self.odds.chance.items() if c not in kept]
            traits["blind gift"] = fsum([p * self._gift(c, left, self._rivals) for c, p in chances])
        if left:
            later = prospects(self.odds, hand)
            later["ahead"] = self.odds.unit * max(left - face_down, 0)
        else:
            later = self._of_going_out() if self._left else {}
        for trait, amount in later.items():
            traits[trait], traits[f"{trait}, soon"] = amount, amount * self._soon
        return traits

    def _ripples(self, traits: Traits, hand: Row, showing: Row, left: int) -> list[Card]:
        """Add what the uncovered card may do, and give the ranks that would be kept."""
        worth, unit = appraiser(self._rules, self._weights, left), self.odds.unit
        face_down, kept = showing.count(None), []
        kind = "last ripple" if not left else "ripple out" if face_down == 1 else "ripple"
        for card in dict.fromkeys(showing):
            if card and (slots := ripple_slots(self._rules, showing, card)):
                gains, chance = worth.gains(hand, card), self.odds.chance[card]
                traits[f"{kind} chance"] += chance * unit
                if (gain := max([gains[at] for at in slots])) > 0:
                    traits[f"{kind} gain"] += chance * gain
                    traits[f"{kind} goes on"] += chance * unit * min(face_down - 1, 4) / 4
                    kept.append(card)
        return kept

    def _of_going_out(self) -> Traits:
        """What the rivals will have no time to put right."""
        traits: Traits = defaultdict(float)
        for rival in self._rivals:
            for trait, amount in unfinished(self.odds, self._view.table.grids[rival]).items():
                traits[f"rivals' {trait}"] += amount / len(self._rivals)
        return traits

    def _gift_of(self, card: Card, left: int, rivals: tuple[int, ...]) -> float:
        """By how much this discard would lower the rivals' mean score."""
        gains = [self._wanted(card, left, rival) for rival in rivals]
        return max(gains, default=0) / (self._view.players - 1)

    def _gain_for(self, card: Card, left: int, rival: int) -> float:
        worth, hand = appraiser(self._rules, self._weights, left), self._view.table.grids[rival]
        draw = max(*worth.gains(hand, None), 0) + self._weights.draw * worth.unit
        return max(max(worth.gains(hand, card)) - draw, 0)


def _still_to_play(view: GridView) -> tuple[int, ...]:
    """The rivals who have another turn in this round, in the order of play."""
    rivals = tuple((view.seat + step) % view.players + 1 for step in range(view.players - 1))
    return rivals[: rivals.index(view.table.went_out)] if view.table.went_out else rivals


def _with(row: Row, at: int, card: Card) -> Row:
    return (*row[:at], card, *row[at + 1 :])
