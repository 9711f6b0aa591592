import random

import pytest

from ripple_cli.ui.tutor import Tutor, first_round
from tests.ui.sessions import Staged

LESSONS = {"pair": "PAIR", "free": "FREE CARD", "ripple": "RIPPLE", "block": "BLOCK", "out": "OUT"}


def take_the_lesson(choose):
    session, tutor, heard = Staged(first_round()), Tutor(), []
    for view in session.peoples_turns():
        heard.append(tutor.advice(view))
        session.match.play(choose(tutor, view))
    return session, tutor, heard


def test_following_the_advice_meets_every_lesson_and_wins_a_short_round():
    session, tutor, heard = take_the_lesson(Tutor.suggestion)
    assert all(sum(word in advice for advice in heard) == 1 for word in LESSONS.values())
    assert len(heard) <= 16
    assert session.winners == (1,)
    assert "did not come up" not in " ".join(tutor.closing())


@pytest.mark.parametrize("seed", range(8))
def test_a_learner_who_does_something_else_still_hears_every_lesson(seed):
    chance = random.Random(seed)
    _, tutor, heard = take_the_lesson(lambda _, view: chance.choice(view.legal_moves))
    everything = " ".join([*heard, *tutor.closing()]).upper()
    assert all(word in everything for word in LESSONS.values())


def test_learn_works_in_plain_sentences_and_leaves_no_file(ripple, snapshot, tmp_path):
    _, _, heard = take_the_lesson(Tutor.suggestion)
    typed = "".join(advice.rsplit("type ", 1)[1].rstrip(".") + "\n" for advice in heard)
    assert ripple("learn", "--plain", typed=typed).out == snapshot
    assert not list(tmp_path.iterdir())
