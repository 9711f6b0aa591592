"""What is said before a game and after it, on any kind of screen."""

from collections.abc import Iterator
from pathlib import Path

from ripple_cli.support.text import safe
from ripple_cli.ui.kit.words import command, goal, player_label, who_won
from ripple_cli.ui.session import Session
from ripple_cli.ui.text.scores import score_sheet


def seating(session: Session) -> str:
    seats = (f"{seat} {player_label(player)}" for seat, player in enumerate(session.players, 1))
    return f"Seats: {', '.join(seats)}."


def welcome(session: Session) -> Iterator[str]:
    verb = "Going on with" if session.resumed else "A game of"
    yield f"{verb} {session.rules.name}. {goal(session.rules)}"
    yield seating(session)
    if session.path:
        yield from _other_ways_to_sit(session)
        yield f"Saving to {safe(session.path)}. Game code: {session.code}"


def in_brief(session: Session) -> Iterator[str]:
    """The part of the welcome that the full-screen table does not already show."""
    yield f"Game code: {session.code_at_start}"
    yield from _other_ways_to_sit(session)


def result(session: Session) -> Iterator[str]:
    """The score sheet and the winner of a game that is over."""
    yield from score_sheet(session.timeline.scored_rounds(), session.names)
    yield game_over(session)


def game_over(session: Session) -> str:
    return f"The game is over. {who_won(session.winners or (), session.names)}"


def farewell(path: Path, code: str, *, over: bool, can_review: bool = True) -> Iterator[str]:
    yield f"Saved in {safe(path)}. Game code: {code}"
    ways = [("Replay:", "replay"), ("Verify:", "verify")]
    if not over:
        ways.insert(0, ("Go on:", "resume"))
    elif can_review:
        ways.append(("Luck or play?", "review"))
    for label, verb in ways:
        yield f"  {label:<15}{command(verb, path)}"


def _other_ways_to_sit(session: Session) -> Iterator[str]:
    people = len(session.people)
    if session.resumed or people == len(session.players):
        return
    if people in session.rules.player_counts:
        yield f"Bots take the other seats. To play without them: --players {people}"
    else:
        others = "the other seats" if people else "every seat"
        yield f"Bots take {others}. To seat more people: ripple play --names Ann,Ben"
