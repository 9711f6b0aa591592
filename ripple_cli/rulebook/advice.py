"""What to tell someone whose setting does not fit, with the likeliest way to mend it."""

import re
from collections.abc import Collection

import yaml
from msgspec import inspect as types

from ripple_cli.engine.cards import ENGLISH, LABELS, card_named, is_number
from ripple_cli.games import FAMILIES
from ripple_cli.rulebook.shapes import choices_of, is_card, key_of, text_of, words_of
from ripple_cli.support.text import closest, listed, quoted, safe

_TABLES = {
    "players": "{min: 2, max: 4}",
    "end": "{rounds: 9} or {reach: [100]}",
    "deck": "{JK: 4}",
    "decks": "{2: 1, 5: 2}",
    "stock": "{2: 30, 5: 20}",
    "points": "{K: 0}",
    "blocks": "{2: -20}",
    "pair_points": "{JK: -10}",
    "handicap": "{1: -5}",
    "finisher": "{times: 2, add: 0, bonus: 0, ties: safe}",
    "notes": "{end: We stop at nine.}",
}
_CARDS = "use A, J, Q, K, JK, SB or a number from -5 to 12"
# Keys that belong inside a setting, and are easily written outside it.
_HOMES = {
    **dict.fromkeys(("rounds", "reach"), "end"),
    **dict.fromkeys(("min", "max"), "players"),
    **dict.fromkeys(("times", "add", "bonus", "ties"), "finisher"),
}


def unknown_key(key: yaml.Node, known: Collection[str]) -> tuple[str, str | None]:
    """The complaint, and the known key that was probably meant."""
    name, meant = key_of(key), None
    owners = [family for family, each in FAMILIES.items() if name in each.rules.__struct_fields__]
    if _HOMES.get(name) in known:
        meant = _HOMES[name]
        advice = f"it goes inside {meant}, as in {meant}: {_TABLES[meant]}"
    elif len(owners) == 1 and "name" in known:
        advice = f"only games of the {owners[0]} family have it; take it out"
    elif card_named(name) and "name" in known:
        advice = "a card goes inside deck or points; indent this line"
    elif owners:
        advice = "it does not belong inside another setting; take away its indentation"
    else:
        meant = closest(name.partition(":")[0], known)
        advice = f"did you mean {meant}?" if meant else f"use one of {listed(known, 'or')}"
    return f"unknown setting {safe(text_of(key)[:40])}: {_mistyped(key) or advice}", meant


def wrong_value(node: yaml.Node, wanted: types.Type, name: str) -> str:
    text, choices = text_of(node), choices_of(wanted)
    if is_card(choices[0]):
        # A number that is no card is out of range, and not a misspelling of another.
        lettered = [label for label in LABELS if not is_number(label)]
        guess = closest(text, (*ENGLISH.values(), "skipbo", *lettered))
        advice = f"did you mean {card_named(guess)}?" if guess else _CARDS
        if re.fullmatch(r"\w{1,2}(,? \w{1,2})+", text):
            advice = "give the cards one by one, with commas between them, in brackets"
        return f"unknown card {quoted(text)}: {_mistyped(node) or advice}"
    allowed = listed((_described(kind, name) for kind in choices), "or")
    if not text:
        return f"{name} is left blank; it must be {allowed}"
    if name == "a key of handicap" and not text.isdecimal():
        return f"handicap goes by seat, as in {{1: -5}}; for {quoted(text)}, use --handicap NAME=-5"
    words = words_of(choices)
    guess = "none" if "none" in words and text.lower() in ("false", "no", "off") else None
    guess = guess or closest(text, words)
    advice = f"did you mean {guess}?" if guess else _mistyped(node)
    return f"{name} must be {allowed}, not {quoted(text)}" + (f": {advice}" if advice else "")


def choices_in_words(wanted: types.Type) -> str:
    """The words that a setting can take, as a sentence, if it takes any."""
    choices = choices_of(wanted)
    return f"Use {listed(map(_described, choices), 'or')}." if words_of(choices) else ""


def _mistyped(node: yaml.Node) -> str:
    if re.search(":[^ ]", text_of(node)):
        return "put a space after the colon"
    return "write it without the comma" if re.fullmatch(r"-?\d+,\d{3}", text_of(node)) else ""


def _described(kind: types.Type, name: str = "") -> str:
    if isinstance(kind, types.IntType):
        if kind.ge is not None and kind.le == kind.ge + 1:
            return f"{kind.ge} or {kind.le}"
        return f"a whole number from {kind.ge} to {kind.le}"
    if isinstance(kind, types.LiteralType):
        return listed(kind.values, "or")
    if isinstance(kind, types.BoolType):
        return "true or false"
    if isinstance(kind, types.StrType):
        return f"text of up to {kind.max_length} characters" if kind.max_length else "text"
    if isinstance(kind, types.VarTupleType):
        return "a list in square brackets"
    return f"a table such as {_TABLES.get(name, '{key: value}')}"
