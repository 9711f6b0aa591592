"""What is at stake for a seat that goes out or knocks."""

from math import erf, prod, sqrt

from ripple_cli.bots.grid.position import Position
from ripple_cli.bots.grid.scales import Model, dot
from ripple_cli.games.grid.state import Row


def stake(model: Model, position: Position, cards: Row) -> float:
    """What the rules' `finisher` is likely to add to the margin, ending with these cards."""
    finisher = model.rules.finisher
    if not finisher.matters:
        return 0
    safe = chance_of_being_unbeaten(model, position, cards)
    own = round(model.appraiser.hand(cards).traits.points)
    return -safe * finisher.bonus - (1 - safe) * finisher.penalty(own)


def chance_of_being_unbeaten(model: Model, position: Position, cards: Row) -> float:
    """Each rival's score is taken to lie in a bell curve around its forecast."""
    ended, appraiser = model.scales[0, position.time], model.appraiser
    tie = 0.5 if model.rules.finisher.ties == "safe" else -0.5
    own = tie + ended.start + dot(appraiser.hand(cards).traits, ended.weights.own)

    def chance_against(rival: Row) -> float:
        lead = own + dot(appraiser.hand(rival).traits, ended.weights.rivals)
        # Every unknown card adds to the doubt, and so does the rival's last draw.
        draws = 0 if model.rules.round_end == "at_once" else 1
        doubt = appraiser.spread * sqrt(max(cards.count(None) + rival.count(None) + draws, 1))
        return (1 + erf(lead / doubt / sqrt(2))) / 2

    return prod(map(chance_against, position.rivals))
