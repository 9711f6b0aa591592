"""One sitting: take up a game or a sheet, hand it to the right front end, and say goodbye."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from ripple_cli.audit.audit import Audit
from ripple_cli.bots.lineup import lineup_of
from ripple_cli.log.header import GameHeader, Header, SheetHeader
from ripple_cli.log.record import Record
from ripple_cli.play.host import Host
from ripple_cli.play.match import Match
from ripple_cli.play.saves import reopen
from ripple_cli.scorepad.sheet import Sheet
from ripple_cli.support.terminal import can_fill_screen, say
from ripple_cli.support.text import safe
from ripple_cli.ui.keyboard import Keyboard, watchers_for
from ripple_cli.ui.kit.words import who_won, wrapped
from ripple_cli.ui.line.play import LinePrompt
from ripple_cli.ui.line.sheet import SheetPrompt
from ripple_cli.ui.text import greetings
from ripple_cli.ui.tutor import Tutor, first_round


def play_new(header: GameHeader, log: str | None, *, plain: bool) -> None:
    match = Match.begin(header)
    match.record.save_as(Path(log or "game.log"), or_beside=log is None)
    _play(header, match, plain=plain)


def keep_new_sheet(header: SheetHeader, log: str | None) -> None:
    record = Record(header, ())
    record.save_as(Path(log or "sheet.log"), or_beside=log is None)
    _keep_sheet(header, Sheet(header.rules, len(header.players)), record)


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
    elif audit.referee and isinstance(audit.header, GameHeader):
        _play(audit.header, Match(audit.referee, record), plain=plain)
    elif audit.sheet:
        _keep_sheet(audit.header, audit.sheet, record)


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
    header, tutor = first_round(), Tutor()
    keyboard = play_here(header, Match.begin(header), plain=plain, tutor=tutor)
    say(*(tutor.closing() if keyboard.winners is not None else ["To start again: ripple learn"]))


def play_here(
    header: GameHeader, match: Match, *, plain: bool, tutor: Tutor | None = None
) -> Keyboard:
    """Host a game, saved or not, for people who are all at this keyboard."""
    host, writer = Host(header, match, lineup_of(header)), match.record.writer
    keyboard = Keyboard(host.connect(watchers_for(host.people)), writer.path if writer else None)
    with host:
        sit_down(keyboard, plain=plain, tutor=tutor)
    return keyboard


def _play(header: GameHeader, match: Match, *, plain: bool) -> None:
    play_here(header, match, plain=plain)
    record, over = match.record, match.referee.state.winners is not None
    assert record.writer
    say(*greetings.farewell(record.writer.path, record.code, over=over))


def sit_down(keyboard: Keyboard, *, plain: bool, tutor: Tutor | None = None) -> None:
    """Give the seats to the front end that suits this terminal, until the game or they end."""
    if plain or not keyboard.people or not can_fill_screen():
        LinePrompt(keyboard, plain=plain, tutor=tutor).run()
        return
    from ripple_cli.ui.screen.play import PlayApp  # Textual is slow to import

    for sentence in greetings.welcome(keyboard):  # to stay in the scrollback, with the first code
        say(*wrapped(sentence))
    PlayApp(keyboard, tutor).run_or_raise()
    if keyboard.winners is not None:
        say(*greetings.result(keyboard))


def _keep_sheet(header: Header, sheet: Sheet, record: Record) -> None:
    record.may_move = True
    with closing(record):
        SheetPrompt(header, sheet, record).run()
    assert record.writer
    over = sheet.winners is not None
    say(*greetings.farewell(record.writer.path, record.code, over=over, can_review=False))
