"""One card, at any size."""

from functools import lru_cache
from typing import NamedTuple

from ripple_cli.ui.kit import palette
from ripple_cli.ui.kit.picture import Picture, Run, above, line


class Size(NamedTuple):
    width: int  # without the column on its left, where the cursor goes
    height: int


TINY, CHIP, BOX, LARGE, HUGE = Size(2, 1), Size(3, 1), Size(5, 3), Size(7, 5), Size(11, 7)

LEGEND = (
    "Marks: = or a double edge is a pair; # or a heavy edge is a block; ★ is free or wild; "
    "~ lies face down but is known; • has just been put there; \u203a can be picked."
)

_MARKS = {"pair": "=", "block": "#", "free": "★", "wild": "★", "remembered": "~"}
_CAPTIONS = {"remembered": "seen", "plain": "", "empty": ""}
_ROUND = "╭─╮│╰╯"
_EDGES = {
    "pair": "╔═╗║╚╝",
    "block": "┏━┓┃┗┛",
    "empty": "╭╌╮╎╰╯",
}
_BACK = "▒"


class Aim(NamedTuple):
    """What the person at the keyboard can pick, and what they are pointing at."""

    targets: tuple[str, ...] = ()
    cursor: str = ""
    picked: str = ""


class Face(NamedTuple):
    label: str | None
    look: str = "plain"
    spot: str = ""
    key: str = ""  # what to type for it, where that is not the spot
    tag: str = ""  # the name of its pile
    fresh: bool = False  # it has just been put here


def name_of(spot: str) -> str:
    """What a spot stands for. Apostrophes tell apart the spots that are typed alike."""
    return spot.rstrip("'")


@lru_cache(maxsize=4096)  # a table is drawn at several sizes, again after every key
def card(face: Face, size: Size, aim: Aim) -> Picture:
    pointer = _pointer(face, aim)
    if size.height == 1:
        return _chip(face, size, pointer)
    paper, inner = palette.CARDS[face.look], size.width - 2
    lines = list(_EDGES.get(face.look, _ROUND))
    top_left, across, top_right, down, bottom_left, bottom_right = lines
    edge = paper
    if face.spot and face.spot in (aim.cursor, aim.picked):
        dark = face.look in ("hidden", "remembered", "empty")
        edge += " " + (palette.AIMED_EDGE_ON_DARK if dark else palette.AIMED_EDGE)
    key = (face.key or name_of(face.spot)) if face.spot in aim.targets else ""
    before = across * ((inner - len(key)) // 2)
    after = across * (inner - len(key) - len(before))
    rows = [
        [(f"{top_left}{face.tag:{across}^{inner}}{top_right}", edge)],
        *([(down, edge), (row, f"bold {paper}"), (down, edge)] for row in _inside(face, size)),
        [(bottom_left + before, edge), (key, palette.BUTTON), (after + bottom_right, edge)],
    ]
    return above(
        *(
            line(pointer if y == size.height // 2 else Run(" "), *(Run(*r, face.spot) for r in row))
            for y, row in enumerate(rows)
        )
    )


def button(label: str, spot: str, aim: Aim) -> Picture:
    """A move that has no card to click on. It is there only while it is legal."""
    if spot not in aim.targets:
        return Picture()
    return line(_pointer(Face(None, spot=spot), aim), Run(f" {label} ", palette.BUTTON, spot))


def _pointer(face: Face, aim: Aim) -> Run:
    if face.spot and face.spot == aim.cursor:
        return Run("▶", palette.KEY, face.spot)
    if face.spot and face.spot == aim.picked:
        return Run("●", palette.KEY, face.spot)
    if face.spot in aim.targets:
        return Run("\u203a", palette.KEY, face.spot)
    return Run("•", palette.ADVICE) if face.fresh else Run(" ")


def _chip(face: Face, size: Size, pointer: Run) -> Picture:
    mark, paper = _MARKS.get(face.look, " "), palette.CARDS[face.look]
    if face.look == "empty":
        return line(pointer, Run("·".center(size.width), paper, face.spot))
    front = _BACK * 3 if face.look == "hidden" else f"{face.label:>2}{mark}"
    # The underline parts it from the card below.
    label = Run(front[: size.width], f"bold underline {paper}", face.spot)
    if size == TINY and pointer.text == " ":
        pointer = Run(mark, palette.STRONG)  # the gap is the only room there is for the mark
    return line(pointer, label)


def _inside(face: Face, size: Size) -> list[str]:
    width, height = size.width - 2, size.height - 2
    if face.look == "hidden":
        return [_BACK * width] * height
    label = face.label or ""
    mark = _MARKS.get(face.look, "") if face.look not in ("pair", "block") else ""
    if height == 1:
        return [f"{label:>2}{mark:1}"]
    rows = [""] * height
    rows[0] = f"{label if size == HUGE else '':<{width - 1}}{mark}"
    rows[height // 2] = f"{label:^{width}}"
    rows[-1] = f"{_CAPTIONS.get(face.look, face.look):^{width}}"
    return [row.ljust(width) for row in rows]
