"""Keeps the score of a game with real cards, at a prompt."""

import re

from ripple_cli.engine.events import RoundScored
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.stock.scoring import StockScore
from ripple_cli.log.header import Header
from ripple_cli.log.record import Record
from ripple_cli.scorepad.hands import could_score, read_hand
from ripple_cli.scorepad.sheet import Entry, ScoreCorrected, ScoreEntered, Sheet
from ripple_cli.support.errors import RippleError
from ripple_cli.support.terminal import LEAVING, ask, has_keyboard, is_interactive, say
from ripple_cli.support.text import quoted, safe, whole_number
from ripple_cli.ui.families.grid.working import draw_score
from ripple_cli.ui.kit.typed import take_seat
from ripple_cli.ui.kit.words import goal, who_leads, who_won, wrapped
from ripple_cli.ui.text.scores import score_sheet, scored_hands
from ripple_cli.ui.text.sheet_story import entry_text, loose_ends


class _NotTakenError(RippleError):
    """A line that was refused, as against a log that cannot be written."""


class SheetPrompt:
    def __init__(self, header: Header, sheet: Sheet, record: Record) -> None:
        self._names, self._rules = header.names, header.rules
        self._sheet, self._record = sheet, record

    def run(self) -> None:
        """Take entries until the game is over or the person leaves."""
        assert self._record.writer
        say(*wrapped(f"A score sheet for {self._rules.name}. {goal(self._rules)}"))
        say(f"Saving to {safe(self._record.writer.path)}. Game code: {self._record.code}")
        self._help()
        if self._sheet.entries:
            self._show_totals()
        while (line := ask(self._prompt())) is not None:
            if line.strip().lower() in LEAVING or self._closes(line):
                break
            try:
                self._answer(line.strip())
            except _NotTakenError as error:
                say(*wrapped(str(error)))
        # Someone who leaves may yet want a fix; a script that has run out does not.
        if self._closes(line or "") or (self._sheet.complete and not has_keyboard()):
            self._record.append(self._sheet.close())
            say("The sheet is closed.")

    def _closes(self, line: str) -> bool:
        return self._sheet.complete and line.strip().lower() == "done"

    def _prompt(self) -> str:
        if self._sheet.complete:
            return "Fix a score, or type done to close the sheet> "
        round_number, seat = self._sheet.due
        return f"Round {round_number}, {self._names[seat - 1]}> "

    def _answer(self, line: str) -> None:
        word = line.lower()
        if word in ("help", "?", "", "undo", "back"):
            self._help()
        elif word in ("scores", "score", "look"):
            self._show_totals()
        else:
            self._write(self._read(line))

    def _read(self, line: str) -> Entry:
        try:
            if line.lower().split()[0] == "fix":
                return self._correction(line)
            return self._entry(ScoreEntered, *self._sheet.due, line)
        except RippleError as error:
            raise _NotTakenError(str(error)) from None

    def _correction(self, line: str) -> Entry:
        found = re.fullmatch(r"fix\s+(?:r(?:ound)?\s*)?([0-9]{1,4})[\s,]+(\S.*)", line.lower())
        if not found:
            raise RippleError(f"Say which round and who, as in: fix 1 {self._names[0]}")
        round_number, words = int(found[1]), found[2].split()
        seat = take_seat(words, self._names)
        if (old := self._sheet.entries.get((round_number, seat))) is None:
            raise RippleError(f"{self._names[seat - 1]} has no entry for round {round_number} yet.")
        prompt = f"Round {round_number}, {self._names[seat - 1]} (was {entry_text(old)})> "
        if not (typed := " ".join(words) or (ask(prompt) or "").strip()):
            raise RippleError("That entry stays as it was.")
        return self._entry(ScoreCorrected, round_number, seat, typed)

    def _entry(self, kind: type[Entry], round_number: int, seat: int, typed: str) -> Entry:
        if (number := whole_number(typed)) is not None:
            return kind(round_number, seat, None, number)
        if not isinstance(self._rules, GridRules):
            raise RippleError(
                f"{quoted(typed)} is not a number. Type how many stock cards are left."
            )
        if is_interactive() and len(typed.replace(",", " ").split()) == self._rules.columns:
            typed += f" / {ask('  and the bottom row> ') or ''}"
        return kind(round_number, seat, read_hand(typed, self._rules), None)

    def _write(self, entry: Entry) -> None:
        try:
            events = self._sheet.write(entry)
        except RippleError as error:
            raise _NotTakenError(str(error)) from None
        self._record.append(events)
        if entry.cards and isinstance(self._rules, GridRules):
            working = draw_score(score_cards(self._rules, entry.cards), self._rules)
            say(*(f"   {line}" for line in working))
        elif isinstance(self._rules, GridRules) and not could_score(self._rules, entry.number or 0):
            fix = f"fix {entry.round} {self._names[entry.seat - 1]}"
            say(f"No hand scores {entry.number}. If that was a slip, type: {fix}")
        if entry.round in self._sheet.rounds:
            self._explain_stocks(self._sheet.rounds[entry.round])
            self._show_totals()

    def _explain_stocks(self, scored: RoundScored) -> None:
        """A hand's arithmetic is shown as it is typed; a stock's needs the whole round."""
        stocks = [each for each in scored.workings if isinstance(each, StockScore)]
        if stocks and not any(part.kind == "win" for each in stocks for part in each.parts):
            say("No side has 0 cards left, so this counts as a blocked round.")
        for seat, each in enumerate(stocks, 1):
            if each.score:
                say(*list(scored_hands(scored, self._rules, self._names, only_seat=seat))[:-1])

    def _show_totals(self) -> None:
        sheet = self._sheet
        say("", *score_sheet(list(sheet.rounds.values()), self._names))
        for line in loose_ends(sheet, self._names):
            say(line)
        leaders = who_leads(self._rules, sheet.totals, self._names)
        over = f"The game is over. {who_won(self._rules.winners(sheet.totals), self._names)}"
        say(over if sheet.complete else leaders, f"Game code: {self._record.code}\n")

    def _help(self) -> None:
        if isinstance(self._rules, GridRules):
            say("For each player type the score, or the cards: top row / bottom row.")
        else:
            say("For each player type the stock cards left: 0 for whoever went out.")
        say(f"Also: fix 1 {self._names[0]} (corrects round 1), scores, help, quit.")
