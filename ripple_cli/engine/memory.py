"""What a card counter knows: cards that were seen, and then shuffled back out of sight.

A seat's memory has one batch for each of the round's reshuffles. A card in batch `k` must now lie
in a hidden place that was filled after reshuffle `k`. When a card comes to light and could be one
of those, it is struck off, so the memory never claims more than the seat can be sure of.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from msgspec import Struct

from ripple_cli.engine.cards import Card, in_order
from ripple_cli.engine.shuffle import permuted

Batch = tuple[Card, ...]
Memory = tuple[Batch, ...]


class Sighting(Struct, frozen=True, gc=False):
    card: Card
    age: int  # how many reshuffles there had been when its place was filled
    watchers: Container[int]  # those who did not know it until now


class Memories:
    """Every watcher's memory. Play only takes notes, which wait until a view asks for one."""

    __slots__ = ("_memories", "_read", "notes")

    def __init__(self, memories: dict[int, Memory] | None = None) -> None:
        self._memories = memories or {}
        self.notes: list[Sighting | Batch] = []
        self._read: dict[int, int] = {}  # how many of the notes each memory has taken in

    def of(self, watcher: int) -> Memory:
        memory = self._memories.get(watcher, ())
        if not self.notes or watcher not in self._memories:
            return memory
        for note in self.notes[self._read.get(watcher, 0) :]:
            if not isinstance(note, Sighting):
                memory = (*memory, in_order(note))
            elif watcher in note.watchers:
                memory = struck_off(memory, note.card, note.age)
        self._memories[watcher], self._read[watcher] = memory, len(self.notes)
        return memory

    def copy(self) -> "Memories":
        """With all notes taken in, so that a copy costs no more late in a round than early."""
        return Memories(self._everyones().copy())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Memories) and self._everyones() == other._everyones()

    def _everyones(self) -> dict[int, Memory]:
        if self.notes:
            for watcher in self._memories:
                self.of(watcher)
            self.notes, self._read = [], {}
        return self._memories


def struck_off(memory: Memory, card: Card, shuffles: int) -> Memory:
    """The memory after `card` shows up from a place filled after `shuffles` reshuffles."""
    for k in reversed(range(shuffles)):
        if card in (batch := memory[k]):
            return (*memory[:k], without(batch, card), *memory[k + 1 :])
    return memory


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    rest = [*cards]
    rest.remove(card)
    return tuple(rest)


def imagine(unseen: Counter[Card], memory: Memory, ages: Sequence[int], key: str) -> Iterator[Card]:
    """One card for each hidden place, at random among the deals that fit the memory.

    `ages` gives, for each place, how many reshuffles there had been when it was filled.
    """
    free = permuted(list(range(len(ages))), f"places/{key}") if memory else list(range(len(ages)))
    dealt: dict[int, Card] = {}
    rest = unseen.copy()
    # The latest batch has the fewest places open to it, so it chooses first.
    for k in reversed(range(len(memory))):
        batch = permuted(list(memory[k]), f"{k}/{key}")
        open_to_it = [place for place in free if ages[place] > k]
        dealt.update(zip(open_to_it[: len(batch)], batch, strict=True))
        rest.subtract(batch)
        free = [place for place in free if place not in dealt]
    dealt.update(zip(free, permuted(sorted(rest.elements()), f"rest/{key}"), strict=True))
    return (dealt[place] for place in range(len(ages)))
