"""Parses one line, refusing what `json` lets through and the format does not."""

import json
import re
from typing import Any, NoReturn

import msgspec

from ripple_cli.log.chain import Fields
from ripple_cli.support.text import quoted

DEEPEST = 20
LARGEST = 2**53 - 1


class ForbiddenJSONError(Exception):
    """Well-formed JSON that no log holds."""


def parse(line: str) -> Fields | None:
    """The line's object, or None if it is not a JSON object at all."""
    if not line.startswith("{"):
        return None
    try:
        fields: Fields = _DECODER.decode(line)
    except json.JSONDecodeError:
        return None
    except RecursionError:
        _too_deep()
    _check(fields, 1)
    return fields


def is_cut_short(line: str) -> bool:
    """Whether the line could be the start of a JSON object, and is not yet the whole of one."""
    try:
        # A lone minus is called malformed, where every other beginning is called truncated.
        msgspec.json.decode(line.removesuffix("-").encode(errors="replace"))
    except (msgspec.DecodeError, RecursionError) as error:
        return line.startswith("{") and "truncated" in str(error)
    return False


def _check(value: Any, depth: int) -> None:
    if isinstance(value, str):
        if not value.isascii() and re.search("[\ud800-\udfff]", value):
            raise ForbiddenJSONError("it holds bytes or escapes that are not text")
    elif isinstance(value, dict | list):
        if depth > DEEPEST:
            _too_deep()
        for item in value.values() if isinstance(value, dict) else value:
            _check(item, depth + 1)


def _object(pairs: list[tuple[str, Any]]) -> Fields:
    fields: Fields = {}
    for key, value in pairs:
        if key in fields:
            raise ForbiddenJSONError(f"it has the key {quoted(key)} twice")
        if not key.isascii():
            raise ForbiddenJSONError("it has a key that is not ASCII")
        fields[key] = value
    return fields


def _integer(digits: str) -> int:
    if len(digits) > 20 or abs(int(digits)) > LARGEST:
        raise ForbiddenJSONError("it has a number too large for a log")
    return int(digits)


def _float(digits: str) -> NoReturn:
    raise ForbiddenJSONError("it has a float, where a log has only whole numbers")


def _too_deep() -> NoReturn:
    raise ForbiddenJSONError(f"it is nested more than {DEEPEST} deep")


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_integer, parse_float=_float, parse_constant=_float
)
