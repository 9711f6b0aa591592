"""The settings of a stock game."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from ripple_cli.engine.cards import LABELS, Card, Label, in_order
from ripple_cli.engine.rules import ByPlayers, Flaw, Rules, for_players
from ripple_cli.support.text import listed

DISCARD_NAMES = ("p1", "p2", "p3", "p4", "p5", "p6")

Reward = Annotated[int, Meta(ge=0, le=1000)]
Ranks = Annotated[tuple[Label, ...], Meta(max_length=len(LABELS))]


class StockRules(Rules, frozen=True, kw_only=True, tag="stock"):
    family = "stock"
    lowest_wins = False
    _by_players = ("decks", "stock")

    stock: Annotated[
        ByPlayers,
        Meta(description="Cards in each stock: a number, or one from each player count up."),
    ]
    hand: Annotated[int, Meta(ge=1, le=8, description="A hand is filled to this many cards.")]
    build_piles: Annotated[int, Meta(ge=1, le=6, description="Piles that all players build on.")]
    build: Annotated[
        tuple[Label, ...],
        Meta(
            min_length=2, max_length=len(LABELS), description="The ranks of a full pile, in order."
        ),
    ]
    wild: Annotated[Ranks, Meta(description="Cards that stand for any rank.")]
    wild_not_for: Annotated[Ranks, Meta(description="Ranks that no wild card can stand for.")] = ()
    must_play: Annotated[
        Ranks, Meta(description="Ranks that must be played, where they can be, before a turn ends.")
    ] = ()
    discard_wilds: Annotated[
        bool, Meta(description="A wild card may be discarded while the hand holds other cards.")
    ] = True
    discard_piles: Annotated[int, Meta(ge=1, le=6, description="Discard piles for each player.")]
    starts: Annotated[
        Literal["cut", "highest_stock"],
        Meta(description="Cut for dealer once a game, or let the highest stock card start."),
    ]
    full_piles: Annotated[
        Literal["set_aside", "shuffled_in"],
        Meta(description="A full pile waits until the draw pile is empty, or joins it at once."),
    ]
    out_of_cards: Annotated[
        Literal["play_on", "end_round"],
        Meta(description="What happens when a hand cannot be filled."),
    ]
    blocked_winner: Annotated[
        Literal["fewest_cards", "nobody"],
        Meta(description="Who wins a round in which no stock was emptied."),
    ]
    teams: Annotated[bool, Meta(description="Players who sit opposite each other are partners.")]
    penalty: Annotated[
        int, Meta(ge=0, le=10, description="Cards put under a talker's stock; 0 for no penalty.")
    ]
    win_points: Annotated[Reward, Meta(description="What the winner of a round scores.")]
    card_points: Annotated[
        Reward, Meta(description="What the winner adds for each card left in opponents' stocks.")
    ]

    def _table_sizes(self) -> Sequence[int]:
        counts = super()._table_sizes()
        return [n for n in counts if n >= 4 and n % 2 == 0] if self.teams else counts

    def stock_sizes(self, players: int) -> tuple[int, ...]:
        """How many cards each seat's stock is dealt."""
        usual = for_players(self.stock, players)
        return tuple(usual + self.handicap.get(seat, 0) for seat in range(1, players + 1))

    def _handicap_problem(self, players: int) -> str | None:
        if not self.handicap:
            return None
        usual, sizes = for_players(self.stock, players), self.stock_sizes(players)
        if min(sizes) < 1:
            return (
                f"the handicap leaves seat {sizes.index(min(sizes)) + 1} no stock, since "
                f"{players} players get {usual} cards each; take away at most {usual - 1}"
            )
        spare = len(self.cards(players)) - self.cards_needed(players)
        if (added := sum(sizes) - usual * players) > spare:
            return (
                f"the handicap adds {added} cards, and {players} players have {spare} to spare; "
                "add fewer, or take cards from the others' stocks instead"
            )
        return None

    @cached_property
    def build_names(self) -> tuple[str, ...]:
        return tuple("abcdef"[: self.build_piles])

    @cached_property
    def discard_names(self) -> tuple[str, ...]:
        return DISCARD_NAMES[: self.discard_piles]

    @cached_property
    def fitting(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that a build pile takes, by its height. A full one is about to be empty."""
        return tuple(
            (needed,) if needed in self.wild_not_for else tuple(dict.fromkeys((needed, *self.wild)))
            for needed in (*self.build, self.build[0])
        )

    def side(self, seat: int, players: int) -> tuple[int, ...]:
        return (seat, (seat - 1 + players // 2) % players + 1) if self.teams else (seat,)

    def needed_on(self, pile: Sequence[Card]) -> Card:
        """The next rank of a build pile. One that the winning card filled is still on the table."""
        return self.build[len(pile) % len(self.build)]

    def winners(self, totals: Sequence[int]) -> tuple[int, ...]:
        return super().winners(totals) if any(totals) else ()

    def cards_needed(self, players: int) -> int:
        return (for_players(self.stock, players) + self.hand) * players

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if super()._table_sizes() and not self._table_sizes():
            yield Flaw(
                "teams need 4, 6, 8 or 10 players; allow one of those in players",
                ("teams", "players"),
            )
        if len(set(self.build)) < len(self.build):
            yield Flaw("a rank is in build twice; list each rank once", ("build",))
        if missing := in_order({*self.build, *self.wild} - self.deck.keys()):
            yield Flaw(
                f"the deck has no {listed(missing, 'or')}; "
                "add it to deck, or take it from build and wild",
                ("build", "wild", "deck"),
            )
        if useless := in_order(self.deck.keys() - {*self.build, *self.wild}):
            yield Flaw(
                f"{listed(useless)} could never be played; "
                "add it to build or wild, or take it from deck",
                ("deck", "build", "wild"),
            )
        yield from self._rank_flaws()
        if self.end.reach and min(self.end.reach) < 0:
            yield Flaw("no score is below 0 in this game; give reach a higher target", ("end",))
        elif self.end.reach and not (self.win_points or self.card_points):
            yield Flaw(
                "nobody ever scores, so no total reaches the target; give win_points",
                ("win_points", "card_points", "end"),
            )

    def _rank_flaws(self) -> Iterator[Flaw]:
        wild, ranks = set(self.wild), set(self.build)
        if forced := in_order(wild.intersection(self.must_play)):
            yield Flaw(
                f"a wild card cannot be forced; take {listed(forced)} from must_play",
                ("must_play", "wild"),
            )
        named = {"must_play": set(self.must_play) - wild, "wild_not_for": set(self.wild_not_for)}
        for name, cards in named.items():
            if strangers := listed(in_order(cards - ranks), "or"):
                yield Flaw(
                    f"no pile ever needs {strangers}; {name} takes the ranks of build, "
                    f"which are {' '.join(self.build)}",
                    (name, "build"),
                )
        if wild - ranks and ranks.issubset(self.wild_not_for):
            yield Flaw(
                "a wild card could never be played; leave some rank out of wild_not_for",
                ("wild_not_for", "build"),
            )
