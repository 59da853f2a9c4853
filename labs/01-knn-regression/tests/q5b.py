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

name = "q5b"
hidden_cases = 2
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier'], 'q5a': ['display_scatter'], 'q5b': ['linear_regression']}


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


@test_case(points=None, hidden=False, failure_message=None)
def test_example(linear_regression):
    with Answers(
        values=[
            5,
            [19.98, 10.38, 14.34, 20.38, 15.7],
            [20.83, 21.25, 17.77],
            [119.6, 122.8, 135.1, 77.58, 82.57],
            [93.559326, 92.303938, 102.70572],
        ],
        mistakes=[
            (1, 'Take the records from `bunchobject`, not from `cancer`.', 355),
            (3, "Do not sort the split's rows.", [17.77, 20.83, 21.25]),
            (5, 'Those are the actual values. Return the predictions.', [90.2, 130.0, 132.9]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(linear_regression, [first_eight_tumours, 1, 2, 0.375, 1], 'linear_regression(first_eight_tumours, 1, 2, 0.375, 1)', '', check=fit_arrays)


@test_case(points=None, hidden=False, failure_message=None)
def test_example_2(linear_regression):
    with Answers(
        values=[
            519.3438,
            66.761734,
            178.54612,
            0.73830196,
        ],
        mistakes=[
            (3, 'That scores the training set. Score the test set.', 156.17081),
            (4, 'That scores the training set. Score the test set.', 0.7157844),
            (3, 'That is the square root of the mean squared error.', 13.362115),
            (3, 'That is the sum over records; the mean was asked for.', 30531.387),
            (3, 'Subtracting a column from a 1-D array pairs every value with every other.', 1115.561),
            (4, 'r2_score takes the actual values first.', 0.58752416),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(linear_regression, [cancer, 7, 2, 0.3, 5], 'linear_regression(cancer, 7, 2, 0.3, 5)', '', check=fit_results)
