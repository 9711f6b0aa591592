"""What is wrong with a line, in the game's own words and with no spoilers."""

from typing import Any, NamedTuple

from ripple_cli.engine.events import Moved
from ripple_cli.log.chain import Fields, canonical
from ripple_cli.text import listed, quoted, safe

_MISSING: Any = object()


class Fault(NamedTuple):
    line: int
    round: int
    after: Moved | None
    expected: Fields | None = None
    found: Fields | None = None
    awaited: str = ""  # set where an input was due
    reason: str = ""  # set where the rules have already said what is wrong

    def differences(self) -> list[str]:
        """The fields that differ, the game's own before the chain's."""
        expected, found = self.expected or {}, self.found or {}
        keys = [key for key in {**expected, **found} if key not in ("n", "hash")] + ["n", "hash"]
        return [
            key
            for key in keys
            if (key in expected, canonical(expected.get(key)))
            != (key in found, canonical(found.get(key)))
        ]

    @property
    def is_only_a_hash(self) -> bool:
        return self.differences() == ["hash"]


class Setting(NamedTuple):
    names: tuple[str, ...]
    scored_rounds: frozenset[int]  # only their cards may be shown


def describe(fault: Fault, setting: Setting) -> str:
    """A sentence that reads on from "Mismatch at line 12: "."""
    if fault.reason:
        return fault.reason
    expected, found = fault.expected or {}, fault.found or {}
    field = fault.differences()[0]
    if fault.awaited or field == "type":
        due = fault.awaited or _event(expected)
        return f"{_when(fault, setting)}, {due} comes next, but the log has {_event(found)}."
    if field == "hash":
        return _changed(expected, setting)
    if field == "n":
        number = _shown(found.get("n", _MISSING))
        return f"this is event {expected['n']} of the game, but it is numbered {number}."
    if field not in expected:
        return f"{_event(expected)} has no field {quoted(field)}, but this one does."
    return _wrong_result(expected, found, field, setting) or _wrong_field(fault, field, setting)


def _wrong_result(expected: Fields, found: Fields, field: str, setting: Setting) -> str | None:
    true, given = expected[field], found.get(field)
    if field == "winners":
        winners = listed(setting.names[seat - 1] for seat in true) or "nobody"
        seats = range(1, len(setting.names) + 1)
        known = isinstance(given, list) and all(type(s) is int and s in seats for s in given)
        named = listed(setting.names[s - 1] for s in given or ()) if known else "someone else"
        return f"the log gives the game to {named or 'nobody'}, but by the totals {winners} won."
    if field == "seat" and expected["type"] == "moved":
        mover = setting.names[true - 1]
        return f"it is {mover}'s move, but the log gives it to seat {_shown(given)}."
    if field not in ("scores", "totals") or not isinstance(given, list) or len(given) != len(true):
        return None
    seat = next(at for at, each in enumerate(true) if canonical(each) != canonical(given[at]))
    name, wrong, right = setting.names[seat], _shown(given[seat]), true[seat]
    if field == "scores":
        source = "the cards score" if len(expected["workings"][seat]) > 1 else "the entry says"
        return f"round {expected['round']} gives {name} {wrong}, but {source} {right}."
    when = f"after round {expected['round']}" if "round" in expected else "at the end"
    return f"{name}'s total {when} is given as {wrong}, but the rounds add up to {right}."


def _wrong_field(fault: Fault, field: str, setting: Setting) -> str:
    expected, found = fault.expected or {}, fault.found or {}
    true, given = expected[field], found.get(field, _MISSING)
    start = f"{_when(fault, setting)}, {_event(expected)}"
    if given is _MISSING:
        return f"{start} lacks its {_words(field)}."
    may_show = fault.round in setting.scored_rounds or isinstance(true, int)
    if may_show and len(canonical(true)) <= 40:
        return f"{start} has {_words(field)} {_shown(given)}, but the game gives {_shown(true)}."
    return f"{start} does not have the {_words(field)} that the deal and the moves give."


def _changed(expected: Fields, setting: Setting) -> str:
    if expected["n"] == 1:
        return "the players, the seed or the rules are not those that this line was sealed with."
    if expected["type"] == "moved":
        mover = setting.names[expected["seat"] - 1]
        what = f"{mover}'s move {quoted(expected['move'])} is legal"
    else:
        what = f"{_event(expected)} fits the game"
    return f"{what}, but its hash shows that the line was changed after it was written."


def _when(fault: Fault, setting: Setting) -> str:
    if fault.after is None:
        return f"at the start of round {fault.round}"
    mover = setting.names[fault.after.seat - 1]
    return f'in round {fault.round}, after {mover}\'s "{fault.after.move}"'


def _event(fields: Fields) -> str:
    kind = fields.get("type")
    return f"the event {quoted(_words(kind))}" if isinstance(kind, str) else "an event of no type"


def _words(name: str) -> str:
    return name.replace("_", " ")


def _shown(value: object) -> str:
    if value is _MISSING:
        return "nothing"
    text = safe(canonical(value).decode())
    return text if len(text) <= 40 else text[:37] + "..."
