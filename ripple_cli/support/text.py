"""Small helpers for English, and for text that came from outside."""

import re
from collections.abc import Iterable, Sequence

# Spelt out because `str.isprintable` differs between Python versions.
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
UNSAFE = re.compile(f"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff{DIRECTION_MARKS}]")

# What word processors and phones type for a minus.
MINUS_SIGNS = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212\uff0d", "-"))


def safe(text: object) -> str:
    """The text on one line, with whatever could steer a terminal written as an escape."""
    return UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), str(text))


def quoted(text: object, longest: int = 40) -> str:
    """Outside text, made safe and short enough to quote in a message."""
    whole = str(text)
    return f'"{safe(whole[:longest])}{"..." if len(whole) > longest else ""}"'


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def in_a_range(numbers: Sequence[int], through: str = " to ") -> str:
    """`2 to 6`; or `2, 4 or 6` where there are gaps, or only two."""
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}{through}{numbers[-1]}"
    return listed(numbers, "or")


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that a misspelt one most likely stands for."""
    from difflib import get_close_matches  # slow to import, and only mistakes need it

    spellings = {each.casefold(): each for each in known}
    matches = get_close_matches(word.casefold()[:100], spellings, n=1)
    return spellings[matches[0]] if matches else None


def whole_number(text: str) -> int | None:
    """A decimal integer as people type one, or None."""
    digits = text.strip().translate(MINUS_SIGNS)
    return int(digits) if re.fullmatch(r"[-+]?[0-9]{1,15}", digits) else None


def why_failed(error: OSError) -> str:
    """The system's reason, in lower case for the middle of a sentence."""
    reason = safe(error.strerror or error)
    return reason[:1].lower() + reason[1:]
