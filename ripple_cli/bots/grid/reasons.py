"""Why a move in a grid game is good, in words that a child could follow."""

from collections.abc import Sequence

from ripple_cli.bots.grid import normal as grid
from ripple_cli.bots.grid.worth import mean_points
from ripple_cli.bots.words import named
from ripple_cli.engine.cards import Card
from ripple_cli.engine.moves import Move
from ripple_cli.games.grid.layout import DISCARD, DRAW, KNOCK, PASS, pile_of
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.play.view import GridView


def reason(view: GridView, move: Move, names: Sequence[str], worse: Move | None) -> str:
    rules, table = view.rules, view.table
    if move.verb == "flip":
        return _why_flip(view, rules, move)
    if move.verb == "take":
        card = table.discards[pile_of(move)][-1]
        gains = grid.Decision(view).gains(card)
        return f"That {named(card)} {_what_it_does(view, rules, card, gains.index(max(gains)))}."
    if move == DRAW:
        if any(other.verb == "take" for other in view.legal_moves):
            return "A new card is a better bet than any discard you can take."
        return "There is no discard for you to take."
    if move == KNOCK:
        if grid.Decision(view).room_to_knock() > 0:
            return "Your hand looks low enough to end the round."
        return "The round has gone on so long that it is time to end it."
    if move == PASS:
        return "Your last card stays face down, so you can still improve."
    assert table.held is not None
    if move == DISCARD:
        return f"This {named(table.held)} is not worth a place in your hand."
    return f"It {_what_it_does(view, rules, table.held, rules.layout.index[move.target])}."


def _why_flip(view: GridView, rules: GridRules, move: Move) -> str:
    hand, layout = view.table.grids[view.seat], rules.layout
    if move.target not in layout.index:
        return "Any column will do to start with."
    at = layout.index[move.target]
    if hand[at] is not None:
        return "You must turn up a card, and this one will do."
    if hand[layout.opposite[at]] is None:
        return f"You know nothing about column {at % rules.columns + 1} yet."
    return f"It shows you the rest of column {at % rules.columns + 1}."


def _what_it_does(view: GridView, rules: GridRules, card: Card, at: int) -> str:
    """The plainest good thing about putting the card in this slot."""
    hand, points = view.table.grids[view.seat], rules.card_points
    old, column = hand[at], at % rules.columns + 1
    before = score_cards(rules, hand)
    after = score_cards(rules, (*hand[:at], card, *hand[at + 1 :]))
    for part in after.parts:
        new_here = column in part.columns and part not in before.parts
        if part.kind == "block" and new_here and part.points < 0:
            return f"makes a block worth {part.points} points"
    if old != card == hand[rules.layout.opposite[at]] and rules.pair != "usual":
        return f"pairs your {named(card)} in column {column}"
    if old and after.score < before.score:
        saved = before.score - after.score
        return f"saves {saved} point{'s' * (saved > 1)} in place of your {named(old)}"
    beside = [c for i, c in enumerate(hand) if abs(i % rules.columns + 1 - column) == 1]
    if card in beside and min(rules.blocks.values(), default=0) < 0 and grid.turns_left(view):
        return f"goes near your other {named(card)}, towards a block"
    if old is None and points[card] < mean_points(rules):
        return f"scores {points[card]}, and a hidden card is likely to cost more"
    if old is None:
        return "lets you uncover a hidden card"
    return f"fits best in column {column}"
