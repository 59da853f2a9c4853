# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q6b"
hidden_cases = 2
form_only = True
points = 2


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier'], 'q5a': ['display_scatter'], 'q5b': ['linear_regression'], 'q5c': ['plot_linear_regression'], 'q6a': ['multiple_linear_regression'], 'q6b': ['order_table']}


SCORES = ["mean squared error", "r2 score"]


def layout(order_table):
    found = expect.frame(order_table, "order_table", SCORES)
    same(found.get("order", found.index), "The orders", "Give one row for each order, 1 to 4.")
    errors = expect.array(found["mean squared error"].tolist(), "The mean squared errors")
    expect.that(len(np.unique(errors)) == len(errors), "Two rows have the same error.")


@test_case(points=0, hidden=False, failure_message='Fit each row with its own order, and the columns, size and seed given.')
def test_layout(order_table):
    with Answers(
        values=[
            [1, 2, 3, 4],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        layout(order_table)
