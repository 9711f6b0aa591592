"""A review on one screen."""

from collections.abc import Iterator

from ripple_cli.analysis.decisions import Departure
from ripple_cli.analysis.estimates import Estimate
from ripple_cli.analysis.review import Case, Mistake, Review, Split
from ripple_cli.support.text import count
from ripple_cli.ui.kit.columns import cut
from ripple_cli.ui.kit.words import WIDTH, command, wrapped
from ripple_cli.ui.reports.figures import Style, table
from ripple_cli.ui.reports.positions import position

HEIGHT = 23  # the shell's prompt takes the 24th line
LONGEST_NAME = 12


def review_report(case: Case, review: Review, decisions: list[Departure], room: int) -> list[str]:
    """As many of the mistakes are drawn as there is room for. The others get a line each."""
    top = list(_summary(case, review))
    for drawn in range(len(decisions), -1, -1):
        lines = [*top, "", *_mistakes(case, review, decisions[:drawn])]
        if len(lines) <= room:
            break
    return lines


def _style(review: Review) -> Style:
    return Style(digits=0, percent=review.unit == "winning_chance", signed=True)


def _summary(case: Case, review: Review) -> Iterator[str]:
    style, own = _style(review), review.by_seat[review.seat]
    rounds = count(review.rounds, "round" if case.finished else "scored round")
    yield from wrapped(f"{own.name}, {rounds} of {review.rules}: {_verdict(own)}")
    unit = "Win chance" if style.percent else "Points ahead"
    rows = [(unit, "Result", "= Play", "(estimate)", "+ Others'", "+ Luck", "(estimate)")]
    for each in review.by_seat.values():
        play = style.cells(each.play) if each.play.low < each.play.high else ("0", "")
        result, others = style.mean(each.result), style.mean(each.others_play.mean)
        rows.append((cut(each.name, LONGEST_NAME), result, *play, others, *style.cells(each.luck)))
    yield from table(rows, "<>>(>>(")


def _verdict(own: Split) -> str:
    play = _either(own.play, "worse than", "about as well as", "better than")
    if own.play.low == own.play.high == 0:
        play = "just like"
    return f"played {play} the normal bot; {_either(own.luck, 'bad', 'no clear', 'good')} luck."


def _either(estimate: Estimate, below: str, about: str, above: str) -> str:
    return below if estimate.high < 0 else above if estimate.low > 0 else about


def _mistakes(case: Case, review: Review, drawn: list[Departure]) -> Iterator[str]:
    if not review.mistakes:
        yield "No move was clearly a mistake, going by what could be known at the time."
        return
    for at, mistake in enumerate(review.mistakes):
        headline = _headline(mistake, _style(review))
        if at < len(drawn):
            yield headline
            yield from (cut(f"    {line}", WIDTH) for line in position(drawn[at].view))
            yield from wrapped(f"Better: {mistake.better}. {mistake.reason}", "    ", "    ")
        else:
            yield from wrapped(f"{headline} Better: {mistake.better}.", "    ")
    worst = review.mistakes[0]
    replay = command("replay", case.path, "--round", worst.round, "--player", review.seat, "--step")
    yield f"See it: {replay}  (then type {worst.move})"


def _headline(mistake: Mistake, style: Style) -> str:
    is_small = mistake.cost.low < (0.01 if style.percent else 1)
    cost = style._replace(digits=int(is_small), signed=False)
    unit = "of win chance" if style.percent else "points"
    sure = mistake.cost.low == mistake.cost.high
    return (
        f"Round {mistake.round}, move {mistake.move}: {mistake.played} "
        f"cost {cost.mean(mistake.cost.mean)} {unit}"
        f"{'' if sure else ' ' + cost.interval(mistake.cost)}."
    )
