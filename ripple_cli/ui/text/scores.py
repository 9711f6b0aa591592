"""The score sheet and the end of a round, as lines of text."""

from collections.abc import Collection, Iterator, Sequence

from ripple_cli.engine.events import RoundScored
from ripple_cli.engine.rules import Rules
from ripple_cli.ui.families.registry import voice_of
from ripple_cli.ui.kit.words import WIDTH, Names, padded, width_of


def score_sheet(
    rounds: Sequence[RoundScored], names: Names, starred: Collection[Sequence[int]] = ()
) -> Iterator[str]:
    """A row for each player and a column for each round, in as many blocks as fit the page.

    `starred` holds the round and seat of each score that is to be marked.
    """
    name_width = max(map(width_of, names))
    cell = max([3, *(len(str(score)) for each in rounds for score in each.scores)]) + 2
    cell += bool(starred) + (len(rounds) > 99)
    per_block = max(1, (WIDTH - name_width - 8) // cell)
    for start in range(0, max(len(rounds), 1), per_block):
        block, last = rounds[start : start + per_block], start + per_block >= len(rounds)
        gap = " " * bool(starred)
        heads = "".join(f"R{each.round}{gap}".rjust(cell) for each in block)
        yield (" " * name_width + heads + "   Total" * last).rstrip()
        for seat, name in enumerate(names, 1):
            row = padded(name, name_width)
            for each in block:
                mark = "*" if [each.round, seat] in starred else gap
                row += f"{each.scores[seat - 1]}{mark}".rjust(cell)
            yield (row + f"{total_of(rounds, seat):>8}" * last).rstrip()
        if not last:
            yield ""


def spoken_totals(rounds: Sequence[RoundScored], names: Names) -> str:
    totals = (f"{name} {total_of(rounds, seat)}" for seat, name in enumerate(names, 1))
    return f"Totals: {', '.join(totals)}."


def total_of(rounds: Sequence[RoundScored], seat: int) -> int:
    return sum(each.scores[seat - 1] for each in rounds)


def scored_hands(
    scored: RoundScored,
    rules: Rules,
    names: Names,
    *,
    plain: bool = False,
    only_seat: int | None = None,
) -> Iterator[str]:
    """Each player's score for a round, with the cards and the arithmetic."""
    voice = voice_of(rules)
    for seat, (name, score) in enumerate(zip(names, scored.workings, strict=True), 1):
        if only_seat not in (None, seat):
            continue
        if plain:
            yield " ".join([f"{name} scores {score.score}.", *voice.say_score(score, rules)])
        else:
            working = voice.draw_score(score, rules)
            yield f"{name} scores {score.score} in round {scored.round}"
            yield from (f"   {line}" for line in working or ["typed in without the cards"])
            yield ""
