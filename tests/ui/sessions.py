"""Live games for the tests of every front end."""

from ripple_cli import load_rules, make_bot
from ripple_cli.log.header import GameHeader
from ripple_cli.ui.seats import seat_players
from ripple_cli.ui.session import Cue, Session


def begin(rules="ripple", players=2, names=("Ann",), seed="42", rounds=1, log=None):
    rules = load_rules(rules).with_rounds(rounds)
    seated = seat_players(rules, players, len(names), names, "easy")
    session, record = Session.begin(GameHeader(players=seated, rules=rules, seed=seed, first=1))
    if log:
        record.save_as(log)
    return session


def play_until(session, wanted):
    """Let `easy` play for the people, until one of them has a view that is wanted."""
    for cue in session.cues():
        if cue is Cue.BOT_MOVES:
            session.play(session.think())
        elif cue is Cue.PERSON_MOVES:
            if wanted(session.view()):
                return session
            session.play(make_bot("easy").choose(session.view()))
    raise AssertionError("the game ended first")


def in_phase(phase):
    return lambda view: view.table.phase == phase


def moves_of_seat_1(**settings):
    """What `easy` does in seat 1 of a whole game, as a person would type it."""
    session, moves = begin(**settings), []
    for cue in session.cues():
        if cue is Cue.BOT_MOVES:
            session.play(session.think())
        elif cue is Cue.PERSON_MOVES:
            moves.append(str(make_bot("easy").choose(session.view())))
            session.play(moves[-1])
    return moves
