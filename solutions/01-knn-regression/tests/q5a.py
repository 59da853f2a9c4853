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


def cloud(rng, size):
    return rng.normal(0, 20, size), rng.normal(0, 20, size), "Loss", "Gain", "Noise"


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


@test_case(points=None, hidden=True, failure_message=None)
def test_hidden(display_scatter):
    with Answers(
        values=[
            [[-26.063145, 11.976924], [-10.739065, -15.638169], [0.56844483, 25.881276], [5.8826499, -5.5120581], [6.6087415, -9.6423863], [6.9116838, -14.729082], [7.2914479, 0.16284361], [8.9274914, -5.849135], [10.93426, 20.134486], [11.622362, -5.1438448], [16.432363, -3.258199], [18.107117, 0.79444215]],
            'Loss',
            'Gain',
            'Noise',
        ],
        mistakes=[
            (1, 'The axes are swapped: x goes across, and y goes up.', [[-15.638169, -10.739065], [-14.729082, 6.9116838], [-9.6423863, 6.6087415], [-5.849135, 8.9274914], [-5.5120581, 5.8826499], [-5.1438448, 11.622362], [-3.258199, 16.432363], [0.16284361, 7.2914479], [0.79444215, 18.107117], [11.976924, -26.063145], [20.134486, 10.93426], [25.881276, 0.56844483]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(display_scatter, made_by(cloud, rng, 12), 'display_scatter(...)', '', check=scatter)


def test_shown_1(display_scatter):
    with Answers(
        values=[
            [[-8.34, 22.1], [2.98, -35.2], [14.7, -1.18], [19.2, 8.78]],
            'Loss',
            'Gain',
            'Noise',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_scatter, [np.array([14.7, 19.2, -8.34, 2.98]), np.array([-1.18, 8.78, 22.1, -35.2]), 'Loss', 'Gain', 'Noise'], "display_scatter([14.7, 19.2, -8.34, 2.98], [-1.18, 8.78, 22.1, -35.2], 'Loss', 'Gain', 'Noise')", '', check=scatter)


def test_shown_2(display_scatter):
    with Answers(
        values=[
            [[3.64, 7.0], [4.37, 12.4], [4.65, 5.83], [11.4, -10.4], [24.8, -16.9]],
            'Loss',
            'Gain',
            'Noise',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_scatter, [np.array([24.8, 3.64, 4.37, 11.4, 4.65]), np.array([-16.9, 7.0, 12.4, -10.4, 5.83]), 'Loss', 'Gain', 'Noise'], "display_scatter([24.8, 3.64, 4.37, 11.4, 4.65], [-16.9, 7.0, 12.4, -10.4, 5.83], 'Loss', 'Gain', 'Noise')", '', check=scatter)


labkit_shown = [test_shown_1, test_shown_2]
