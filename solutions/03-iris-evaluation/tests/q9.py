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


def scored_rows(rng, size, steps):
    """Each probability is well clear of every threshold, so ties cannot matter."""
    yhat = (rng.integers(0, 200, size) + 0.5) / 200
    return (rng.random(size) < yhat**2).astype(int), yhat, 1 / steps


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


def plot_of_several_curves(plot_roc):
    north, west = ([1, 0.8, 0], [1, 0.3, 0]), ([1, 0.2, 0], [1, 0.7, 0])
    south = [1, 1, 0.5, 0.25, 0], [1, 0.4, 0.4, 0, 0]
    curves_are_shown(plot_roc, {"north": north, "south": south, "west": west})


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


@test_case(points=3, hidden=True, failure_message='Use every threshold_step from 0 to 1, and divide each count by the size of its own class.')
def test_hidden(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.83784], [1.0, 0.67568], [0.95652, 0.48649], [0.86957, 0.40541], [0.78261, 0.24324], [0.69565, 0.16216], [0.69565, 0.13514], [0.6087, 0.0], [0.34783, 0.0], [0.0, 0.0]],
            [[1.0, 1.0], [0.875, 0.35294], [0.0, 0.0]],
            [[1.0, 1.0], [1.0, 0.97872], [1.0, 0.95745], [1.0, 0.87234], [1.0, 0.85106], [1.0, 0.76596], [1.0, 0.74468], [0.97674, 0.7234], [0.97674, 0.68085], [0.97674, 0.65957], [0.97674, 0.61702], [0.97674, 0.55319], [0.97674, 0.48936], [0.97674, 0.46809], [0.97674, 0.42553], [0.93023, 0.40426], [0.93023, 0.3617], [0.90698, 0.34043], [0.88372, 0.29787], [0.88372, 0.25532], [0.86047, 0.23404], [0.86047, 0.17021], [0.83721, 0.17021], [0.81395, 0.14894], [0.7907, 0.14894], [0.69767, 0.14894], [0.69767, 0.08511], [0.65116, 0.08511], [0.60465, 0.04255], [0.53488, 0.04255], [0.46512, 0.04255], [0.44186, 0.02128], [0.39535, 0.02128], [0.34884, 0.02128], [0.23256, 0.02128], [0.2093, 0.0], [0.06977, 0.0], [0.0, 0.0]],
        ],
        mistakes=[
            (1, 'Return the true-positive rates first.', [[1.0, 1.0], [0.83784, 1.0], [0.67568, 1.0], [0.48649, 0.95652], [0.40541, 0.86957], [0.24324, 0.78261], [0.16216, 0.69565], [0.13514, 0.69565], [0.0, 0.6087], [0.0, 0.34783], [0.0, 0.0]]),
            (1, 'The corner (0, 0) is missing. Do your thresholds reach 1?', [[1.0, 1.0], [1.0, 0.83784], [1.0, 0.67568], [0.95652, 0.48649], [0.86957, 0.40541], [0.78261, 0.24324], [0.69565, 0.16216], [0.69565, 0.13514], [0.6087, 0.0], [0.34783, 0.0]]),
            (1, 'The corner (1, 1) is missing. Do your thresholds start at 0?', [[1.0, 0.83784], [1.0, 0.67568], [0.95652, 0.48649], [0.86957, 0.40541], [0.78261, 0.24324], [0.69565, 0.16216], [0.69565, 0.13514], [0.6087, 0.0], [0.34783, 0.0], [0.0, 0.0]]),
            (1, 'That counts the right negatives, not the false alarms.', [[1.0, 0.0], [1.0, 0.16216], [1.0, 0.32432], [0.95652, 0.51351], [0.86957, 0.59459], [0.78261, 0.75676], [0.69565, 0.83784], [0.69565, 0.86486], [0.6087, 1.0], [0.34783, 1.0], [0.0, 1.0]]),
            (1, 'Give both lists in the same order.', [[0.0, 1.0], [0.34783, 0.83784], [0.6087, 0.67568], [0.69565, 0.48649], [0.69565, 0.40541], [0.78261, 0.24324], [0.86957, 0.16216], [0.95652, 0.13514], [1.0, 0.0]]),
            (1, 'Predict 1 above the threshold, not below it.', [[1.0, 1.0], [0.65217, 1.0], [0.3913, 1.0], [0.30435, 0.86486], [0.30435, 0.83784], [0.21739, 0.75676], [0.13043, 0.59459], [0.04348, 0.51351], [0.0, 0.32432], [0.0, 0.16216], [0.0, 0.0]]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        rng = np.random.default_rng(1)
        call(roc, made_by(scored_rows, rng, 60, 10), 'roc(...)', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)
        call(roc, made_by(scored_rows, rng, 25, 2), 'roc(...)', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)
        call(roc, made_by(scored_rows, rng, 90, 40), 'roc(...)', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


@test_case(points=2, hidden=True, failure_message='Use every threshold_step from 0 to 1, and divide each count by the size of its own class.')
def test_hidden_2(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.8], [0.8, 0.8], [0.8, 0.6], [0.6, 0.4], [0.4, 0.4], [0.4, 0.2], [0.2, 0.2], [0.0, 0.0]],
        ],
        mistakes=[
            (1, 'Return the true-positive rates first.', [[1.0, 1.0], [0.8, 1.0], [0.8, 0.8], [0.6, 0.8], [0.4, 0.6], [0.4, 0.4], [0.2, 0.4], [0.2, 0.2], [0.0, 0.0]]),
            (1, 'The corner (0, 0) is missing. Do your thresholds reach 1?', [[1.0, 1.0], [1.0, 0.8], [0.8, 0.8], [0.8, 0.6], [0.6, 0.4], [0.4, 0.4], [0.4, 0.2], [0.2, 0.2]]),
            (1, 'The corner (1, 1) is missing. Do your thresholds start at 0?', [[1.0, 0.8], [0.8, 0.8], [0.8, 0.6], [0.6, 0.4], [0.4, 0.4], [0.4, 0.2], [0.2, 0.2], [0.0, 0.0]]),
            (1, 'That counts the right negatives, not the false alarms.', [[1.0, 0.0], [1.0, 0.2], [0.8, 0.2], [0.8, 0.4], [0.6, 0.6], [0.4, 0.6], [0.4, 0.8], [0.2, 0.8], [0.0, 1.0]]),
            (1, 'Give both lists in the same order.', [[0.0, 1.0], [0.2, 0.8], [0.4, 0.8], [0.4, 0.6], [0.6, 0.6], [0.8, 0.6], [0.8, 0.4], [0.8, 0.2], [1.0, 0.2], [1.0, 0.0]]),
            (1, 'Predict 1 above the threshold, not below it.', [[1.0, 1.0], [0.8, 0.8], [0.6, 0.8], [0.6, 0.6], [0.4, 0.6], [0.2, 0.4], [0.2, 0.2], [0.0, 0.2], [0.0, 0.0]]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([1, 0, 1, 0, 1, 0, 0, 1, 1, 0]), np.array([0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051])], 'roc([1, 0, 1, 0, 1, 0, 0, 1, 1, 0], [0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051])', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


@test_case(points=1, hidden=False, failure_message=None)
def test_plot_of_one_curve(plot_roc):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        plot_of_one_curve(plot_roc)


@test_case(points=2, hidden=True, failure_message=None)
def test_plot_of_several_curves(plot_roc):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        plot_of_several_curves(plot_roc)


def test_shown_2(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.0], [0.66667, 0.0], [0.33333, 0.0], [0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([0, 1, 1, 1]), np.array([0.338, 0.958, 0.723, 0.552]), 0.167], 'roc([0, 1, 1, 1], [0.338, 0.958, 0.723, 0.552], 0.167)', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


def test_shown_3(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.33333], [1.0, 0.0], [0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([0, 1, 0, 0]), np.array([0.0275, 0.993, 0.0075, 0.237]), 0.167], 'roc([0, 1, 0, 0], [0.0275, 0.993, 0.0075, 0.237], 0.167)', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


def test_shown_4(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.66667], [0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([0, 1, 1, 0, 0]), np.array([0.362, 0.613, 0.618, 0.507, 0.512]), 0.25], 'roc([0, 1, 1, 0, 0], [0.362, 0.613, 0.618, 0.507, 0.512], 0.25)', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


def test_shown_5(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.0], [0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([0, 1, 1, 0, 0]), np.array([0.0275, 0.902, 0.762, 0.343, 0.273]), 0.5], 'roc([0, 1, 1, 0, 0], [0.0275, 0.902, 0.762, 0.343, 0.273], 0.5)', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


def test_shown_6(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.0], [0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([0, 1, 1, 0, 0, 1]), np.array([0.0225, 0.863, 0.777, 0.147, 0.117, 0.973]), 0.25], 'roc([0, 1, 1, 0, 0, 1], [0.0225, 0.863, 0.777, 0.147, 0.117, 0.973], 0.25)', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


def test_shown_7(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.8], [0.75, 0.8], [0.75, 0.6], [0.5, 0.4], [0.25, 0.4], [0.25, 0.2], [0.0, 0.2], [0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([0, 1, 0, 1, 0, 0, 1, 1, 0]), np.array([0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051])], 'roc([0, 1, 0, 1, 0, 0, 1, 1, 0], [0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051])', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


def test_shown_8(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.75], [0.8, 0.75], [0.6, 0.5], [0.4, 0.5], [0.4, 0.25], [0.2, 0.25], [0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([1, 0, 1, 0, 1, 0, 0, 1, 1]), np.array([0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985])], 'roc([1, 0, 1, 0, 1, 0, 0, 1, 1], [0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985])', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


def test_shown_9(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.8], [0.83333, 0.8], [0.83333, 0.6], [0.66667, 0.4], [0.5, 0.4], [0.5, 0.2], [0.33333, 0.2], [0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([1, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0]), np.array([0.9995, 0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051])], 'roc([1, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0], [0.9995, 0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051])', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


def test_shown_10(roc):
    with Answers(
        values=[
            [[1.0, 1.0], [1.0, 0.83333], [0.8, 0.83333], [0.8, 0.5], [0.6, 0.33333], [0.4, 0.33333], [0.4, 0.16667], [0.2, 0.16667], [0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(roc, [np.array([1, 0, 1, 0, 1, 0, 0, 1, 1, 0, 0]), np.array([0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051, 0.3051])], 'roc([1, 0, 1, 0, 1, 0, 0, 1, 1, 0, 0], [0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051, 0.3051])', 'Use every threshold_step from 0 to 1, and divide each count by the size of its own class.', check=path_of_the_curve)


labkit_shown = [test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10]
