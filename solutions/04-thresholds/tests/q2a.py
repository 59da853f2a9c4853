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


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient']}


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


def test_shown_1(gradient):
    with Answers(
        values=[
            [0.31544385, -0.53625454, -0.028547668],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([2.12, 1.64, 1.18]), np.array([[1.0, -1.7, -0.0905]]), np.array([0])], 'gradient([2.12, 1.64, 1.18], [[1.0, -1.7, -0.0905]], [0])', "Weight each row's features by its error, for any theta and X, even one row or column.")


def test_shown_2(gradient):
    with Answers(
        values=[
            [0.87879177, 0.48421427, 1.388491],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([0.111, 0.578, 0.982]), np.array([[1.0, 0.551, 1.58]]), np.array([0])], 'gradient([0.111, 0.578, 0.982], [[1.0, 0.551, 1.58]], [0])', "Weight each row's features by its error, for any theta and X, even one row or column.")


def test_shown_3(gradient):
    with Answers(
        values=[
            [-0.032886883, 0.27086362],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([0.4, -0.7]), np.array([[1, 3], [1, 3], [1, -4], [1, 0]]), np.array([0, 0, 1, 1])], 'gradient([0.4, -0.7], [[1, 3], [1, 3], [1, -4], [1, 0]], [0, 0, 1, 1])', "Weight each row's features by its error, for any theta and X, even one row or column.")


def test_shown_4(gradient):
    with Answers(
        values=[
            [-0.17183128, 0.15501467],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([0.4, -0.7]), np.array([[1, 3], [1, -4], [1, 0], [1, 0]]), np.array([0, 1, 1, 1])], 'gradient([0.4, -0.7], [[1, 3], [1, -4], [1, 0], [1, 0]], [0, 1, 1, 1])', "Weight each row's features by its error, for any theta and X, even one row or column.")


def test_shown_5(gradient):
    with Answers(
        values=[
            [0.32346473],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([1.54]), np.array([[1.0], [1.0], [1.0], [1.0], [1.0], [1.0]]), np.array([0, 1, 0, 1, 0, 1])], 'gradient([1.54], [[1.0], [1.0], [1.0], [1.0], [1.0], [1.0]], [0, 1, 0, 1, 0, 1])', "Weight each row's features by its error, for any theta and X, even one row or column.")


def test_shown_6(gradient):
    with Answers(
        values=[
            [-0.15294282],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([-0.632]), np.array([[1.0], [1.0], [1.0], [1.0], [1.0], [1.0]]), np.array([0, 1, 0, 1, 0, 1])], 'gradient([-0.632], [[1.0], [1.0], [1.0], [1.0], [1.0], [1.0]], [0, 1, 0, 1, 0, 1])', "Weight each row's features by its error, for any theta and X, even one row or column.")


def test_shown_7(gradient):
    with Answers(
        values=[
            [0.34508355, 0.51808941],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([1.49, 0.994]), np.array([[1.0, 0.865], [1.0, -1.03], [1.0, 1.04], [1.0, 1.06]]), np.array([0, 1, 0, 1])], 'gradient([1.49, 0.994], [[1.0, 0.865], [1.0, -1.03], [1.0, 1.04], [1.0, 1.06]], [0, 1, 0, 1])', "Weight each row's features by its error, for any theta and X, even one row or column.")


def test_shown_8(gradient):
    with Answers(
        values=[
            [-0.062187009, 0.027829238],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([-0.847, 0.35]), np.array([[1.0, 1.24], [1.0, 0.182], [1.0, 0.219], [1.0, 0.568], [1.0, 0.233]]), np.array([0, 1, 0, 1, 0])], 'gradient([-0.847, 0.35], [[1.0, 1.24], [1.0, 0.182], [1.0, 0.219], [1.0, 0.568], [1.0, 0.233]], [0, 1, 0, 1, 0])', "Weight each row's features by its error, for any theta and X, even one row or column.")


def test_shown_9(gradient):
    with Answers(
        values=[
            [-0.22854119, -0.29214223, 0.072878557, 0.31769973],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([-0.816, -0.416, -0.369, 0.384]), np.array([[1.0, 0.622, -0.521, 0.291], [1.0, 0.734, 0.962, -0.417], [1.0, 0.149, -0.0588, 0.439], [1.0, 1.1, -1.76, -0.938]]), np.array([0, 1, 0, 1])], 'gradient([-0.816, -0.416, -0.369, 0.384], [[1.0, 0.622, -0.521, 0.291], [1.0, 0.734, 0.962, -0.417], [1.0, 0.149, -0.0588, 0.439], [1.0, 1.1, -1.76, -0.938]], [0, 1, 0, 1])', "Weight each row's features by its error, for any theta and X, even one row or column.")


def test_shown_10(gradient):
    with Answers(
        values=[
            [0.19625479, 0.068272723, -0.10148466, 0.038085075],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([1.04, 0.594, -0.0187, -0.973]), np.array([[1.0, 0.562, 1.14, 0.667], [1.0, -1.53, 0.452, -0.00649], [1.0, -1.12, -1.28, -0.56], [1.0, 0.0911, 0.263, -0.781]]), np.array([0, 1, 0, 1])], 'gradient([1.04, 0.594, -0.0187, -0.973], [[1.0, 0.562, 1.14, 0.667], [1.0, -1.53, 0.452, -0.00649], [1.0, -1.12, -1.28, -0.56], [1.0, 0.0911, 0.263, -0.781]], [0, 1, 0, 1])', "Weight each row's features by its error, for any theta and X, even one row or column.")


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10]
