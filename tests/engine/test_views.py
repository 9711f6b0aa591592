"""What a view holds, and the games that `sample` deals from it."""

import pickle
import random
from collections import Counter
from itertools import chain

import msgspec
import pytest

from ripple_cli import Game, make_bot
from tests.games.diagrams import house
from tests.harness import Follower, cards_in, game_at, state_of, through_the_deck
from tests.playing import PRESETS, play_randomly

SEED = "a seed that must stay secret"


def reshuffled(rules, times=1, players=None):
    """A game just after the move that brought a reshuffle."""
    for seed in range(20):
        game, chance = Game(rules, players, f"{SEED} {seed}", rounds=1), random.Random(seed)
        while not game.over and state_of(game).shuffles < times:
            game.play(through_the_deck(game, chance))
        if not game.over:
            return game
    raise AssertionError("no game came to a reshuffle")


def parts_of(value):
    yield value
    if isinstance(value, msgspec.Struct):
        inner = [*msgspec.structs.astuple(value), *getattr(value, "__dict__", {}).values()]
    elif isinstance(value, dict):
        inner = chain(*value.items())
    else:
        inner = value if isinstance(value, tuple) else ()
    for each in inner:
        yield from parts_of(each)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_view_is_immutable_all_the_way_down_and_holds_no_seed(preset):
    game = reshuffled(preset)
    view = game.view(game.seat)

    for part in parts_of(view):
        if isinstance(part, dict):
            with pytest.raises(TypeError):
                part["key"] = None
        elif isinstance(part, msgspec.Struct):
            assert part.__struct_config__.frozen
        else:
            assert isinstance(part, str | int | tuple | None)
    assert SEED.encode() not in pickle.dumps(view)


@pytest.mark.parametrize("preset", ["golf-4", "skipbo-teams"])
def test_a_view_stays_as_it_was_while_the_game_and_its_samples_go_on(preset):
    game = play_randomly(Game(preset, seed=1, rounds=1), moves=5)
    view = game.view(game.seat)
    before = pickle.loads(pickle.dumps(view))

    play_randomly(view.sample(1))
    assert game.view(game.seat) == before
    play_randomly(game)
    assert view == before


def test_only_the_seat_to_play_is_shown_legal_moves():
    game = Game("skipbo", 2, seed=1, first=1)

    assert (game.view(1).legal_moves, game.view(2).legal_moves) == (game.legal_moves(), ())


@pytest.mark.parametrize("preset", PRESETS)
def test_any_seats_sample_looks_the_same_has_every_card_and_plays_to_the_end(preset):
    game = reshuffled(preset)
    for seat in game.totals:
        sample = game.view(seat).sample(seat)
        assert sample.view(seat) == game.view(seat)

        play_randomly(sample)
        assert cards_in(state_of(sample)) == cards_in(state_of(game))
        assert sample.view(seat).sample(0).totals == sample.totals


def test_a_sample_depends_on_its_seed_and_on_nothing_hidden():
    game = play_randomly(Game("skipbo", 3, seed=1), moves=20)
    other = game_at(Follower(game).with_other_secrets(1, random.Random(1)), game.view(1).moves)
    assert state_of(other) != state_of(game)

    assert state_of(other.view(1).sample(7)) == state_of(game.view(1).sample("7"))
    assert state_of(other.view(1).sample(8)) != state_of(game.view(1).sample(7))


def test_a_samples_later_rounds_are_not_the_real_ones():
    game = Game("golf-4", 2, seed=7, rounds=2)
    sample = game.view(1).sample(7)
    for each in game, sample:
        while each.round == 1:
            each.play(each.legal_moves()[-1])

    assert state_of(sample).cards != state_of(game).cards


def test_a_hidden_slot_gets_each_unseen_card_about_as_often_as_it_should():
    view = Game("golf-4", 2, seed=1).view(1)
    dealt = Counter(state_of(view.sample(seed)).cards[2][0] for seed in range(980))
    unseen = Counter(view.rules.cards(2)) - Counter(view.table.grids[1] + view.table.discards[0])

    chi_squared = sum((dealt[card] - 20 * n) ** 2 / (20 * n) for card, n in unseen.items())
    assert chi_squared < 33  # the 0.1% point for 12 degrees of freedom


