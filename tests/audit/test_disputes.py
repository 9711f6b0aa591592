import json
import os
from pathlib import Path

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from ripple_cli import Game, load_rules, verify
from tests.forging import bot_game, code_of, edited, index_of, rehashed, text_of, write_log
from tests.playing import play_with_bots

NAMES = ("Ann", "Ben", "Gran")


@pytest.fixture
def events():
    """Three rounds, in the second of which Ben has a block."""
    events = bot_game("ripple-skipbo", NAMES, "604", 3)
    write_log("game.log", events)
    return events


@pytest.fixture
def said(ripple):
    """A command's exit status and output, with the wrapping taken out."""

    def run(*args):
        result = ripple("verify", *args)
        return result.code, " ".join((result.out + result.err).split())

    return run


def scored(events, number):
    return index_of(events, "round_scored", round=number)


def another_game(events, at):
    """A legal game that leaves this one at the move with this index."""
    game = Game("ripple-skipbo", NAMES, events[0]["seed"], 3)
    for event in events[:at]:
        if event["type"] == "moved":
            game.play(event["move"])
    game.play(next(move for move in game.legal_moves() if move != events[at]["move"]))
    return play_with_bots(game).events


def test_a_sound_game(ripple, events, snapshot):
    assert ripple("verify") == (0, snapshot, "")


def test_a_false_claim_is_shown_the_cards_and_its_likely_source(ripple, events, snapshot):
    block_missed = events[scored(events, 2)]["scores"][1] + 30
    result = ripple("verify", "game.log", "--round", 2, "--player", "ben", "--claim", block_missed)
    assert result == (4, snapshot, "")


def test_a_stock_round_shows_its_arithmetic(ripple, snapshot):
    write_log("game.log", bot_game("skipbo-short"))
    assert ripple("verify", "game.log", "--round", 1) == (0, snapshot, "")


def test_an_edited_score_is_shown_beside_the_cards(ripple, events, snapshot):
    at = scored(events, 2)
    ann, ben, gran = events[at]["scores"]
    write_log("edited.log", rehashed(edited(events, at, scores=[ann, ben - 10, gran])))
    assert ripple("verify", "edited.log") == (1, snapshot, "")


def test_after_a_changed_move_no_total_is_called_true(ripple, events, snapshot):
    at = index_of(events, "moved", n=next(e["n"] for e in events[300:] if e.get("move") == "draw"))
    write_log("edited.log", edited(events, at + 2, move="swap b1"))
    assert ripple("verify", "edited.log") == (1, snapshot, "")


def test_every_edited_score_is_named_with_what_the_log_records(said, events):
    forged = events
    for number, scores in (1, [18, 0, -6]), (3, [1, 15, "nine"]):
        forged = edited(forged, scored(events, number), scores=scores)
    for log in forged, rehashed(forged):
        text = said(write_log("edited.log", log))[1]
        assert "Round 1: the log records -6 for Gran, but the cards give 6." in text
        assert "Round 3: the log records 1 for Ann, but the cards give 10." in text
        assert 'Round 3: the log records "nine" for Gran, but the cards give 9.' in text
        assert text.count("The log records") == 3
        assert "The other 6 scores match. Ann's true total is 39. Gran's true total is 20." in text


def changes_to_the_play(events):
    """Ways to change a log that leave no score true, each with a wrong score for good measure."""
    swap = index_of(events, "card_swapped", n=max(e["n"] for e in events if "face_up" in e)) - 1
    other_slot = "swap t1" if events[swap]["move"] != "swap t1" else "swap t2"
    blocks = events[0]["rules"] | {"blocks": events[0]["rules"]["blocks"] | {"3": -90}}
    wrong_score = edited(events, scored(events, 1), scores=[18, 0, 7])
    for forged in (
        edited(events, swap, move=other_slot),
        edited(events, swap, move="take 9"),
        edited(events, 0, rules=blocks),
        edited(wrong_score, swap, move=other_slot),
    ):
        yield from (forged, rehashed(forged))
    yield edited(wrong_score, swap, hash="0" * 32)


def test_no_score_is_called_true_unless_only_results_were_changed(ripple, events):
    for forged in changes_to_the_play(events):
        claim = ("--player", "Ben", "--claim", events[-1]["totals"][1])
        lines = ripple("verify", write_log("edited.log", forged), *claim).out.splitlines()
        text = " ".join(lines)
        assert lines[0].endswith("the file was changed after it was written.")
        assert "This file cannot settle the claim." in text
        assert "The real game may have gone otherwise." in text
        assert "This file cannot show who won." in text
        assert not any(words in text for words in ("true", "the cards give", "By the cards"))
        assert max(map(len, lines)) < 80


def test_a_changed_log_is_told_that_the_other_copy_holds(said, events):
    changed = write_log("edited.log", next(changes_to_the_play(events)))
    text = said(changed, "--against", write_log("true.log", events))[1]
    assert "The other copy holds in itself. For its result, verify true.log." in text
    assert "A second copy would show" not in text


