import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz import targets
from tests.fuzz.samples import samples

PIECES = st.binary(max_size=4) | st.text('{}[]":,-0129 \n\\&*\x1b\u202e', max_size=4).map(
    str.encode
)
SPLICES = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 8), PIECES), max_size=3)


@pytest.mark.parametrize("target", ["log", "edits", "rules", "moves", "hand"])
@given(choice=st.integers(0, 99), splices=SPLICES)
def test_damaged_input_earns_no_traceback_and_no_control_character(target, choice, splices):
    good = samples(target)
    data = good[choice % len(good)]
    for place, dropped, added in splices:
        at = int(place * len(data))
        data = data[:at] + added + data[at + dropped :]
    getattr(targets, target)(data)
