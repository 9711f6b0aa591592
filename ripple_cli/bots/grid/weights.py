"""How `normal` weighs a grid. docs/strength.md says where the numbers come from."""

from typing import NamedTuple

from ripple_cli.games.grid.settings import GridRules


class Weights(NamedTuple):
    """No weight is in points, so each carries over to other decks and other scores."""

    # Shares that are counted in full with plenty of time left, and not at all on a last turn.
    lone: float = 0  # forgiven of a card whose partner is still unknown
    one_short: float = 0  # of a block that needs one more card
    two_short: float = 0
    half_time: float = 1  # the rival's face-down cards at which half of each share is counted
    # In average cards.
    clash: float = 0  # the cost of closing a column with two ranks
    uncover: float = 0  # the worth of one card fewer face down
    going_out: float = 0
    ripple: float = 0  # the worth of a chance to ripple
    last_ripple: float = 0
    draw: float = 0  # what a draw gains, beyond what an ordinary card would
    last_draw: float = 0
    knock: float = 0  # by how much each card must beat the average


WITH_RIPPLES = Weights(
    lone=0.96,
    one_short=1.0,
    two_short=0.08,
    clash=0.92,
    uncover=0.25,
    going_out=-0.3,
    ripple=0.74,
    last_ripple=0.1,
    draw=0.2,
    last_draw=0.58,
    knock=0.6,
)
WITH_PAIRS = Weights(
    lone=0.33,
    one_short=0.32,
    two_short=0.07,
    clash=0.34,
    uncover=0.65,
    going_out=0.32,
    draw=0.45,
    last_draw=0.2,
    knock=0.7,
)
WITH_NEITHER = Weights(
    one_short=0.4, two_short=0.05, uncover=-0.1, draw=0.3, last_draw=0.3, knock=0.72
)


def weights_for(rules: GridRules) -> Weights:
    if rules.pair == "usual":
        return WITH_NEITHER
    return WITH_PAIRS if rules.ripple == "none" else WITH_RIPPLES
