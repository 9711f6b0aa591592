"""Who must agree before a move is taken back, or a game is ended early."""

from collections.abc import Collection

from msgspec.structs import replace

from ripple_cli.engine.referee import Referee
from ripple_cli.play.messages import EndEarly, Request, TakeBack


def request_for(
    wish: TakeBack | EndEarly, seat: int, number: int, referee: Referee, people: Collection[int]
) -> Request:
    """The question to put, perhaps to nobody. Raises if the rules refuse the wish outright."""
    others = tuple(each for each in people if each != seat)
    if isinstance(wish, EndEarly):
        referee.check_can_end_early()
        return Request(number, seat, "end_early", others)
    undoing = referee.taking_back(seat)
    waiting = () if undoing.is_harmless else others
    return Request(number, seat, "take_back", waiting, undoing.moves, undoing.seen)


def agreed_by(request: Request, *seats: int) -> Request:
    return replace(request, waiting=tuple(each for each in request.waiting if each not in seats))


def brought_up_to_date(request: Request, referee: Referee) -> Request:
    """The request after a bot's move, which a take-back would undo as well."""
    if request.wish != "take_back":
        return request
    undoing = referee.taking_back(request.seat)
    return replace(request, moves=undoing.moves, seen=undoing.seen)
