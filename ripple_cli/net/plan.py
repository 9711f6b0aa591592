"""A hosted game as it was asked for, before anyone knows who will come."""

from collections.abc import Sequence

from msgspec import Struct

from ripple_cli.engine.rules import Rules
from ripple_cli.log.header import GameHeader
from ripple_cli.net.room import Guest
from ripple_cli.play.seating import seat_players, seed_text, usual_count
from ripple_cli.rulebook.handicaps import split_handicap, with_handicaps
from ripple_cli.support.errors import RippleError
from ripple_cli.support.players import Kind, Player, folded, seat_of
from ripple_cli.support.text import count


class Plan(Struct, frozen=True):
    rules: Rules
    humans: int = 1  # at the host's keyboard
    names: tuple[str, ...] = ()  # theirs, and then the bots'
    players: int | None = None
    bots: tuple[Kind, ...] = ("normal",)
    first: str | None = None
    seed: str | None = None
    handicaps: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        """Refuse now whatever no guest could put right."""
        if self.players is not None:
            self.rules.check_player_count(self.players)
        GameHeader(players=self._seated(()), rules=self.rules, seed=self.seed or "", first=None)
        for typed in self.handicaps:
            split_handicap(typed)

    @property
    def at_keyboard(self) -> tuple[str, ...]:
        return tuple(player.name for player in self._seated(())[: self.humans])

    def places(self, wanted: int | None) -> int:
        """How many guests may join."""
        most = max(self.rules.player_counts) - self.humans
        if wanted is not None and not 0 <= wanted <= most:
            raise RippleError(
                f"Beside the people at this keyboard, {self.rules.name} has room for "
                f"{count(most, 'guest')}, so --guests {wanted} will not fit."
            )
        return most if wanted is None else wanted

    def header_for(self, guests: Sequence[Guest]) -> GameHeader:
        players = list(self._seated([guest.name for guest in guests]))
        for at, guest in enumerate(guests, self.humans):
            players[at] = Player(guest.name, guest.kind)
        names = [player.name for player in players]
        return GameHeader(
            players=tuple(players),
            rules=with_handicaps(self.rules, names, self.handicaps),
            seed=seed_text(self.seed),
            first=None if self.first is None else seat_of(self.first, names),
        )

    def _seated(self, guests: Sequence[str]) -> tuple[Player, ...]:
        people = (*self.at_keyboard, *guests) if guests else self.names[: max(self.humans, 0)]
        humans = self.humans + len(guests)
        taken = set(map(folded, people))
        spare = (name for name in self.names[self.humans :] if folded(name) not in taken)
        if self.players is None:
            seats = usual_count(self.rules, at_least=humans)
        else:
            roomy = (each for each in self.rules.player_counts if each >= max(humans, self.players))
            seats = min(roomy, default=self.players)
        return seat_players(self.rules, seats, humans, (*people, *spare)[:seats], self.bots)
