"""Names as people give them."""

import pytest

from ripple_cli import RippleError
from ripple_cli.support.players import tidy_names


@pytest.mark.parametrize(("others", "which"), [([], "That"), (["Ann"], "Seat 2's")])
def test_an_invisible_name_is_given_a_seat_only_among_others(others, which):
    with pytest.raises(RippleError, match=f"^{which} name cannot be seen"):
        tidy_names([*others, "\u3164"])
