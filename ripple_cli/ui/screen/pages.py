"""What covers the table for a while: a round's result, help, and passing the keyboard."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ripple_cli.engine.events import RoundScored
from ripple_cli.engine.rules import Rules
from ripple_cli.play.view import AnyView
from ripple_cli.ui.families.registry import board_of, voice_of
from ripple_cli.ui.kit import palette
from ripple_cli.ui.kit.cards import BOX, CHIP, LARGE, LEGEND, Size
from ripple_cli.ui.kit.picture import (
    Picture,
    above,
    beside,
    blank,
    first_that_fits,
    flowed,
    paragraph,
    text,
)
from ripple_cli.ui.kit.words import Names
from ripple_cli.ui.text import manual
from ripple_cli.ui.text.scores import score_sheet


class Page(NamedTuple):
    title: str
    body: Callable[[int, int], Picture]  # from the width and height; a taller picture scrolls
    status: str = ""
    enter: str = "back"  # what Enter does


def result_body(
    rules: Rules,
    names: Names,
    rounds: Sequence[RoundScored],
    last_turns: Sequence[str],
    standing: str,
) -> Callable[[int, int], Picture]:
    """The hands of the last of these rounds, with their arithmetic, over the score sheet."""

    def hands(size: Size) -> Iterator[Picture]:
        for name, score in zip(names, rounds[-1].workings, strict=True):
            working = board_of(rules).result(score, rules, size)
            points = text(f" scores {score.score}", palette.KEY)
            width = max(working.width, 24)
            title = beside(text(f" {name}", palette.STRONG, width - points.width), points)
            yield above(title, working).widened(width + 2)

    def draw(width: int, height: int) -> Picture:
        top = above(*_sentences([standing], width, palette.KEY), blank())
        totals = above(blank(), sheet(rounds, names), blank())
        sizes = (flowed(list(hands(size)), width, size != CHIP) for size in (LARGE, BOX, CHIP))
        cards = first_that_fits(sizes, width, height - top.height - totals.height)
        return above(top, cards, totals, *_sentences(last_turns, width, palette.QUIET))

    return draw


def sheet(rounds: Sequence[RoundScored], names: Names) -> Picture:
    return above(*(text(f" {row}") for row in score_sheet(rounds, names)))


def help_page(rules: Rules, keys: Sequence[tuple[str, str]], notes: Sequence[str] = ()) -> Page:
    def draw(width: int, height: int) -> Picture:
        width -= 1
        parts = [text("Keys", palette.KEY)]
        parts += (beside(text(f"  {k:<15}", palette.STRONG), text(what)) for k, what in keys)
        parts += [blank(), paragraph(LEGEND, width), *_sentences(notes, width)]
        for heading, sentences in manual.sections(rules).items():
            parts += [blank(), text(heading, palette.KEY), *_sentences(sentences, width)]
        return beside(text(" "), above(*parts))

    return Page(f"{rules.name}: keys and rules", draw)


def look_page(view: AnyView, names: Names, rounds: Sequence[RoundScored]) -> Page:
    """The score sheet, and every card that the watcher may see, however deep in its pile."""

    def draw(width: int, height: int) -> Picture:
        table = _sentences(voice_of(view.rules).say(view, names, None), width)
        return above(sheet(rounds, names), blank(), *table)

    return Page("Scores, and the whole table", draw)


def handover_page(name: str, latest_turns: Sequence[str]) -> Page:
    def draw(width: int, height: int) -> Picture:
        words = above(
            text(f"Pass the keyboard to {name}.", palette.KEY, width),
            blank(),
            text("Everyone else, look away. Then press Enter."),
            align="centre",
        )
        told = _sentences(latest_turns, width, palette.QUIET)
        return above(blank(height // 4), words.widened(width, "centre"), blank(2), *told)

    return Page("Private cards", draw, enter="show my cards")


def _sentences(sentences: Iterable[str], width: int, style: str = "") -> Iterable[Picture]:
    return (beside(text(" "), paragraph(each, width - 1, style, indent=2)) for each in sentences)
