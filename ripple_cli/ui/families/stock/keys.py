"""Keys and clicks in a stock game: pick a card, and then a pile."""

import re

from ripple_cli.engine.cards import LABELS, Card
from ripple_cli.engine.moves import Move
from ripple_cli.games.stock.legal import PASS
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.play.view import StockView
from ripple_cli.support.text import listed
from ripple_cli.ui.families.stock.typed import TARGET, short_form, source_named
from ripple_cli.ui.kit.cards import Aim
from ripple_cli.ui.kit.words import Names, spoken

PASS_KEY = "x"

_PICKED = re.compile(r" *(ps|pp[0-9]|p[0-9]|JK|jk|SB|1[012]|[1-9sawjqkAJQK]) *(.*)")


def key_for(card: Card, rules: StockRules) -> str:
    """The key that picks a hand card."""
    if card == "SB" and card in rules.wild:
        return "w"  # s, b would be the stock card on pile b
    return card.lower()


def target_spot(pile: str) -> str:
    """A build pile's spot. It is set apart from the ace, which shares the letter a."""
    return pile if pile.startswith("p") else f"{pile}'"


def aim(view: StockView, typed: str) -> Aim:
    source = _picked(view, typed)
    if source is None:
        spots = (short_form(m.source) if m != PASS else PASS_KEY for m in view.legal_moves)
        return Aim(tuple(dict.fromkeys(spots)))
    piles = (target_spot(move.target) for move in view.legal_moves if move.source == source)
    return Aim(tuple(piles), picked=short_form(source))


def read(view: StockView, typed: str) -> tuple[str, list[str] | None]:
    bare = typed.strip()
    if bare in ("", "p", "pp", "!"):
        return bare, None
    if bare == PASS_KEY:
        return "", ["pass"]
    if bare.startswith("!"):
        return "", ["penalty", bare[1:].strip()]
    found = _PICKED.fullmatch(typed)
    if found is None:
        return "", [bare.lower()]
    source, rest = found[1].lower(), found[2].strip().lower()
    from_hand = source_named(source, view) in LABELS
    if not rest or (rest == "p" and from_hand):
        return typed, None
    if re.fullmatch(TARGET, rest) and (from_hand or not rest.startswith("p")):
        return "", [source, rest]
    return read(view, found[2])  # a change of mind


def point_at(view: StockView, move: Move) -> tuple[str, str]:
    if move == PASS:
        return "", PASS_KEY
    return f"{short_form(move.source)} ", target_spot(move.target)


def prompt(view: StockView, names: Names, typed: str) -> str:
    if typed == "!":
        return "Who talked? Type their seat's number."
    source = _picked(view, typed)
    if source is None:
        plays = any(move.verb == "play" for move in view.legal_moves)
        end = f"pass ({PASS_KEY})" if PASS in view.legal_moves else "pick a hand card to discard"
        return f"Pick a marked card, then a pile; or {end}." if plays else f"Nothing fits: {end}."
    moves = [move for move in view.legal_moves if move.source == source]
    builds = [move.target for move in moves if move.verb == "play"]
    discards = [move.target for move in moves if move.verb == "discard"]
    ways = [f"play on {listed(builds, 'or')}"] if builds else []
    ways += [f"discard on {discards[0]}-{discards[-1]}"] if discards else []
    what = "The " + spoken(source).replace("partner-", "partner's ").replace("stock", "stock card")
    if ways:
        return f"{what}: {', or '.join(ways)}. Esc picks again."
    if typed == "1" and {"10", "11", "12"} & set(view.table.hands[view.seat]):
        return "10, 11 or 12? Type the second digit."
    return f"{what} {'is not in your hand' if source in LABELS else 'fits no pile'}. Pick again."


def keys(rules: StockRules) -> list[tuple[str, str]]:
    builds = f"{rules.build_names[0]} to {rules.build_names[-1]}"
    rows = [
        ("5, 12, ...", "pick that card from your hand", True),
        ("w", "pick a wild card from your hand", bool(rules.wild)),
        ("q", "pick a queen, if you hold one; q again then leaves", "Q" in rules.deck),
        ("s", "pick your stock card", True),
        ("p1, p2, ...", "pick the top of that pile; after a hand card, discard there", True),
        ("ps, pp1", "pick your partner's stock card, or the top of their p1", rules.teams),
        (builds, "play the picked card on that build pile", True),
        (PASS_KEY, "pass, when your hand is empty", True),
        ("!, then 2", "call the penalty on seat 2, for talking", bool(rules.penalty)),
    ]
    return [(key, meaning) for key, meaning, applies in rows if applies]


def _picked(view: StockView, typed: str) -> str | None:
    found = _PICKED.fullmatch(typed)
    return source_named(found[1].lower(), view) if found else None
