# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q5a"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier'], 'q5a': ['display_scatter']}


TITLE = "Use title_name as the title."


def pairs_in(groups):
    return {tuple(pair) for group in groups for pair in group.tolist()}


def scatter(axes):
    drawn = drawing.read(axes, "display_scatter")
    markers = pairs_in(drawn.points)
    expect.that(markers, "the plot has no markers.", "Draw a marker for each record.")
    same(sorted(markers), "the points", "Draw one marker for each x, with its own y.")
    is_joined = any(markers <= pairs_in([line]) for line in drawn.lines)
    expect.that(not is_joined, "a line joins the points.", "Draw markers alone, with no line.")
    same(drawn.xlabel, "the x label", "Use xlabel for the x axis.")
    same(drawn.ylabel, "the y label", "Use ylabel for the y axis.")
    same(drawn.title, "the title", TITLE)


@test_case(points=None, hidden=False, failure_message=None)
def test_example(display_scatter):
    with Answers(
        values=[
            [[1.0, 5.0], [2.0, 9.0], [3.0, 4.0]],
            'Age',
            'Height',
            'Trees',
        ],
        mistakes=[
            (1, 'The axes are swapped: x goes across, and y goes up.', [[4.0, 3.0], [5.0, 1.0], [9.0, 2.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_scatter, [np.array([1, 2, 3]), np.array([5, 9, 4]), 'Age', 'Height', 'Trees'], "display_scatter([1, 2, 3], [5, 9, 4], 'Age', 'Height', 'Trees')", '', check=scatter)
