from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from ripple_cli import load_rules, score_hand
from ripple_cli.audit.audit import Audit
from ripple_cli.engine.events import Moved, RoundScored
from ripple_cli.ui.families.grid import boxes as grid
from ripple_cli.ui.web.replay import chart
from tests.ui.web.replay.pages import each, new_log, page_of, texts


def moves_and_steps(rules):
    log = new_log(rules, moves=40)
    moves = [event for event in Audit(log) if isinstance(event, Moved)]
    return zip(moves, page_of(log).steps()[1:], strict=True)


def test_touching_blocks_are_told_apart_and_every_look_has_a_word():
    cards, _ = grid.draw_score(score_hand("4 4 9 9 7 / 4 4 9 9 A"), load_rules("ripple"))
    assert texts(cards, "caption") == ["block", "block", "5"]
    assert texts(cards, "card") == [*["4(block)"] * 4, *["9(block)"] * 4, "7(free)", "A"]


def test_a_card_laid_in_a_grid_is_marked_in_its_slot():
    laid = [(moved, step) for moved, step in moves_and_steps("ripple") if " " in moved.move]
    laid = [(moved, step) for moved, step in laid if not moved.move.startswith("take")]
    assert {moved.move.split()[0] for moved, _ in laid} == {"flip", "swap", "ripple"}
    for moved, step in laid:
        row, column = moved.move.split()[1]
        stack = each(each(step, "seat")[moved.seat - 1], "column")[int(column) - 1]
        assert each(stack.contents["tb".index(row)], "moved")
        assert sum(len(each(cards, "moved")) for cards in each(step, "grid")) == 1


def test_a_card_played_or_discarded_is_marked_on_its_pile():
    for moved, step in moves_and_steps("skipbo"):
        (marked,) = (pile for pile in each(step, "pile") if each(pile, "moved"))
        assert texts(marked, "caption")[0].split()[0] == moved.move.split()[-1]


@given(st.integers(1, 10), st.data())
def test_a_chart_keeps_its_lines_inside_and_its_labels_apart_and_in_order(players, data):
    row = st.tuples(*[st.integers(-99_999, 99_999) | st.just(0)] * players)
    scores = data.draw(st.lists(row, min_size=1, max_size=4))
    drawn = chart.chart_of([RoundScored(n, each, (), ()) for n, each in enumerate(scores, 1)])
    totals = [sum(own) for own in zip(*scores, strict=True)]
    for trace in drawn.traces:
        heights = [trace.label_y, *(y for _, y in trace.points)]
        assert chart.TOP <= min(heights) <= max(heights) <= chart.BOTTOM
    for upper, lower in pairwise(sorted(drawn.traces, key=lambda trace: trace.label_y)):
        assert round(lower.label_y - upper.label_y, 1) >= chart.LABEL_HEIGHT
        assert totals[upper.seat - 1] >= totals[lower.seat - 1]
