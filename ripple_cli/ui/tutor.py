"""The guided first round: which lesson fits this moment."""

from ripple_cli.bots import ask, make_bot
from ripple_cli.engine.moves import Move
from ripple_cli.games.grid.layout import DISCARD
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.log.header import GameHeader
from ripple_cli.play.view import GridView
from ripple_cli.rulebook.load import load_rules
from ripple_cli.support.players import Player
from ripple_cli.support.text import listed
from ripple_cli.ui.families.grid.looks import column_looks, slot_name
from ripple_cli.ui.kit.words import a_card, goal, spoken, wrapped

# Following the advice on this deal meets every lesson in a few turns; a test holds it to that.
SEED = "learn-878"

_IN_BRIEF = {
    "pair": "Two cards of one rank in a column are a pair, and score nothing.",
    "free": "A free card scores nothing, even on its own.",
    "ripple": "An uncovered card that matches a face-up one may ripple to a face-down slot.",
    "block": "Pairs of one rank side by side are a block, which takes points off.",
    "out": "Turning up your last card is going out: the others get one more turn.",
}


def first_round() -> GameHeader:
    players = (Player("Learner", "human"), Player("Robin", "easy"))
    return GameHeader(
        players=players, rules=load_rules("ripple").with_rounds(1), seed=SEED, first=1
    )


class Tutor:
    """Follows the table, not a script, so a learner may do as they like."""

    def __init__(self) -> None:
        self._guide = make_bot("easy")  # its play never changes, so neither does the lesson
        self._said: dict[int, str] = {}
        self.taught: list[str] = []

    def suggestion(self, view: GridView) -> Move:
        return ask(self._guide, view)

    def advice(self, view: GridView) -> str:
        """What to say before this move. Asking twice gives the same words."""
        if len(view.moves) not in self._said:
            move = self.suggestion(view)
            lesson = self._lesson(view, view.rules, move)
            self._said[len(view.moves)] = f"{lesson} {_try(view, move)}".strip()
        return self._said[len(view.moves)]

    def closing(self) -> list[str]:
        missed = [text for lesson, text in _IN_BRIEF.items() if lesson not in self.taught]
        recap = ["This did not come up, but will:", *missed] if missed else []
        ending = f"In a real game, rounds add up. {goal(load_rules('ripple'))}"
        return ["That was a whole round.", *recap, *wrapped(ending), "To play one: ripple play"]

    def _lesson(self, view: GridView, rules: GridRules, move: Move) -> str:
        for name, text in _lessons(view, rules, move).items():
            if name not in self.taught:
                self.taught.append(name)
                return text
        return ""


def _lessons(view: GridView, rules: GridRules, move: Move) -> dict[str, str]:
    """The lessons that apply now, the most pressing first."""
    table, hand = view.table, list(view.table.grids[view.seat])
    before = column_looks(score_cards(rules, hand))
    uncovers = False
    if move.verb in ("swap", "ripple"):
        at = rules.layout.index[move.target]
        uncovers, hand[at] = hand[at] is None, table.held
    after = column_looks(score_cards(rules, hand))
    made = {look for column, look in after.items() if before.get(column) != look}
    held, free = spoken(table.held), listed(f"{spoken(card)}s" for card in rules.free_cards)
    pair = f"Two cards of one rank in a column are a PAIR, and score {rules.pair}."
    block = f"Pairs of one rank side by side are a BLOCK, worth {rules.blocks[2]} points."
    lessons = [
        (
            "opening",
            table.phase == "opening",
            f"You have {len(hand)} hidden cards, and the lowest score wins. "
            f"Begin by flipping {rules.flips} of them.",
        ),
        (
            "turn",
            table.phase == "start",
            "On your turn, draw a card or take Robin's top discard. Then swap it for one of yours.",
        ),
        (
            "ripple",
            table.phase == "uncovered",
            f"You uncovered {a_card(table.held)}, and you have one showing. That is a RIPPLE: "
            "you may place it too, in any face-down slot.",
        ),
        ("block", "block" in made, f"This {held} makes four of a kind. {block}"),
        ("pair", "pair" in made, f"This {held} matches one of yours. {pair}"),
        (
            "out",
            None not in hand and table.went_out is None,
            "This turns up your last card. That is GOING OUT: Robin gets one more turn.",
        ),
        (
            "out",
            table.went_out is not None,
            "Robin's cards are all face up. That is GOING OUT, so this is your last turn.",
        ),
        (
            "free",
            table.held in rules.free_cards,
            f"This {held} is a FREE CARD: {free} score nothing, even alone.",
        ),
        (
            "swap",
            move.verb == "swap" and uncovers and not made,
            "Hidden cards are often high, so a low card is a good swap for one.",
        ),
        (
            "block",
            "block" in before.values(),
            f"You have just made something better than a pair. {block}",
        ),
        ("pair", "pair" in before.values(), f"You have a pair. {pair}"),
    ]
    return {name: text for name, applies, text in lessons if applies}


def _try(view: GridView, move: Move) -> str:
    if move == DISCARD:
        return "It does not help you, so discard it: type x."
    if move.verb == "draw":
        return "Draw a card: type d."
    if move.verb == "take":
        return f"Robin's discard suits you, so take it: type {move.target}."
    if move.verb == "flip":
        return f"Flip {slot_name(move.target)}: type {move.target}."
    return f"Put the {spoken(view.table.held)} at {slot_name(move.target)}: type {move.target}."