def test_a_hand_that_is_asked_for_and_misrecorded_is_shown_once(said, events):
    write_log("edited.log", edited(events, scored(events, 1), scores=[18, 0, -6]))
    assert said("edited.log", "--round", 1, "--player", "Gran")[1].count("Gran scores 6") == 1


def test_an_unfinished_game(ripple, events, snapshot):
    write_log("game.log", events[: scored(events, 1) + 20])
    assert ripple("verify", "game.log") == (3, snapshot, "")


def test_each_kind_of_fault_is_told_in_the_games_own_words(events, snapshot):
    move, score = index_of(events, "moved", move="draw"), scored(events, 1)
    workings = events[score]["workings"]
    forged = {
        "winner": edited(events, len(events) - 1, winners=[1]),
        "total": edited(events, score, totals=[0, 0, 0]),
        "hand": edited(events, score, workings=[workings[0], workings[2], workings[2]]),
        "card": edited(events, move + 1, card="SB"),
        "deal": edited(events, 2, grids=events[2]["grids"][::-1]),
        "illegal move": edited(events, move, move="take 1"),
        "mover": edited(events, move, seat=2),
        "dropped move": events[:move] + events[move + 1 :],
        "dropped event": events[: move + 1] + events[move + 2 :],
        "more": [*events, events[move]],
    }
    results = {what: verify(write_log("a.log", rehashed(each))) for what, each in forged.items()}
    results["seed"] = verify(write_log("a.log", edited(events, 0, seed="other")))
    assert [f"{what}: {each.line}: {each.reason}" for what, each in results.items()] == snapshot


def test_json_is_one_line_and_what_the_python_function_gives(ripple, events, snapshot):
    out = ripple("verify", "--json").out
    assert out == snapshot
    assert json.loads(out) == to_builtins(verify("game.log"))


def test_only_scores_that_the_log_holds_are_said_to_match(said, events):
    at = scored(events, 1)
    scores = [99, *events[at]["scores"][1:]]
    write_log("cut.log", edited(events, at, scores=scores)[: scored(events, 2)])
    assert "The other 2 scores match." in said("cut.log")[1]


def test_a_right_claim_exits_0(said, events):
    score, total = events[scored(events, 2)]["scores"][1], events[-1]["totals"][1]
    code, text = said("game.log", "--round", 2, "--player", 2, "--claim", score)
    assert (code, f"The claim is right: Ben's score in round 2 is {score}." in text) == (0, True)
    code, text = said("game.log", "--player", "Ben", "--claim", str(total).replace("-", "\u2212"))
    assert (code, f"The claim is right: Ben's total is {total}." in text) == (0, True)


def test_a_false_claim_is_traced_to_each_usual_mix_up(said, events):
    first, second = events[scored(events, 1)], events[scored(events, 2)]
    ben = second["scores"][1]
    sources = [
        (2, first["scores"][1], "Ben's score in round 1"),
        (2, second["scores"][0], "Ann's score in round 2"),
        (2, ben + 30, "without the block in columns 1-3"),
        (2, ben - 10, "with the values of the ripple preset"),
        (2, -ben, "the opposite sign"),
        (2, 777, "None of the usual mix-ups gives 777."),
        (3, events[-1]["totals"][1], "Ben's running total after round 3"),
    ]
    for number, claim, source in sources:
        code, text = said("game.log", "--round", number, "--player", "Ben", "--claim", claim)
        assert code == 4
        assert "is sound" in text
        assert source in text


def test_a_claim_about_a_total_may_be_an_earlier_total(said, events):
    earlier = events[scored(events, 2)]["totals"][0]
    code, text = said("game.log", "--player", "Ann", "--claim", earlier)
    assert (code, "Ann's running total after round 2" in text) == (4, True)


def test_a_mismatch_outranks_a_false_claim(said, events):
    write_log("edited.log", edited(events, len(events) - 1, winners=[]))
    assert said("edited.log", "--player", "Ann", "--claim", 777)[0] == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--round", 4), "Round 4 has not been scored. This log has 3 scored rounds."),
        (("--round", 0), "Round 0 has not been scored"),
        (("--player", "Bem"), "Did you mean Ben?"),
        (("--claim", 3), "Say whose with --player."),
        (("--player", "Ben", "--claim", "lots"), "takes a whole number"),
        (("--code", "1234"), "is not a game code"),
        (("--against", "lost.log"), "lost.log is unreadable: no such file"),
    ],
)
def test_a_question_that_cannot_be_answered_exits_2(said, events, options, message):
    code, text = said("game.log", *options)
    assert (code, message in text) == (2, True)


