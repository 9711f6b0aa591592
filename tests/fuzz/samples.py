"""Good inputs for each target, for a fuzzer to start from."""

from ripple_cli.support.shipped import presets
from tests.forging import short_logs, text_of

HOUSE = (
    b"extends: ripple\nname: grandma\npoints: {K: 0, JK: -5}\nblocks: {2: -25}\nend: {rounds: 9}\n"
)
MOVES = [
    "flip t1 t3 b5, d, bottom 2, x, take mary ann, swap top 1, ripple b4, knock, pass, 3",
    "5 a, s a, p1 b, 9 p4, play partner-stock a, discard sb p2, penalty ann, play queen on c",
]


def samples(target):
    if target == "log":
        return [text_of(events).encode() for events in short_logs().values()]
    if target == "rules":
        return [HOUSE, *(path.read_bytes() for path in presets().values())]
    if target == "moves":
        return [
            bytes([game, 7]) + line.encode() for game in range(len(presets())) for line in MOVES
        ]
    return [b"4 4 4 8 J / 4 4 4 8 A", "king of clubs, 10h over 4\u2660 ace".encode()]
