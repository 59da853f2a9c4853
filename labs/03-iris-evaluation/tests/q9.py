# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
import re
from labkit import drawing, expect, reports, same


OK_FORMAT = False

name = "q9"
hidden_cases = 3
points = 10


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split'], 'q4': ['LogisticRegressor', 'bce'], 'q5': ['loss_curves', 'plot_losses'], 'q6': ['confusion_counts'], 'q7': ['f_beta', 'precision', 'recall'], 'q8': ['report'], 'q9': ['plot_roc', 'roc']}


def is_among(points, lines):
    """Whether a line runs through just these points, either way."""
    drawn = [line.round(6).tolist() for line in lines]
    return points in drawn or points[::-1] in drawn


def keyed_by(word, shown):
    """The lines that look like a legend entry with this word."""
    return [line for name in shown.keyed if word in name.lower() for line in shown.keyed[name]]


def axes_are_labelled(shown, across, up, hint):
    expect.that(shown.xlabel and shown.ylabel, "An axis has no label.", "Label both axes.")
    is_swapped = re.match(across, shown.ylabel.lower()) and re.match(up, shown.xlabel.lower())
    expect.that(not is_swapped, "The axis labels are swapped.", hint)


def path_of_the_curve(result):
    """The curve may run either way, and repeat a point."""
    true, false = (
        expect.array(rates, "Each list").ravel() for rates in expect.items(result, "It", 2)
    )
    hint = "Return one rate of each kind for each threshold."
    expect.that(len(true) == len(false), "The two lists differ in length.", hint)
    points = np.column_stack([true, false])
    points = points[np.diff(points, axis=0, prepend=np.inf).any(axis=1)]
    same(
        points[::-1] if points[:1].sum() < points[-1:].sum() else points, "the (true, false) rates"
    )


def curves_are_shown(plot_roc, curves):
    shown = drawing.read(plot_roc(dict(curves)), "plot_roc")
    for name in curves:
        points = np.column_stack(curves[name][::-1]).tolist()
        hint = "Draw every curve as a line, with the false-positive rate on the horizontal axis."
        expect.that(is_among(points, shown.lines), f"No line runs through {points}.", hint)
        hint = "Label each line with its name, and add a legend."
        expect.that(name in " ".join(shown.legend).lower(), f"The legend lacks {name}.", hint)
        keyed = keyed_by(name, shown)
        hint = "A name in the legend is beside the wrong line. Label each line as you draw it."
        expect.that(not keyed or is_among(points, keyed), "The legend is wrong.", hint)
    axes_are_labelled(shown, ".*(false|fpr)", ".*(true|tpr)", "Each label must name its own axis.")


def plot_of_one_curve(plot_roc):
    curves_are_shown(plot_roc, {"my model": ([1, 0.9, 0.6, 0], [1, 0.5, 0.1, 0])})


@test_case(points=2, hidden=False, failure_message='Use every threshold_step from 0 to 1, and divide each count by the size of its own class.')
def test_example(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.66667], [0.5, 0.33333], [0.5, 0.0], [0.0, 0.0]],
            [[1.0, 1.0], [1.0, 0.0], [0.0, 0.0]],
        ],
        mistakes=[
            (1, 'Return the true-positive rates first.', [[1.0, 1.0], [0.66667, 1.0], [0.33333, 0.5], [0.0, 0.5], [0.0, 0.0]]),
            (1, 'The corner (0, 0) is missing. Do your thresholds reach 1?', [[1.0, 1.0], [1.0, 0.66667], [0.5, 0.33333], [0.5, 0.0]]),
            (1, 'The corner (1, 1) is missing. Do your thresholds start at 0?', [[1.0, 0.66667], [0.5, 0.33333], [0.5, 0.0], [0.0, 0.0]]),
            (1, 'That counts the right negatives, not the false alarms.', [[1.0, 0.0], [1.0, 0.33333], [0.5, 0.66667], [0.5, 1.0], [0.0, 1.0]]),
            (1, 'Give both lists in the same order.', [[0.0, 1.0], [0.5, 0.66667], [0.5, 0.33333], [1.0, 0.0]]),
            (1, 'Predict 1 above the threshold, not below it.', [[1.0, 1.0], [0.5, 1.0], [0.5, 0.66667], [0.0, 0.33333], [0.0, 0.0]]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([0, 0, 0, 1, 1]), np.array([0.1, 0.3, 0.6, 0.4, 0.9]), 0.25], 'roc([0, 0, 0, 1, 1], [0.1, 0.3, 0.6, 0.4, 0.9], 0.25)', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)
        call(roc, [np.array([0, 1]), np.array([0.001, 0.999])], 'roc([0, 1], [0.001, 0.999])', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


@test_case(points=1, hidden=False, failure_message=None)
def test_plot_of_one_curve(plot_roc):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        plot_of_one_curve(plot_roc)
