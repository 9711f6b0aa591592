import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz import over_the_line

ODD_VALUES = st.sampled_from([None, -1, 0, 3, 10**30, "", "\x1b[2J", "ZZ", [], [[]], {}, True])


def places_in(data):
    """Each list or object in some JSON, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


def sample(target, choice):
    samples = over_the_line.samples(target)
    return [json.loads(line) for line in samples[choice % len(samples)].split(b"\n") if line]


@pytest.mark.parametrize("field", ["about", "reason", "move", "card", "legal_moves", "code"])
def test_no_text_from_a_host_can_steer_the_terminal(field):
    for choice in 0, 2, 4:
        messages = sample("host", choice)
        for holder, key in list(places_in(messages)):
            if key == field:
                is_list = isinstance(holder[key], list)
                holder[key] = [*holder[key], "\x1b[2J"] if is_list else f"{holder[key]}\x1b[2J"
        over_the_line.host("\n".join(map(json.dumps, messages)).encode())


@pytest.mark.parametrize("target", ["guest", "host", "remembered"])
@settings(max_examples=25)
@given(choice=st.integers(0, 99), chance=st.randoms(use_true_random=False), value=ODD_VALUES)
def test_an_odd_value_earns_no_traceback_and_no_control_character(target, choice, chance, value):
    messages = sample(target, choice)
    holder, key = chance.choice(list(places_in(messages)))
    holder[key] = value
    getattr(over_the_line, target)("\n".join(map(json.dumps, messages)).encode())


@given(st.binary(max_size=20))
def test_any_answer_of_a_program_is_a_move_or_is_refused(answer):
    over_the_line.program(answer)
