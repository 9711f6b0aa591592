"""The usual mistakes in adding up a grid, each with the score that it would give."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from ripple_cli.engine.events import RoundScored, Score
from ripple_cli.games.grid.scoring import (
    HandScore,
    Part,
    covered_by,
    hand_alone,
    parts_of,
    score_cards,
    score_round,
)
from ripple_cli.games.grid.settings import Finisher, GridRules
from ripple_cli.scorepad.hands import as_sibling_scores
from ripple_cli.scorepad.pad import Slip
from ripple_cli.support.text import listed


def slips(rules: GridRules, scored: RoundScored, seat: int) -> Iterator[Slip]:
    working = scored.workings[seat - 1]
    has_finished = any(part.kind.startswith("finisher") for part in parts_of(working))

    def in_the_round(own: int, by: GridRules) -> int:
        hands = [Score(hand_alone(each)) for each in scored.workings]
        hands[seat - 1] = Score(own)
        return score_round(by, hands, seat if has_finished else None)[seat - 1].score

    for other, slip in _other_adjustments(rules, seat, has_finished=has_finished):
        yield in_the_round(hand_alone(working), other), slip
    if isinstance(working, HandScore):
        for own, slip in _in_the_cards(rules, score_cards(rules, working.cards)):
            yield in_the_round(own, rules), slip


def _other_adjustments(
    rules: GridRules, seat: int, *, has_finished: bool
) -> Iterator[tuple[GridRules, str]]:
    handicap = rules.handicap.get(seat)
    if has_finished:
        yield replace(rules, finisher=Finisher()), "without the finisher's penalty or bonus"
        other_way = replace(
            rules.finisher, ties="lose" if rules.finisher.ties == "safe" else "safe"
        )
        yield replace(rules, finisher=other_way), "with the finisher's tie going the other way"
    if handicap:
        yield replace(rules, handicap={}), "without the handicap"
        yield replace(rules, handicap={seat: -handicap}), "with the handicap the wrong way round"
    if has_finished and handicap:
        yield replace(rules, finisher=Finisher(), handicap={}), "by the cards alone"


def _in_the_cards(rules: GridRules, hand: HandScore) -> Iterator[Slip]:
    if sibling := as_sibling_scores(hand.cards, rules):
        yield sibling[1].score, f"with the values of the {sibling[0]} preset"
    blocks = [part for part in hand.parts if part.kind == "block"]
    for block in blocks:
        yield hand.score - block.points, f"without the block in columns {_columns(block)}"
    if len(blocks) > 1:
        yield hand.score - sum(block.points for block in blocks), "without its blocks"
    for part in hand.parts:
        if part.kind in ("pair", "match"):
            yield _uncancelled(rules, hand, part)
    for settings, slip in _usual_rules(rules):
        yield score_cards(replace(rules, **settings), hand.cards).score, slip


def _uncancelled(rules: GridRules, hand: HandScore, match: Part) -> Slip:
    others = (part for part in hand.parts if part.kind in ("pair", "match") and part != match)
    still_matched = {at for part in others for at in covered_by(part, hand, rules)}
    freed = [hand.cards[at] for at in covered_by(match, hand, rules) if at not in still_matched]
    score = hand.score - match.points + sum(rules.card_points[card] for card in freed)
    if match.slots:
        return score, f"without cancelling {listed(match.slots)}"
    cards = "pair" if rules.rows == 2 else "three"
    return score, f"without cancelling the {cards} in column {match.columns[0]}"


def _usual_rules(rules: GridRules) -> Iterator[tuple[dict[str, Any], str]]:
    """House rules that are easy to forget, each with the settings that undo it."""
    if rules.matches != "columns":
        yield {"matches": "columns"}, "as if only columns cancelled"
    if rules.pair_points:
        yield {"pair_points": {}}, f"with every match at {rules.pair}"
    if not rules.blocks_touch:
        yield {"blocks_touch": True}, "as if a block's columns had to touch"
    if signed := {card: abs(rules.card_points[card]) for card in rules.deck if card[0] == "-"}:
        yield {"points": {**rules.points, **signed}}, "without the cards' minus signs"


def _columns(block: Part) -> str:
    return f"{block.columns[0]}-{block.columns[-1]}" if block.touches else listed(block.columns)
