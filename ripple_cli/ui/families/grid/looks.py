"""What stands out in a grid. The scorer decides; every drawing of a grid asks here."""

from collections.abc import Sequence
from typing import Literal

from ripple_cli.engine.cards import Card
from ripple_cli.games.grid.scoring import HandScore, score_cards
from ripple_cli.games.grid.settings import GridRules

Look = Literal["hidden", "remembered", "plain", "free", "pair", "block"]


def column_looks(hand: HandScore) -> dict[int, Look]:
    """For each column that is a pair or part of a block, which of the two."""
    # Blocks come last among the parts, so they win.
    return {c: part.kind for part in hand.parts if part.kind != "cards" for c in part.columns}


def looks_of(
    rules: GridRules, known: Sequence[Card | None], showing: Sequence[Card | None]
) -> list[Look]:
    columns = column_looks(score_cards(rules, known))
    return [
        "remembered"
        if card and not face
        else columns.get(at % rules.columns + 1, look(rules, card))
        for at, (card, face) in enumerate(zip(known, showing, strict=True))
    ]


def look(rules: GridRules, card: Card | None) -> Look:
    """How a card looks on its own."""
    if card is None:
        return "hidden"
    return "free" if card in rules.free_cards else "plain"


def slot_name(slot: str) -> str:
    return f"{'top' if slot[0] == 't' else 'bottom'} {slot[1:]}"


def went_out(rules: GridRules) -> str:
    """How the player who started the last turns did so."""
    if rules.round_end != "knock":
        return "went out"
    return "knocked" if rules.swaps == "face_down" else "knocked or went out"


def has_secrets(rules: GridRules) -> bool:
    return rules.peek or rules.swaps == "face_down"
