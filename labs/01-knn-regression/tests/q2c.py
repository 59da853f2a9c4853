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
hidden_cases = 1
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
