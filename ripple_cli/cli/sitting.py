"""One sitting: take up a game or a sheet, hand it to the right front end, and say goodbye."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from ripple_cli.audit.audit import Audit
from ripple_cli.audit.umpires import GameUmpire, SheetUmpire
from ripple_cli.log.header import GameHeader, SheetHeader
from ripple_cli.log.record import Record
from ripple_cli.play.saves import reopen
from ripple_cli.support.terminal import can_fill_screen, say
from ripple_cli.support.text import safe
from ripple_cli.ui.kit.words import who_won, wrapped
from ripple_cli.ui.line.play import LinePrompt
from ripple_cli.ui.line.sheet import SheetPrompt
from ripple_cli.ui.session import Session
from ripple_cli.ui.text import greetings
from ripple_cli.ui.tutor import Tutor, first_round


def play_new(header: GameHeader, log: str | None, *, plain: bool) -> None:
    session, record = Session.begin(header)
    record.save_as(Path(log or "game.log"), or_beside=log is None)
    _play(session, record, plain=plain)


def keep_new_sheet(header: SheetHeader, log: str | None) -> None:
    record = Record(header, ())
    record.save_as(Path(log or "sheet.log"), or_beside=log is None)
    _keep_sheet(SheetUmpire(header), record)


def resume(path: Path, *, plain: bool) -> None:
    audit, record = reopen(path)
    saved_in = record.writer.path if record.writer else path
    for note in audit.notes:
        say(note)
    if saved_in != path:
        say(f"{safe(path)} is a re-saved copy and stays as it is. Going on in {safe(saved_in)}.")
    if audit.winners is not None:
        say(f"That game is over. {who_won(audit.winners, audit.header.names)}")
        say(*greetings.farewell(saved_in, record.code, over=True, can_review=not audit.is_sheet))
    elif isinstance(audit.umpire, GameUmpire):
        _play(Session(audit.umpire.header, audit.umpire.referee, record), record, plain=plain)
    elif isinstance(audit.umpire, SheetUmpire):
        _keep_sheet(audit.umpire, record)


def start(unfinished: Sequence[Audit]) -> None:
    """Ask what to do, and do it."""
    from ripple_cli.ui.screen.start import StartApp  # Textual is slow to import

    choice = StartApp(unfinished).run()
    if isinstance(choice, Path):
        resume(choice, plain=False)
    elif isinstance(choice, GameHeader):
        play_new(choice, None, plain=False)
    elif choice:
        learn(plain=False)


def learn(*, plain: bool) -> None:
    session, _ = Session.begin(first_round())
    tutor = Tutor()
    _sit_down(session, plain=plain, tutor=tutor)
    say(*(tutor.closing() if session.winners is not None else ["To start again: ripple learn"]))


def _play(session: Session, record: Record, *, plain: bool) -> None:
    with closing(record):
        _sit_down(session, plain=plain)
    assert session.path
    say(*greetings.farewell(session.path, session.code, over=session.winners is not None))


def _sit_down(session: Session, *, plain: bool, tutor: Tutor | None = None) -> None:
    if plain or not session.people or not can_fill_screen():
        LinePrompt(session, plain=plain, tutor=tutor).run()
        return
    from ripple_cli.ui.screen.play import PlayApp  # Textual is slow to import

    for sentence in greetings.welcome(session):  # to stay in the scrollback, with the first code
        say(*wrapped(sentence))
    PlayApp(session, tutor).run_or_raise()
    if session.winners is not None:
        say(*greetings.result(session))


def _keep_sheet(umpire: SheetUmpire, record: Record) -> None:
    with closing(record):
        SheetPrompt(umpire.header, umpire.sheet, record).run()
    assert record.writer
    over = umpire.sheet.winners is not None
    say(*greetings.farewell(record.writer.path, record.code, over=over, can_review=False))
