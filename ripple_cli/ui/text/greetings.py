"""What is said before a game and after it, on any kind of screen."""

from collections.abc import Iterator
from pathlib import Path

from ripple_cli.support.text import safe
from ripple_cli.ui.keyboard import Keyboard
from ripple_cli.ui.kit.words import command, player_label, who_won
from ripple_cli.ui.text.scores import score_sheet


def seating(keyboard: Keyboard) -> str:
    seats = (f"{seat} {player_label(player)}" for seat, player in enumerate(keyboard.players, 1))
    return f"Seats: {', '.join(seats)}."


def is_a_retry(keyboard: Keyboard) -> bool:
    """Whether this is a moment of a reviewed game, being played again."""
    return keyboard.resumed and not keyboard.saved_in and keyboard.occasion == "practice"


def welcome(keyboard: Keyboard, *, in_the_shell: bool = True) -> Iterator[str]:
    """Options are told only in the shell, since a full screen may have been reached by menu."""
    if is_a_retry(keyboard):
        yield "Practice, with the same cards, to the end of this round. Nothing is saved."
        return
    verb = "Going on with" if keyboard.resumed else "A game of"
    yield f"{verb} {keyboard.rules.name}. {keyboard.voice.goal(keyboard.rules)}"
    yield seating(keyboard)
    if keyboard.saved_in:
        if in_the_shell:
            yield from _other_ways_to_sit(keyboard)
        yield f"Saving to {safe(keyboard.saved_in)}. Game code: {keyboard.latest.code}"


def short_welcome(keyboard: Keyboard) -> Iterator[str]:
    """The part of the welcome that the full-screen table does not already show."""
    if keyboard.saved_in:
        yield f"Game code: {keyboard.code_at_start}"


def result(keyboard: Keyboard) -> Iterator[str]:
    """The score sheet and the winner of a game that is over."""
    if not is_a_retry(keyboard):
        yield from score_sheet(keyboard.shared.rounds, keyboard.names)
    yield game_over(keyboard)


def game_over(keyboard: Keyboard) -> str:
    if is_a_retry(keyboard):
        return "That is the end of the practice."
    return f"The game is over. {who_won(keyboard.winners or (), keyboard.names)}"


def farewell(path: Path, code: str, *, over: bool, can_review: bool = True) -> Iterator[str]:
    yield f"Saved in {safe(path)}. Game code: {code}"
    ways = [("Replay:", "replay"), ("Verify:", "verify")]
    if not over:
        ways.insert(0, ("Go on:", "resume"))
    elif can_review:
        ways.append(("Luck or play?", "review"))
    for label, verb in ways:
        yield f"  {label:<15}{command(verb, path)}"


def _other_ways_to_sit(keyboard: Keyboard) -> Iterator[str]:
    people = sum(player.kind == "human" for player in keyboard.players)
    is_hosted = keyboard.host_actions() or people > len(keyboard.people)
    if keyboard.resumed or is_hosted or people == len(keyboard.players):
        return
    if people in keyboard.rules.player_counts:
        yield f"Bots take the other seats. To play without them: --players {people}"
    else:
        others = "the other seats" if people else "every seat"
        yield f"Bots take {others}. To seat more people: ripple play --names Ann,Ben"