def test_a_code_vouches_as_far_as_its_own_line(said, events):
    assert "vouches for the whole game" in said("game.log", "--code", code_of(events[-1]))[1]
    code, text = said("game.log", "--code", code_of(events[scored(events, 2)]))
    assert code == 0
    assert f"matches line {scored(events, 2) + 1}." in text
    assert "the scores of rounds 1 to 2, but for no move after" in text
    assert "the rules and every deal, but" in said("game.log", "--code", code_of(events[0]))[1]


def test_a_code_is_taken_as_people_copy_it(said, events):
    copied = code_of(events[-1]).upper().replace("-", " ").replace("0", "O").replace("1", "l")
    assert said("game.log", "--code", copied)[0] == 0


def test_only_a_later_code_tells_another_legal_game_from_the_true_one(said, events):
    write_log("other.log", another_game(events, scored(events, 2) + 4))
    assert said("other.log")[0] == 0
    assert said("other.log", "--code", code_of(events[scored(events, 2)]))[0] == 0
    code, text = said("other.log", "--code", code_of(events[-1]))
    assert (code, "none of its lines has that game code" in text) == (1, True)


def test_against_finds_the_first_move_at_which_copies_part(ripple, events, snapshot):
    at = scored(events, 2) + 4
    write_log("other.log", another_game(events, at))
    result = json.loads(ripple("verify", "game.log", "--against", "other.log", "--json").out)
    assert (result["verdict"], result["line"]) == ("mismatch", at + 1)
    assert ripple("verify", "game.log", "--against", "other.log") == (1, snapshot, "")


def test_copies_part_at_an_illegal_move_too(said, events):
    at = index_of(events, "moved", move="draw")
    write_log("other.log", edited(events, at, move="knock\x1b"))
    code, text = said("game.log", "--against", "other.log")
    assert code == 1
    assert f'line {at + 1} of other.log has Ann\'s "knock\\x1b"' in text
    assert f"The other copy has a mismatch of its own at line {at + 1}" in text


@pytest.mark.skipif(os.name == "nt", reason="needs a name for a pipe")
def test_a_pipe_is_not_taken_for_a_copy_with_no_moves(said, events):
    reading, writing = os.pipe()
    os.write(writing, text_of(events[:9]).encode())
    os.close(writing)
    code, text = said("game.log", "--against", f"/dev/fd/{reading}")
    os.close(reading)
    assert (code, "needs files" in text) == (2, True)


def test_a_shorter_copy_is_the_same_game(said, events):
    write_log("early.log", events[:9])
    assert (
        "early.log agrees for 3 moves, and stops there."
        in said("--against", "early.log", "game.log")[1]
    )
    assert said("game.log", "--against", "early.log")[0] == 0
    assert said("early.log", "--against", "game.log")[0] == 3


def test_a_copy_with_another_header_is_another_game(said, events):
    rules = events[0]["rules"] | {"blocks": {"2": -25}}
    write_log("other.log", rehashed([events[0] | {"seed": "secret", "rules": rules}]))
    code, text = said("game.log", "--against", "other.log")
    assert code == 1
    assert "differ in their seeds and rules (blocks.2, blocks.3, blocks.4, blocks.5)" in text
    assert "secret" not in text


def test_rules_that_are_not_the_presets_are_listed(ripple, snapshot):
    preset = load_rules("ripple")
    rules = replace(preset, points=preset.points | {"K": 0}, ripple="column")
    write_log("game.log", bot_game(rules))
    result = json.loads(ripple("verify", "game.log", "--json").out)
    assert result["rules_changes"] == [
        {"setting": "points.K", "preset": 10, "value": 0},
        {"setting": "ripple", "preset": "anywhere", "value": "column"},
    ]
    assert result["ending_change"]["value"] == {"rounds": 1}
    assert ripple("verify", "game.log") == (0, snapshot, "")


@pytest.mark.parametrize(
    ("logs", "status"),
    [("sound sound", 0), ("sound cut", 3), ("cut junk sound", 2), ("junk cut wrong", 1)],
)
def test_many_logs_give_a_line_each_and_the_worst_status(ripple, events, logs, status):
    verdicts = {"sound": "sound", "cut": "unfinished", "junk": "unreadable", "wrong": "mismatch"}
    write_log("sound", events)
    write_log("cut", events[:50])
    write_log("wrong", events[:50] + events[51:])
    Path("junk").write_text("milk, eggs\n")
    result = ripple("verify", *logs.split(), "--json")
    assert result.code == status
    found = [json.loads(line)["verdict"] for line in result.out.splitlines()]
    assert found == [verdicts[log] for log in logs.split()]


def test_a_damaged_newest_log_is_not_passed_over_for_an_older_one(said, events):
    Path("game-2.log").write_text(Path("game.log").read_text()[:300])
    Path("server-errors.log").write_text("started\n")
    code, text = said()
    assert (code, "game-2.log is unreadable at line 1" in text) == (2, True)
