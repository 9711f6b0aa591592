"""How `expert` ranks the moves of a grid game, and when it searches to choose among them."""

from math import fsum

from ripple_cli.bots.grid.hands import Traits
from ripple_cli.bots.grid.normal import Decision, turns_left
from ripple_cli.bots.grid.traits import Outlook
from ripple_cli.bots.grid.weights import WITH_RIPPLES, weights_for
from ripple_cli.bots.grid.worth import average_card
from ripple_cli.bots.strategy import Ranking
from ripple_cli.bots.worths import Worths, fitted
from ripple_cli.engine.cards import Card
from ripple_cli.engine.moves import Move
from ripple_cli.games.grid.layout import DISCARD, DRAW, KNOCK, pile_of
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.play.view import GridView

# In average cards: how far behind a plain draw or discard a move may be and still get a closer
# look, and how far out a ranking tends to be.
WORTH_A_LOOK = 2.5
DOUBT = 0.2
# A card that is not yet in hand is tried in only its most promising slots.
SLOTS_TRIED = 3
DEALS = 24


def rank(view: GridView) -> Ranking:
    rules = view.rules
    decision, unit = Decision(view), average_card(rules)
    merits = decision.merits()
    favourite = max(merits, key=merits.__getitem__)
    if favourite.verb == "flip" and view.table.phase != "discarded":
        return Ranking({_opening(rules, merits): 0})
    if decision.hurry:
        return Ranking(merits)
    # Not measured from the favourite, which may be hoping for a card that is already gone.
    least = merits.get(DRAW, min(merits[favourite], 0)) - WORTH_A_LOOK * unit
    merits = {move: merit for move, merit in merits.items() if merit >= least}
    if len(merits) > 1 and _has_traits(view, rules, merits):
        judge = Judge(view, rules, fitted("grid"))
        merits = {move: judge.worth(judge.traits(move)) for move in merits}
    # Where swaps stay face down, sampled deals give rivals worse cards than they would have kept.
    deals = DEALS if rules.swaps == "face_up" and _near_the_end(view) else 0
    return Ranking(merits, DOUBT * unit, deals)


class Judge:
    """Weighs moves by their traits, looking ahead over every card that a draw could bring."""

    def __init__(self, view: GridView, rules: GridRules, worths: Worths) -> None:
        self._table, self._rules, self._worths = view.table, rules, worths
        self._decision, self._outlook = Decision(view), Outlook(view, rules)

    def worth(self, traits: Traits) -> float:
        return fsum([self._worths.get(trait, 0) * amount for trait, amount in traits.items()])

    def traits(self, move: Move) -> Traits:
        outlook = self._outlook
        if held := self._table.held:
            at = None if move == DISCARD else self._rules.layout.index[move.target]
            return outlook.of_placing(held, at)
        if move == DRAW:
            chances = outlook.odds.chance.items()
            use = fsum([p * self._best_use(card, may_discard=True) for card, p in chances if p])
            return {"best use": use, **outlook.of_drawing()}
        pile = pile_of(move)
        use = self._best_use(self._table.discards[pile][-1], may_discard=False)
        return {"best use": use, **outlook.of_taking(pile)}

    def _best_use(self, card: Card, may_discard: bool) -> float:
        gains = self._decision.gains(card)
        slots = sorted(range(len(gains)), key=lambda at: -gains[at])[:SLOTS_TRIED]
        uses = [*slots, None] if may_discard else slots
        return max([self.worth(self._outlook.of_placing(card, at)) for at in uses])


def _has_traits(view: GridView, rules: GridRules, merits: dict[Move, float]) -> bool:
    """The worths were fitted to games with ripples, and say nothing of a knock or a flip."""
    plain = KNOCK not in merits and all(move.verb != "flip" for move in merits)
    plain = plain and len(rules.layout.slots) == 2 * rules.columns
    return plain and weights_for(rules) is WITH_RIPPLES


def _near_the_end(view: GridView) -> bool:
    """Whether rollouts are now short enough to tell good moves apart."""
    return min(view.table.grids[view.seat].count(None), turns_left(view)) <= 1


def _opening(rules: GridRules, merits: dict[Move, float]) -> Move:
    """Of equal flips, the one nearest the middle leaves a block the most room."""

    def off_centre(flip: Move) -> int:
        return abs(2 * int(flip.target.lstrip("tmb")) - rules.columns - 1)

    return max(merits, key=lambda flip: (merits[flip], -off_centre(flip)))