def test_reshuffled_discards_are_never_dealt_into_slots():
    game = reshuffled("ripple", players=2)
    real = state_of(game)

    for seat in 1, 2:
        for seed in range(10):
            sample = state_of(game.view(seat).sample(seed))
            assert sorted(chain(*sample.cards.values())) == sorted(chain(*real.cards.values()))


@pytest.mark.parametrize("preset", ["skipbo", "spite-and-malice"])
def test_recycled_piles_are_never_dealt_into_stocks(preset):
    game = reshuffled(preset, players=2)
    rules = game.view(1).rules
    played = [event for event in game.events if event["type"] in ("card_played", "pile_completed")]
    piles, recycled = {name: [] for name in rules.build_names}, Counter()
    for event in played:
        if event["type"] == "card_played":
            piles[event["pile"]].append(event["card"])
        else:
            recycled.update(piles[event["pile"]])
            piles[event["pile"]] = []

    for seed in range(30):
        sample = state_of(game.view(game.seat).sample(seed))
        assert recycled <= Counter(chain(sample.draw_pile, *sample.hands.values()))


@pytest.mark.parametrize(
    "rules",
    [
        {"extends": "golf-4", "players": "{max: 2}", "columns": 8, "turn_limit": 40},
        {"extends": "skipbo-teams", "stock": 8, "full_piles": "shuffled_in", "turn_limit": 12},
    ],
    ids=["face-down swaps", "penalties"],
)
def test_a_seat_never_remembers_more_than_is_true(rules):
    """Cards that it believes were shuffled back really lie where they could have gone since."""
    game, chance = Game(house(**rules), seed=3, rounds=1), random.Random(1)
    state = state_of(game)
    while not game.over:
        for seat in state.seats:
            memory = state.memory_of(seat)
            for k in range(len(memory)):
                assert Counter(chain(*memory[k:])) <= Counter(filled_after(state, k, seat))
        game.play(through_the_deck(game, chance))

    assert state.shuffles >= 2


@pytest.mark.parametrize("preset", ["golf-6", "spite-and-malice"])
def test_a_memory_is_worked_out_only_for_a_view_and_is_the_same_however_late(preset, monkeypatch):
    watched, unwatched = (Game(preset, 2, seed=3, rounds=1) for _ in range(2))
    chance, moves = random.Random(1), []
    while state_of(watched).shuffles < 2:
        moves.append(through_the_deck(watched, chance))
        watched.play(moves[-1])
        watched.view(1)
    with monkeypatch.context() as patched:
        patched.delattr("ripple_cli.engine.memory.struck_off")
        for move in moves:
            unwatched.play(move)

    assert any(watched.view(1)._memory)
    assert [unwatched.view(seat) for seat in (1, 2)] == [watched.view(seat) for seat in (1, 2)]


def filled_after(state, shuffles, watcher):
    """The real cards that the watcher cannot see, in places filled after so many reshuffles."""
    yield from state.draw_pile
    rivals = [seat for seat in state.seats if seat != watcher]
    if state.rules.family == "grid":
        for (seat, at), glimpse in state.glimpses.items():
            if seat in rivals and glimpse.age > shuffles:
                yield state.cards[seat][at]
        if state.phase == "drew" and state.seat in rivals:
            yield state.held
        return
    for seat in state.seats:
        under = zip(reversed(state.stocks[seat]), reversed(state.stock_ages[seat]), strict=False)
        yield from (card for card, age in under if age > shuffles)
        if seat in rivals and max(state.hand_ages[seat], default=0) > shuffles:
            yield from state.hands[seat]


def test_the_expert_chooses_the_same_whatever_is_hidden():
    game = play_randomly(Game("golf-4", 2, seed=1, rounds=1), moves=1)
    view, expert = game.view(game.seat), make_bot("expert", seed=1)
    other = game_at(Follower(game).with_other_secrets(view.seat, random.Random(1)), view.moves)

    assert state_of(other) != state_of(game)
    assert expert.choose(other.view(view.seat)) == expert.choose(view)
