"""Two games that differ only in their seeds and hidden cards must look the same."""

import re
from pathlib import Path

import pytest

from ripple_cli import Game, verify
from ripple_cli.engine.shuffle import shuffled
from tests.forging import edited, forgiving_game, read_log, rehashed, short_logs, text_of, write_log

SEEDS = ("first-secret", "second-secret")
# The moves, the places in the deck that they make public, and those that Ann alone sees.
# Each game stops on Ann's turn.
GAMES = {
    "ripple": (
        "flip t1,flip t2,flip t3,flip t1,flip t2,flip t3,draw,discard,draw,discard,draw",
        {0, 1, 2, 10, 11, 12, 20, 21},
        {22},
    ),
    "golf-4": ("draw,swap t1,draw,swap t1,draw", {0, 4, 8}, {2, 3, 9, 11}),
    "skipbo-short": ("", {0, 10}, {20, 21, 22, 23, 24}),
}
CARD_FIELDS = {"card", "cards", "replaced", "grids", "stocks", "draw_pile"}
OF_SCORED_HANDS = ("grids_revealed", "score_entered", "score_corrected")
COMMANDS = [
    "verify",
    "verify --json",
    "verify --player Ann --claim 5",
    "verify --round 1",
    "verify --code 0000-0000-0000-0000",
    "verify --against ../other.log",
    "replay",
    "replay --player Ann",
    "replay --player Ben --plain",
    "replay --step --player Ann",
    "review",
]


@pytest.fixture
def in_both(monkeypatch, tmp_path):
    """Gives what a function returns in each of two games whose decks agree only at `same`."""
    write_log("other.log", Game("ripple", ["Ann", "Ben"], "third-secret").events)

    def run(rules, same, function):
        def rigged(cards, seed, round_number, k):
            deck = list(shuffled(cards, SEEDS[0], round_number, k))
            hidden = [at for at in range(len(deck)) if at not in same]
            others = shuffled([deck[at] for at in hidden], seed, round_number, k)
            for at, card in zip(hidden, others, strict=True):
                deck[at] = card
            return tuple(deck)

        for family in "grid", "stock":
            monkeypatch.setattr(f"ripple_cli.games.{family}.turns.shuffled", rigged)
        results, deals = [], []
        for seed in SEEDS:
            (tmp_path / seed).mkdir()
            monkeypatch.chdir(tmp_path / seed)
            with Game(rules, ["Ann", "Ben"], seed, first=1, log="game.log") as game:
                for move in filter(None, GAMES[rules][0].split(",")):
                    game.play(move)
            deals.append(game.events[2]["draw_pile"])
            results.append([re.sub(r"\w{4}(-\w{4}){3}", "CODE", str(each)) for each in function()])
        assert deals[0] != deals[1]
        return results

    return run


def every_command(ripple):
    for command in COMMANDS:
        verb, *options = command.split()
        yield ripple(verb, "game.log", *options, typed="\nend\nb\n")


@pytest.mark.parametrize("rules", GAMES)
def test_no_command_tells_of_an_open_round(ripple, in_both, rules):
    one, other = in_both(rules, GAMES[rules][1], lambda: every_command(ripple))
    assert one == other


@pytest.mark.parametrize("rules", GAMES)
def test_the_page_of_an_open_round_tells_nothing_in_its_source(ripple, in_both, rules):
    def page():
        ripple("replay", "game.log", "--player", "Ann", "--html", "game.html")
        return Path("game.html").read_text(encoding="utf-8").splitlines()

    one, other = in_both(rules, GAMES[rules][1], page)
    assert one == other


@pytest.mark.parametrize("rules", GAMES)
def test_no_error_tells_of_an_open_round(ripple, in_both, rules):
    def errors():
        events = read_log("game.log")
        last, dealt = len(events) - 1, "stocks" if "stocks" in events[2] else "grids"
        held = "cards" if "cards" in events[last] else "card"
        forged = [
            edited(events, 0, format=2),
            edited(events, 0, seed=[events[0]["seed"]]),
            edited(events, 0, first=2),
            edited(events, 2, draw_pile=[]),
            edited(events, 2, **{dealt: []}),
            edited(events, last, **{held: "X"}),
            edited(events, last, seat=2),
            edited(events, last, hash=""),
            events[:2] + events[3:],
            rehashed([*events, {"n": last + 2, "type": "moved", "seat": 1, "move": "swap z9"}]),
        ]
        text = text_of(events)
        torn = [text[: text.index("secret") + 9], text.replace("draw_pile", "draw\n_pile")]
        for log in [*map(text_of, forged), *torn]:
            Path("game.log").write_text(log)
            yield from (ripple(command, "game.log") for command in ("verify", "replay", "resume"))

    one, other = in_both(rules, GAMES[rules][1], errors)
    assert one == other
    assert not any("code=0" in result for result in one)


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("options", [(), ("--plain",)])
def test_a_players_turn_shows_only_what_their_seat_knows(ripple, in_both, rules, options):
    typed = "hint\nlook\nlook ben\nagain\nscores\nhelp\nripple t9\nplay 1 z\nquit\n"
    _, public, private = GAMES[rules]
    one, other = in_both(rules, public | private, lambda: ripple("resume", *options, typed=typed))
    assert one == other
    assert "Hint:" in one[1]


