# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q5c"
points = 2


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier'], 'q5a': ['display_scatter'], 'q5b': ['linear_regression'], 'q5c': ['plot_linear_regression']}


def pairs_in(groups):
    return {tuple(pair) for group in groups for pair in group.tolist()}


def check_fit_plot(plot_linear_regression, records, predictions, x_label, y_label):
    columns = [*np.hsplit(records.copy(), 2), *np.hsplit(predictions.copy(), 2)]
    axes = plot_linear_regression(*columns, x_label, y_label)
    drawn = drawing.read(axes, "plot_linear_regression")
    markers, on_lines = pairs_in(drawn.points), pairs_in(drawn.lines)
    actual, predicted = pairs_in([records]), pairs_in([predictions])
    reason = f"There should be markers at {records.tolist()}."
    expect.that(actual <= markers, reason, "Draw the records as markers, x1 across and y1 up.")
    expect.that(not actual <= on_lines, "A line joins the records.", "Draw them as markers alone.")
    reason = f"The plot should show the predictions {predictions.tolist()}."
    hint = "Draw every prediction, on the same Axes. If you sort x2, move y2 along with it."
    expect.that(predicted <= markers | on_lines, reason, hint)
    hint = "Draw markers for nothing but the records and the predictions."
    expect.that(markers <= actual | predicted, "There are other markers.", hint)
    same(drawn.xlabel, "The x label", "Use x_label for the x axis.")
    same(drawn.ylabel, "The y label", "Use y_label for the y axis.")


def three_of_each(plot_linear_regression):
    records, predictions = np.array([[[1.0, 4], [2, 9], [6, 7]], [[5, 5], [3, 6], [4, 8]]])
    check_fit_plot(plot_linear_regression, records, predictions, "Age", "Height")


def random_points(plot_linear_regression):
    records, predictions = np.random.default_rng(6).normal(0, 9, (2, 12, 2))
    check_fit_plot(plot_linear_regression, records, predictions, "In", "Out")


@test_case(points=None, hidden=False, failure_message=None)
def test_three_of_each(plot_linear_regression):
    with Answers(
        values=[
            'Age',
            'Height',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        three_of_each(plot_linear_regression)


@test_case(points=None, hidden=True, failure_message=None)
def test_random_points(plot_linear_regression):
    with Answers(
        values=[
            'In',
            'Out',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        random_points(plot_linear_regression)
