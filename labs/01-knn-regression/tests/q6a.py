# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from sklearn.datasets import load_breast_cancer
from sklearn.utils import Bunch
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q6a"
hidden_cases = 3
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier'], 'q5a': ['display_scatter'], 'q5b': ['linear_regression'], 'q5c': ['plot_linear_regression'], 'q6a': ['multiple_linear_regression']}


cancer = load_breast_cancer()


def tumours(rows):
    return Bunch(**{**cancer, "data": cancer.data[rows], "target": cancer.target[rows]})


def fit_arrays(got):
    arrays = [expect.array(part, "each array") for part in expect.items(got, "the result", 5)[:4]]
    hint = "Each array has one column. Of a polynomial, return only the first-power column."
    expect.that(all(a.shape[1:] in [(), (1,)] for a in arrays), "an array is too wide.", hint)
    x_train, y_train, x_test, y_pred = (array.ravel() for array in arrays)
    same(len(x_train), "the length of x_train", "Return x_train first. Hold out a share `size`.")
    same(x_train, "x_train", "Take x from column `x_index`, unscaled, and split it with `seed`.")
    same(x_test, "x_test", "Return x_train, y_train, x_test, y_pred: not the order of the split.")
    same(y_train, "y_train", "Take y from column `y_index`, unscaled.")
    same(y_pred, "y_pred", "Fit the training set alone, with an intercept. Predict for x_test.")


def fit_results(got):
    keys = ["coefficients", "intercept", "mean squared error", "r2 score"]
    results = expect.mapping(expect.items(got, "the result", 5)[4], "results", keys)
    for key in keys:
        hint = f"Check '{key}': fit the training set alone, score the test set, and do not round."
        same(expect.array(results[key], key).squeeze(), f"the {key}", hint)


first_eight_tumours = tumours(np.arange(8))


@test_case(points=1, hidden=False, failure_message=None)
def test_example(multiple_linear_regression):
    with Answers(
        values=[
            5,
            [19.98, 10.38, 14.34, 20.38, 15.7],
            [20.83, 21.25, 17.77],
            [119.6, 122.8, 135.1, 77.58, 82.57],
            [94.2673, 93.26682, 102.1582],
        ],
        mistakes=[
            (2, 'That is the bias column, not the first power.', [1.0, 1.0, 1.0, 1.0, 1.0]),
            (2, 'That is the highest power, not the first.', [399.2004, 107.7444, 205.6356, 415.3444, 246.49]),
            (5, 'Fit every power from 1 to `order`, not only the highest.', [92.58527, 90.92415, 103.6868]),
            (5, 'Those are the actual values. Return the predictions.', [90.2, 130.0, 132.9]),
        ],
        rtol=1e-05,
        atol=1e-07,
    ):
        call(multiple_linear_regression, [first_eight_tumours, 1, 2, 2, 0.375, 1], 'multiple_linear_regression(first_eight_tumours, 1, 2, 2, 0.375, 1)', '', check=fit_arrays)


@test_case(points=1, hidden=False, failure_message=None)
def test_example_2(multiple_linear_regression):
    with Answers(
        values=[
            [544.1102, -175.8507],
            66.23169,
            180.0751,
            0.7360609,
        ],
        mistakes=[
            (1, 'The leading 0 belongs to a bias column. Leave that column out.', [0.0, 544.1102, -175.8507]),
            (1, 'The first coefficient is the intercept. Report it apart.', [66.23169, 544.1102, -175.8507]),
            (1, 'Put the coefficient of the first power first.', [-175.8507, 544.1102]),
            (1, 'Fit every power from 1 to `order`, not only the highest.', 3232.911),
        ],
        rtol=1e-05,
        atol=1e-07,
    ):
        call(multiple_linear_regression, [cancer, 7, 2, 2, 0.3, 5], 'multiple_linear_regression(cancer, 7, 2, 2, 0.3, 5)', '', check=fit_results)