def test_reveal_does_tell(ripple, in_both):
    one, other = in_both("ripple", GAMES["ripple"][1], lambda: ripple("replay", "--reveal"))
    assert SEEDS[0] in one[1]
    assert one[1].replace(*SEEDS) != other[1]


def test_made_up_moves_do_not_end_an_open_round(ripple):
    ripple("play", "--rules", "golf-4", "--players", 2, "--humans", 2)
    made_up = [{"type": "moved", "move": move} for move in ("knock", "draw", "discard")]
    Path("game.log").write_text(text_of(read_log("game.log") + made_up))
    for command in ("verify", "--round", 1), ("verify", "--player", 1), ("replay",):
        result = ripple(*command)
        assert result.code == 1
        assert "No round has been scored" in result.out
        assert "bottom " not in result.out.replace("bottom row", "")


MADE_UP = [{"type": "moved", "move": move} for move in ("discard", "knock", "draw", "discard")]
TAKEN_BACK = {"type": "taken_back", "seat": 2, "moves": 1, "seen": True}


@pytest.mark.parametrize(
    "forge",
    [
        lambda log: log,
        lambda log: edited(log, len(log) - 1, winners=[]),
        lambda log: log[:-2] + MADE_UP + log[-2:],
        lambda log: [*log[:-2], *MADE_UP, TAKEN_BACK, *log[-2:]],
        lambda log: [*log[:-2], TAKEN_BACK, {"type": "moved", "move": "draw"}, *MADE_UP, log[-1]],
        lambda log: rehashed(log[:-2] + MADE_UP + log[-2:], renumber=True),
    ],
)
def test_an_early_ending_does_not_open_the_round_that_it_cuts_off(ripple, monkeypatch, forge):
    """Twin games, whose second rounds are dealt from different seeds."""
    write_log("other.log", forgiving_game()[:9])
    Path("games").mkdir()
    monkeypatch.chdir("games")
    results, deals = [], []
    for seed in SEEDS:

        def rigged(cards, _, round_number, k, seed=seed):
            deck = shuffled(cards, "42", round_number, k)
            hidden = shuffled(deck[:8] + deck[9:], seed, round_number, k)
            return deck if round_number == 1 else (*hidden[:8], deck[8], *hidden[8:])

        monkeypatch.setattr("ripple_cli.games.grid.turns.shuffled", rigged)
        events = forgiving_game.__wrapped__()
        deals.append([event["grids"] for event in events if event["type"] == "grids_dealt"])
        write_log("game.log", forge(events))
        told = [*every_command(ripple), ripple("verify", "game.log", "--round", 2)]
        ripple("replay", "game.log", "--player", "Ben", "--html", f"{seed}.html")
        told += Path(f"{seed}.html").read_text(encoding="utf-8").splitlines()
        results.append([re.sub(r"\w{4}(-\w{4}){3}", "CODE", str(each)) for each in told])
    assert deals[0][1] != deals[1][1]
    assert results[0] == results[1]


def test_no_card_of_an_open_round_is_quoted_from_a_forged_event():
    """The forged value is often the true card, as when only the seed was changed."""
    tried = set()
    for events in short_logs().values():
        for at, event in enumerate(events):
            for field in CARD_FIELDS & event.keys():
                if (event["type"], field) in tried or event["type"] in OF_SCORED_HANDS:
                    continue
                tried.add((event["type"], field))
                forged = edited(events, at, **{field: "FORGED"})[: at + 1]
                result = verify(write_log("forged.log", forged))
                assert f"does not have the {field.replace('_', ' ')}" in result.reason
                assert "FORGED" not in result.reason
    assert {("card_swapped", "replaced"), ("card_rippled", "replaced")} <= tried
