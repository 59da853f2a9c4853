# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q4a"
points = 2


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart']}


TITLE = "Use title_name as the title."


def named_ticks(drawn):
    """A blank tick, such as one that pads the axis, names nothing."""
    return sorted((round(place, 6), name) for place, name in drawn.xticks if name.strip())


def bar_chart(axes):
    drawn = drawing.read(axes, "display_bar_chart")
    bars = sorted(drawn.bars)
    same([centre for centre, _, _ in bars], "the centres", "Centre upright bars at `positions`.")
    same([height for _, _, height in bars], "the heights", "Take each bar's height from `counts`.")
    ticks = ", ".join(f"{name} at {place:g}" for place, name in named_ticks(drawn))
    same(ticks, "the x ticks", "Put each name under its own bar, as a tick label.")
    same(drawn.title, "the title", TITLE)


@test_case(points=None, hidden=False, failure_message=None)
def test_example(display_bar_chart):
    with Answers(
        values=[
            [1.0, 3.0],
            [8.0, 5.0],
            'cats at 1, birds at 3',
            'Pets',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_bar_chart, [[1, 3], [8, 5], ['cats', 'birds'], 'Pets'], "display_bar_chart([1, 3], [8, 5], ['cats', 'birds'], 'Pets')", '', check=bar_chart)


@test_case(points=None, hidden=True, failure_message=None)
def test_hidden(display_bar_chart):
    with Answers(
        values=[
            [0.0, 4.0, 7.0],
            [31.0, 2.0, 9.0],
            'c at 0, b at 4, a at 7',
            'Three',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_bar_chart, [np.array([4, 0, 7]), np.array([2, 31, 9]), ['b', 'c', 'a'], 'Three'], "display_bar_chart([4, 0, 7], [2, 31, 9], ['b', 'c', 'a'], 'Three')", '', check=bar_chart)


def test_shown_1(display_bar_chart):
    with Answers(
        values=[
            [0.0, 4.0, 4.0, 7.0],
            [31.0, 2.0, 2.0, 9.0],
            'c at 0, b at 4, b at 4, a at 7',
            'Three',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_bar_chart, [np.array([4, 4, 0, 7]), np.array([2, 2, 31, 9]), ['b', 'b', 'c', 'a'], 'Three'], "display_bar_chart([4, 4, 0, 7], [2, 2, 31, 9], ['b', 'b', 'c', 'a'], 'Three')", '', check=bar_chart)


def test_shown_2(display_bar_chart):
    with Answers(
        values=[
            [0.0, 4.0, 7.0, 7.0],
            [31.0, 2.0, 9.0, 9.0],
            'c at 0, b at 4, a at 7, a at 7',
            'Three',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_bar_chart, [np.array([4, 0, 7, 7]), np.array([2, 31, 9, 9]), ['b', 'c', 'a', 'a'], 'Three'], "display_bar_chart([4, 0, 7, 7], [2, 31, 9, 9], ['b', 'c', 'a', 'a'], 'Three')", '', check=bar_chart)


labkit_shown = [test_shown_1, test_shown_2]
