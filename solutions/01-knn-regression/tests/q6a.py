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
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier'], 'q5a': ['display_scatter'], 'q5b': ['linear_regression'], 'q5c': ['plot_linear_regression'], 'q6a': ['multiple_linear_regression']}


cancer = load_breast_cancer()


def tumours(rows):
    return Bunch(**{**cancer, "data": cancer.data[rows], "target": cancer.target[rows]})


def some_tumours(rng, count, *other_arguments):
    """For kNN, no two neighbours may tie. tests/labs/test_knn_regression.py checks each case."""
    return tumours(rng.choice(len(cancer.target), count, replace=False)), *other_arguments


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


@test_case(points=0.5, hidden=True, failure_message=None)
def test_hidden(multiple_linear_regression):
    with Answers(
        values=[
            17,
            [0.1466, 0.08211, 0.1977, 0.1407, 0.1827, 0.05754, 0.105, 0.0, 0.06987, 0.02784, 0.08586, 0.02579, 0.1546, 0.03413, 0.1986, 0.1974, 0.1571],
            [0.07763, 0.1555, 0.2105],
            [19.59, 12.25, 12.83, 12.65, 17.06, 14.97, 8.726, 9.423, 13.69, 12.49, 13.64, 10.17, 11.84, 10.75, 13.11, 17.99, 18.31],
            [12.66054, 14.70237, 16.14453],
            24,
            [1.931, 1.042, 0.8339, 0.4334, 1.666, 1.509, 1.426, 0.4402, 0.4706, 1.633, 0.8561, 1.916, 1.268, 1.219, 3.12, 0.6931, 1.288, 0.6656, 1.065, 0.4336, 2.11, 0.78, 0.6218, 0.669],
            [1.045, 0.8073, 0.7213, 1.736, 1.471, 1.687, 1.621, 1.284, 0.6999, 1.35, 0.9901, 2.454, 0.9789, 2.105, 1.51, 0.8944, 1.057, 0.6124, 1.306, 1.15, 0.828, 0.6745, 0.3981, 0.5733, 0.9591, 1.478, 2.426, 0.7959, 1.023, 0.9195, 1.193, 2.612, 0.9489, 1.601, 0.9245, 1.398],
            [30.93, 21.08, 31.69, 18.22, 33.17, 31.59, 26.38, 17.7, 17.76, 27.24, 44.87, 30.04, 18.26, 23.64, 23.99, 17.48, 26.06, 15.64, 25.82, 16.35, 37.18, 25.59, 19.97, 25.26],
            [26.50353, 25.80949, 24.83833, 29.0549, 26.60497, 28.40635, 27.6749, 26.24361, 24.50812, 26.27181, 26.51127, 43.82291, 26.50444, 36.35272, 26.80736, 26.32395, 26.49455, 22.71532, 26.24331, 26.37871, 25.96911, 24.06406, 14.39521, 21.65294, 26.48384, 26.6376, 43.37514, 25.71034, 26.51391, 26.4047, 26.31923, 45.25079, 26.46857, 27.48543, 26.41778, 26.35495],
        ],
        mistakes=[
            (2, 'That is the bias column, not the first power.', [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]),
            (7, 'That is the highest power, not the first.', [26.84796, 1.228397, 0.4032458, 0.0152913, 12.83438, 7.824313, 5.896545, 0.01652914, 0.02308127, 11.61264, 0.4598567, 25.82127, 3.277904, 2.69165, 295.6467, 0.1599483, 3.544699, 0.1306371, 1.370087, 0.01532662, 41.82272, 0.2887174, 0.0929509, 0.134008]),
            (5, 'That always fits order 2. Allow for other orders.', [13.02824, 14.90822, 15.44739]),
            (10, 'Fit every power from 1 to `order`, not only the highest.', [25.12913, 25.12297, 25.12196, 25.22814, 25.16759, 25.2138, 25.19694, 25.14443, 25.12177, 25.1512, 25.12712, 25.72746, 25.12676, 25.40244, 25.17416, 25.12453, 25.12963, 25.12122, 25.14654, 25.13434, 25.12328, 25.12158, 25.1207, 25.12105, 25.12616, 25.16872, 25.69362, 25.12281, 25.12827, 25.12511, 25.13711, 25.94964, 25.12587, 25.19235, 25.12523, 25.15704]),
            (5, 'Those are the actual values. Return the predictions.', [13.38, 17.08, 20.94]),
        ],
        rtol=1e-05,
        atol=1e-07,
    ):
        rng = np.random.default_rng(2)
        call(multiple_linear_regression, made_by(some_tumours, rng, 20, 27, 0, 1, 0.15, 0), 'multiple_linear_regression(...)', '', check=fit_arrays)
        call(multiple_linear_regression, made_by(some_tumours, rng, 60, 11, 21, 5, 0.6, 8), 'multiple_linear_regression(...)', '', check=fit_arrays)


