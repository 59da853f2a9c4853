# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q2c"
points = 2


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram']}


TITLE = "Use title_name as the title."


def histogram(axes):
    drawn = drawing.read(axes, "display_histogram")
    same(len(drawn.bars), "the number of bars", "Use `bins` as the number of bins, and draw bars.")
    centres, _, heights = np.transpose(sorted(drawn.bars))
    same(centres, "the bars' centres", "Draw upright, equal bins from the minimum to the maximum.")
    same(heights, "the bars' heights", "Each bar is as high as the number of values in its bin.")
    same(drawn.xlabel, "the x label", "Use xlabel for the x axis.")
    same(drawn.title, "the title", TITLE)
    expect.that(drawn.ylabel.strip(), "the y axis has no label.", "Give the y axis a label.")


def errors_to_count(rng, size, bins):
    return rng.normal(-2, 5, size), bins, "Error", "Noise"


@test_case(points=None, hidden=False, failure_message=None)
def test_example(display_histogram):
    with Answers(
        values=[
            3,
            [1.0, 3.0, 5.0],
            [3.0, 1.0, 2.0],
            'Length',
            'Six',
        ],
        mistakes=[
            (3, 'Those heights are densities. Draw counts.', [0.25, 0.083333333, 0.16666667]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_histogram, [np.array([0.0, 1.0, 1.5, 3.0, 5.0, 6.0]), 3, 'Length', 'Six'], "display_histogram([0.0, 1.0, 1.5, 3.0, 5.0, 6.0], 3, 'Length', 'Six')", '', check=histogram)


@test_case(points=None, hidden=True, failure_message=None)
def test_hidden(display_histogram):
    with Answers(
        values=[
            7,
            [-13.831169, -10.381883, -6.9325959, -3.4833093, -0.034022714, 3.4152639, 6.8645505],
            [1.0, 2.0, 4.0, 13.0, 14.0, 4.0, 2.0],
            'Error',
            'Noise',
        ],
        mistakes=[
            (3, 'Those heights are densities. Draw counts.', [0.0072478756, 0.014495751, 0.028991502, 0.094222382, 0.10147026, 0.028991502, 0.014495751]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(display_histogram, made_by(errors_to_count, rng, 40, 7), 'display_histogram(...)', '', check=histogram)


def test_shown_1(display_histogram):
    with Answers(
        values=[
            4,
            [-0.4275, 0.8975, 2.2225, 3.5475],
            [3.0, 1.0, 0.0, 1.0],
            'Error',
            'Noise',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_histogram, [np.array([4.21, -1.09, -0.907, 0.84, -0.836]), 4, 'Error', 'Noise'], "display_histogram([4.21, -1.09, -0.907, 0.84, -0.836], 4, 'Error', 'Noise')", '', check=histogram)


def test_shown_2(display_histogram):
    with Answers(
        values=[
            3,
            [-3.3733333, -0.9, 1.5733333],
            [1.0, 2.0, 3.0],
            'Error',
            'Noise',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(display_histogram, [np.array([-0.251, 1.11, -4.61, -0.543, 1.67, 2.81]), 3, 'Error', 'Noise'], "display_histogram([-0.251, 1.11, -4.61, -0.543, 1.67, 2.81], 3, 'Error', 'Noise')", '', check=histogram)


labkit_shown = [test_shown_1, test_shown_2]
