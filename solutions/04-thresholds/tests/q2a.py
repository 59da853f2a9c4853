# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2a"
points = 2


def labelled_rows(rng, n, d):
    X = np.column_stack([np.ones(n), rng.normal(size=(n, d - 1))])
    return rng.normal(size=d), X, np.arange(n) % 2


@test_case(points=None, hidden=False, failure_message='For each column, average error times feature over the rows passed in.')
def test_example(gradient):
    with Answers(
        values=[
            [-0.16666667, -1.3333333],
        ],
        mistakes=[
            (1, 'That is the sum over rows; the mean was asked for.', [-0.5, -4.0]),
            (1, 'That points downhill, not uphill. Check the order of p and y.', [0.16666667, 1.3333333]),
            (1, 'Pass each score through the sigmoid before you subtract the label.', [-0.66666667, -3.3333333]),
            (1, 'Divide by the number of rows, not of weights.', [-0.25, -2.0]),
            (1, 'Average over the rows only, leaving one value for each weight.', -0.75),
            (1, 'Use probabilities, not predicted classes.', [0.33333333, 0.66666667]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([0.0, 0.0]), np.array([[1.0, 2.0], [1.0, 4.0], [1.0, 6.0]]), np.array([0, 1, 1])], 'gradient([0.0, 0.0], [[1.0, 2.0], [1.0, 4.0], [1.0, 6.0]], [0, 1, 1])', 'For each column, average error times feature over the rows passed in.')


@test_case(points=None, hidden=True, failure_message="Weight each row's features by its error, for any theta and X, even one row or column.")
def test_hidden(gradient):
    with Answers(
        values=[
            [0.13006664, 0.067190231],
            [0.30789016, 0.055814272, -0.34152417, -0.16415169],
            [0.28610342, -0.12079012, 0.061123993],
            [-0.09329533],
            [-0.095337599, 0.20668623],
        ],
        mistakes=[
            (1, 'That is the sum over rows; the mean was asked for.', [1.1705998, 0.60471208]),
            (1, 'That points downhill, not uphill. Check the order of p and y.', [-0.13006664, -0.067190231]),
            (1, 'Pass each score through the sigmoid before you subtract the label.', [-0.14413816, 0.017060309]),
            (1, 'Divide by the number of rows, not of weights.', [0.58529988, 0.30235604]),
            (1, 'Average over the rows only, leaving one value for each weight.', 0.098628436),
            (1, 'Use probabilities, not predicted classes.', [0.55555556, 0.15655514]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(gradient, made_by(labelled_rows, rng, 9, 2), 'gradient(...)', "Weight each row's features by its error, for any theta and X, even one row or column.")
        call(gradient, made_by(labelled_rows, rng, 4, 4), 'gradient(...)', "Weight each row's features by its error, for any theta and X, even one row or column.")
        call(gradient, made_by(labelled_rows, rng, 1, 3), 'gradient(...)', "Weight each row's features by its error, for any theta and X, even one row or column.")
        call(gradient, made_by(labelled_rows, rng, 6, 1), 'gradient(...)', "Weight each row's features by its error, for any theta and X, even one row or column.")
        call(gradient, [np.array([0.4, -0.7]), np.array([[1, 3], [1, -4], [1, 0]]), np.array([0, 1, 1])], 'gradient([0.4, -0.7], [[1, 3], [1, -4], [1, 0]], [0, 1, 1])', 'X may hold whole numbers.')
