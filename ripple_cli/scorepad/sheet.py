"""The score sheet of a game played with real cards: entries in, scores out."""

from ripple_cli.engine.cards import Card
from ripple_cli.engine.events import Event, GameOver, RoundScored, Score
from ripple_cli.engine.rules import Rules, for_players
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.stock.scoring import cards_by_side, score_stocks
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.scorepad.hands import check_hand
from ripple_cli.support.errors import RippleError

LARGEST_SCORE = 99_999


class Entry(Event, frozen=True):
    """A hand's cards, or else a number: a score, or in a stock game the cards left."""

    round: int
    seat: int
    cards: tuple[Card, ...] | None
    number: int | None


class ScoreEntered(Entry, frozen=True, tag="score_entered"):
    pass


class ScoreCorrected(Entry, frozen=True, tag="score_corrected"):
    pass


class Sheet:
    """Takes the place of a referee: it checks each entry, and gives the events that follow."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules = rules
        self.players = players
        self.entries: dict[tuple[int, int], Entry] = {}  # by round and seat; the latest
        self.replaced: list[tuple[Entry, Entry]] = []
        self.rounds: dict[int, RoundScored] = {}
        self.totals = (0,) * players
        self.winners: tuple[int, ...] | None = None

    @property
    def due(self) -> tuple[int, int]:
        """The round and the seat of the next entry."""
        done, seat = divmod(len(self.entries), self.players)
        return done + 1, seat + 1

    @property
    def complete(self) -> bool:
        """Whether the game has ended. The sheet takes corrections until it is closed."""
        return self.due[1] == 1 and self.rules.end.is_met(len(self.rounds), self.totals)

    def write(self, entry: Entry) -> list[Event]:
        self._check_place(entry)
        self._check_value(entry)
        if earlier := self.entries.get((entry.round, entry.seat)):
            self.replaced.append((earlier, entry))
        self.entries[entry.round, entry.seat] = entry
        if (entry.round, self.players) not in self.entries:
            return [entry]
        return [entry, self._score(entry.round)]

    def close(self) -> list[Event]:
        if not self.complete or self.winners is not None:
            raise RippleError("The game cannot end here.")
        self.winners = self.rules.winners(self.totals)
        return [GameOver(self.totals, self.winners)]

    def _check_place(self, entry: Entry) -> None:
        if isinstance(entry, ScoreCorrected):
            if (entry.round, entry.seat) not in self.entries:
                raise RippleError(f"Round {entry.round} has no entry of theirs to correct yet.")
        elif self.complete:
            raise RippleError("The game is over, so the sheet takes no more rounds.")
        elif (entry.round, entry.seat) != self.due:
            raise RippleError("The next entry is for round {}, seat {}.".format(*self.due))

    def _check_value(self, entry: Entry) -> None:
        rules, number = self.rules, entry.number
        if isinstance(rules, GridRules) and entry.cards is not None and number is None:
            check_hand(entry.cards, rules)
        elif number is None or entry.cards is not None:
            raise RippleError("An entry is either a hand of a grid game, or a number.")
        elif isinstance(rules, StockRules):
            self._check_stock(rules, entry, number)
        elif abs(number) > LARGEST_SCORE:
            raise RippleError(f"No hand scores {number:,}. Type the score, or the cards.")

    def _check_stock(self, rules: StockRules, entry: Entry, number: int) -> None:
        dealt = for_players(rules.stock, self.players)
        most = len(rules.cards(self.players)) if rules.penalty else dealt
        if not 0 <= number <= most:
            raise RippleError(f"A stock here has 0 to {most} cards left, not {number:,}.")
        left = self._numbers(entry.round)
        left[entry.seat - 1] = number
        if list(cards_by_side(rules, left).values()).count(0) > 1:
            raise RippleError("Only one side can empty its stock. Fix the other entry first.")

    def _numbers(self, round_number: int) -> list[int]:
        """A round's numbers, with a stock that is not entered yet taken as not empty."""
        row = (self.entries.get((round_number, seat)) for seat in range(1, self.players + 1))
        return [1 if entry is None or entry.number is None else entry.number for entry in row]

    def _score(self, round_number: int) -> RoundScored:
        workings: tuple[Score, ...]
        if isinstance(self.rules, StockRules):
            workings = score_stocks(self.rules, self._numbers(round_number))
        else:
            row = (self.entries[round_number, seat] for seat in range(1, self.players + 1))
            workings = tuple(map(self._score_entry, row))
        scores = tuple(each.score for each in workings)
        others = [each.scores for each in self.rounds.values() if each.round != round_number]
        self.totals = tuple(map(sum, zip(scores, *others, strict=True)))
        self.rounds[round_number] = RoundScored(round_number, scores, self.totals, workings)
        return self.rounds[round_number]

    def _score_entry(self, entry: Entry) -> Score:
        if entry.cards is not None and isinstance(self.rules, GridRules):
            return score_cards(self.rules, entry.cards)
        return Score(entry.number or 0)
