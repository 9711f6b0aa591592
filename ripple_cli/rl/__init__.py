"""Any game as a PettingZoo environment, for reinforcement learning."""

from typing import TYPE_CHECKING

from ripple_cli.rulebook.load import RulesSource, load_rules
from ripple_cli.support.errors import RippleError

if TYPE_CHECKING:
    from ripple_cli.rl.env import RippleEnv


def make_env(
    rules: RulesSource = "ripple",
    players: int | None = None,
    rounds: int | None = None,
    render_mode: str | None = None,
) -> "RippleEnv":
    """A PettingZoo AEC environment. An episode is a game; `rounds` replaces its ending."""
    try:
        from ripple_cli.rl.env import RippleEnv
    except ModuleNotFoundError as error:
        raise RippleError(
            "make_env needs PettingZoo. Install it with `pip install pettingzoo`, "
            'or with `pip install ".[rl]"` in the project\'s folder.'
        ) from error
    return RippleEnv(load_rules(rules).with_rounds(rounds), players, render_mode)
