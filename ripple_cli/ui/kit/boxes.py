"""What the page draws with. A box holds text and other boxes, and never any markup."""

from functools import cache
from typing import NamedTuple

from ripple_cli.engine.cards import Card


class Box(NamedTuple):
    style: str  # its classes in page.css
    contents: tuple["Box | str", ...]


class SumLine(NamedTuple):
    """One line of a score's arithmetic."""

    where: str
    what: str
    points: int


def box(style: str, *contents: Box | str | None) -> Box:
    return Box(style, tuple(filter(None, contents)))


@cache
def card(face: Card | None, look: str, moved: bool = False) -> Box:
    """A card, or with the look `empty` the place for one."""
    remarks = [look] * (look != "plain") + ["just moved"] * moved
    return box(
        f"card {look}{' moved' * moved}",
        face,
        box("spoken", f"({', '.join(remarks)})") if remarks else None,
    )


def pile(cards: Box, *captions: str) -> Box:
    return box("pile", cards, *(box("caption", caption) for caption in captions))


def draw_pile(cards: int) -> Box:
    return pile(card(None, "hidden" if cards else "empty"), "draw pile", f"{cards} left")


def nameplate(seat: int, name: str, remark: str) -> Box:
    badge = box(f"badge seat-{seat}", str(seat))
    return box("nameplate", box("who", badge, box("name", name)), box("remark", remark))


def seat_box(moving: bool, *contents: Box | None) -> Box:
    return box("seat moving" if moving else "seat", *contents)


def key(*meanings: tuple[Box, str]) -> Box:
    """What the marks on the cards mean."""
    every = (*meanings, (card(None, "plain", moved=True), "just moved"))
    return box("key", *(box("meaning", sample, words) for sample, words in every))