@test_case(points=0.5, hidden=True, failure_message=None)
def test_hidden_2(multiple_linear_regression):
    with Answers(
        values=[
            34.95528,
            9.351825,
            3.98131,
            0.4963527,
            [263.2084, -468.1962, 425.338, -181.1398, 28.35751],
            -40.78432,
            33.05087,
            -0.137739,
        ],
        mistakes=[
            (1, 'The leading 0 belongs to a bias column. Leave that column out.', [0.0, 34.95528]),
            (1, 'The first coefficient is the intercept. Report it apart.', [9.351825, 34.95528]),
            (5, 'Put the coefficient of the first power first.', [28.35751, -181.1398, 425.338, -468.1962, 263.2084]),
            (1, 'That always fits order 2. Allow for other orders.', [32.13019, 11.55314]),
            (5, 'Fit every power from 1 to `order`, not only the highest.', 0.0466193),
        ],
        rtol=1e-05,
        atol=1e-07,
    ):
        rng = np.random.default_rng(3)
        call(multiple_linear_regression, made_by(some_tumours, rng, 20, 27, 0, 1, 0.15, 0), 'multiple_linear_regression(...)', '', check=fit_results)
        call(multiple_linear_regression, made_by(some_tumours, rng, 60, 11, 21, 5, 0.6, 8), 'multiple_linear_regression(...)', '', check=fit_results)


@test_case(points=None, hidden=True, failure_message=None)
def test_hidden_3(multiple_linear_regression):
    with Answers(
        values=[
            [-128.141, 15.7503, -0.529187, 0.0079722],
            459.723,
            145.644,
            0.998767,
        ],
        mistakes=[
            (1, 'The leading 0 belongs to a bias column. Leave that column out.', [0.0, 0.352353, 3.78015, -0.0555429, 0.00124767]),
            (1, 'The first coefficient is the intercept. Report it apart.', [-2.42033, -8.94703, 4.71996, -0.0952561, 0.00184221]),
            (1, 'Put the coefficient of the first power first.', [0.0079722, -0.529187, 15.7503, -128.141]),
            (1, 'That always fits order 2. Allow for other orders.', [-2.64972, 3.21498]),
            (1, 'Fit every power from 1 to `order`, not only the highest.', 0.00457758),
        ],
        alternatives=[
            (1, [0.352353, 3.78015, -0.0555429, 0.00124767]),
            (2, -34.7827),
            (3, 141.625),
            (4, 0.998801),
            (1, [-8.94703, 4.71996, -0.0952561, 0.00184221]),
            (2, -2.42033),
            (3, 141.505),
            (4, 0.998802),
        ],
        rtol=0.0001,
        atol=1e-07,
    ):
        call(multiple_linear_regression, [cancer, 0, 3, 4, 0.4, 2752], 'multiple_linear_regression(cancer, 0, 3, 4, 0.4, 2752)', '', check=fit_results)
