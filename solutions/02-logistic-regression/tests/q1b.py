# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q1b"
points = 3


labkit_answers = {'q1a': ['lr_model'], 'q1b': ['lr_avg_loss']}


def theta_and_rows(rng, n, d):
    """Scores stay small enough for the textbook loss, and for a tiny guard against log(0)."""
    X = np.column_stack([np.ones(n), rng.uniform(-1.5, 1.5, (n, d - 1))])
    return rng.uniform(-1, 1, d), X


def labelled_rows(rng, n, d):
    return *theta_and_rows(rng, n, d), rng.permutation(np.arange(n) % 3 == 0).astype(int)


@test_case(points=None, hidden=False, failure_message='Check each bracket and sign.')
def test_example(lr_avg_loss):
    with Answers(
        values=[
            0.49626,
        ],
        mistakes=[
            (1, 'That is the sum over rows; the mean was asked for.', 1.48878),
            (1, 'A loss is never negative. Check the minus sign.', -0.49626),
            (1, 'That is the loss of each row; their mean was asked for.', [0.12693, 1.31326, 0.04859]),
            (1, 'That uses base 2. Use the natural logarithm.', 0.71595),
            (1, 'That uses base 10. Use the natural logarithm.', 0.21552),
            (1, 'Rows of class 0 have a loss too.', 0.45395),
            (1, 'The classes are swapped: p is the probability of class 1.', 1.82959),
            (1, 'That is the squared error, not the cross-entropy.', 0.18364),
            (1, 'Divide by the number of rows, not of weights.', 0.74439),
            (1, 'Divide by the number of rows, not of entries in X.', 0.24813),
            (1, 'Divide by the rows of X, not the training rows.', 0.00349),
            (1, 'The minus sign applies to both terms. Check your brackets.', 0.41164),
            (1, 'A column of p meets every label. Keep p and Y 1-D.', 1.16293),
            (1, 'lr_model already gives probabilities: drop the sigmoid.', 0.54948),
            (1, 'Only one row counts. Is `return` in your loop?', 0.04231),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([-2.0, 1.0]), np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 5.0]]), np.array([0, 1, 1])], 'lr_avg_loss([-2.0, 1.0], [[1.0, 0.0], [1.0, 1.0], [1.0, 5.0]], [0, 1, 1])', 'Check each bracket and sign.')


@test_case(points=None, hidden=True, failure_message='Use the arrays that are passed in, which may have any number of rows and columns.')
def test_hidden(lr_avg_loss):
    with Answers(
        values=[
            0.67954,
            1.10604,
            0.97251,
            0.78904,
        ],
        mistakes=[
            (1, 'That is the sum over rows; the mean was asked for.', 7.47499),
            (1, 'A loss is never negative. Check the minus sign.', -0.67954),
            (1, 'That is the loss of each row; their mean was asked for.', [0.66156, 0.5195, 0.49723, 0.52025, 0.56787, 0.77344, 0.83073, 0.78124, 0.70604, 1.01117, 0.60596]),
            (1, 'That uses base 2. Use the natural logarithm.', 0.98038),
            (1, 'That uses base 10. Use the natural logarithm.', 0.29512),
            (1, 'Rows of class 0 have a loss too.', 0.23249),
            (1, 'The classes are swapped: p is the probability of class 1.', 0.72995),
            (1, 'That is the squared error, not the cross-entropy.', 0.24312),
            (1, 'Divide by the number of rows, not of weights.', 3.7375),
            (1, 'Divide by the number of rows, not of entries in X.', 0.33977),
            (1, 'Divide by the rows of X, not the training rows.', 0.01755),
            (1, 'The minus sign applies to both terms. Check your brackets.', -0.21457),
            (1, 'A column of p meets every label. Keep p and Y 1-D.', 0.71062),
            (1, 'lr_model already gives probabilities: drop the sigmoid.', 0.78793),
            (1, 'Only one row counts. Is `return` in your loop?', 0.06014),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        rng = np.random.default_rng(1)
        call(lr_avg_loss, made_by(labelled_rows, rng, 11, 2), 'lr_avg_loss(...)', 'Use the arrays that are passed in, which may have any number of rows and columns.')
        call(lr_avg_loss, made_by(labelled_rows, rng, 4, 4), 'lr_avg_loss(...)', 'Use the arrays that are passed in, which may have any number of rows and columns.')
        call(lr_avg_loss, made_by(labelled_rows, rng, 2, 5), 'lr_avg_loss(...)', 'Use the arrays that are passed in, which may have any number of rows and columns.')
        call(lr_avg_loss, made_by(labelled_rows, rng, 7, 1), 'lr_avg_loss(...)', 'Use the arrays that are passed in, which may have any number of rows and columns.')


@test_case(points=None, hidden=True, failure_message='Use the arrays that are passed in, which may have any number of rows and columns.')
def test_hidden_2(lr_avg_loss):
    with Answers(
        values=[
            0.95,
            0.713,
            2.927,
        ],
        mistakes=[
            (1, 'That is the sum over rows; the mean was asked for.', 4.75),
            (1, 'A loss is never negative. Check the minus sign.', -0.95),
            (1, 'That is the loss of each row; their mean was asked for.', [1.62, 1.62, 0.598, 0.313, 0.598]),
            (1, 'That uses base 2. Use the natural logarithm.', 1.371),
            (1, 'That uses base 10. Use the natural logarithm.', 0.413),
            (1, 'Rows of class 0 have a loss too.', 0.506),
            (1, 'The classes are swapped: p is the probability of class 1.', 0.67),
            (1, 'That is the squared error, not the cross-entropy.', 0.353),
            (1, 'Divide by the number of rows, not of weights.', 2.375),
            (1, 'Divide by the number of rows, not of entries in X.', 0.475),
            (1, 'Divide by the rows of X, not the training rows.', 0.011),
            (1, 'The minus sign applies to both terms. Check your brackets.', 0.063),
            (1, 'A column of p meets every label. Keep p and Y 1-D.', 0.79),
            (1, 'lr_model already gives probabilities: drop the sigmoid.', 0.713),
            (1, 'Only one row counts. Is `return` in your loop?', 0.324),
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([0.2, 0.4]), np.array([[1, 3], [1, -4], [1, 0], [1, 2], [1, -1]]), np.array([0, 1, 1, 1, 0])], 'lr_avg_loss([0.2, 0.4], [[1, 3], [1, -4], [1, 0], [1, 2], [1, -1]], [0, 1, 1, 1, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')
        call(lr_avg_loss, [np.array([1, 0]), np.array([[1, 3], [1, -4], [1, 0], [1, 2], [1, -1]]), np.array([0, 1, 1, 1, 0])], 'lr_avg_loss([1, 0], [[1, 3], [1, -4], [1, 0], [1, 2], [1, -1]], [0, 1, 1, 1, 0])', 'Whole-number inputs must give the same loss as floats.')
        call(lr_avg_loss, [np.array([1, 2]), np.array([[1, 3], [1, -4], [1, 0], [1, 2], [1, -1]]), np.array([0, 1, 1, 1, 0])], 'lr_avg_loss([1, 2], [[1, 3], [1, -4], [1, 0], [1, 2], [1, -1]], [0, 1, 1, 1, 0])', 'A confident mistake must cost its full loss: do not round or cap the probabilities.')


def test_shown_1(lr_avg_loss):
    with Answers(
        values=[
            0.6941,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([0.00567]), np.array([[1.0], [1.0], [1.0]]), np.array([0, 0, 1])], 'lr_avg_loss([0.00567], [[1.0], [1.0], [1.0]], [0, 0, 1])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_2(lr_avg_loss):
    with Answers(
        values=[
            0.563,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([1, 0]), np.array([[1, 3], [1, -4], [1, 0], [1, 2]]), np.array([0, 1, 1, 1])], 'lr_avg_loss([1, 0], [[1, 3], [1, -4], [1, 0], [1, 2]], [0, 1, 1, 1])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_3(lr_avg_loss):
    with Answers(
        values=[
            3.58,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([1, 2]), np.array([[1, 3], [1, -4], [1, 0], [1, 2]]), np.array([0, 1, 1, 1])], 'lr_avg_loss([1, 2], [[1, 3], [1, -4], [1, 0], [1, 2]], [0, 1, 1, 1])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_4(lr_avg_loss):
    with Answers(
        values=[
            0.563,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([1, 0]), np.array([[1, -4], [1, 0], [1, 2], [1, -1]]), np.array([1, 1, 1, 0])], 'lr_avg_loss([1, 0], [[1, -4], [1, 0], [1, 2], [1, -1]], [1, 1, 1, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_5(lr_avg_loss):
    with Answers(
        values=[
            1.909,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([1, 2]), np.array([[1, -4], [1, 0], [1, 2], [1, -1]]), np.array([1, 1, 1, 0])], 'lr_avg_loss([1, 2], [[1, -4], [1, 0], [1, 2], [1, -1]], [1, 1, 1, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_6(lr_avg_loss):
    with Answers(
        values=[
            1.038,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([0.2, 0.4]), np.array([[1, 3], [1, -4], [1, 0], [1, 2]]), np.array([0, 1, 1, 1])], 'lr_avg_loss([0.2, 0.4], [[1, 3], [1, -4], [1, 0], [1, 2]], [0, 1, 1, 1])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_7(lr_avg_loss):
    with Answers(
        values=[
            0.782,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([0.2, 0.4]), np.array([[1, -4], [1, 0], [1, 2], [1, -1]]), np.array([1, 1, 1, 0])], 'lr_avg_loss([0.2, 0.4], [[1, -4], [1, 0], [1, 2], [1, -1]], [1, 1, 1, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_8(lr_avg_loss):
    with Answers(
        values=[
            0.74306,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([0.252]), np.array([[1.0], [1.0], [1.0], [1.0], [1.0], [1.0]]), np.array([0, 1, 1, 0, 0, 0])], 'lr_avg_loss([0.252], [[1.0], [1.0], [1.0], [1.0], [1.0], [1.0]], [0, 1, 1, 0, 0, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_9(lr_avg_loss):
    with Answers(
        values=[
            0.813,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([1, 0]), np.array([[1, 3], [1, 3], [1, -4], [1, 0], [1, 2], [1, -1]]), np.array([0, 0, 1, 1, 1, 0])], 'lr_avg_loss([1, 0], [[1, 3], [1, 3], [1, -4], [1, 0], [1, 2], [1, -1]], [0, 0, 1, 1, 1, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_10(lr_avg_loss):
    with Answers(
        values=[
            3.606,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([1, 2]), np.array([[1, 3], [1, 3], [1, -4], [1, 0], [1, 2], [1, -1]]), np.array([0, 0, 1, 1, 1, 0])], 'lr_avg_loss([1, 2], [[1, 3], [1, 3], [1, -4], [1, 0], [1, 2], [1, -1]], [0, 0, 1, 1, 1, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_11(lr_avg_loss):
    with Answers(
        values=[
            0.813,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([1, 0]), np.array([[1, 3], [1, -4], [1, 0], [1, 2], [1, -1], [1, -1]]), np.array([0, 1, 1, 1, 0, 0])], 'lr_avg_loss([1, 0], [[1, 3], [1, -4], [1, 0], [1, 2], [1, -1], [1, -1]], [0, 1, 1, 1, 0, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_12(lr_avg_loss):
    with Answers(
        values=[
            2.491,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([1, 2]), np.array([[1, 3], [1, -4], [1, 0], [1, 2], [1, -1], [1, -1]]), np.array([0, 1, 1, 1, 0, 0])], 'lr_avg_loss([1, 2], [[1, 3], [1, -4], [1, 0], [1, 2], [1, -1], [1, -1]], [0, 1, 1, 1, 0, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_13(lr_avg_loss):
    with Answers(
        values=[
            1.062,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([0.2, 0.4]), np.array([[1, 3], [1, 3], [1, -4], [1, 0], [1, 2], [1, -1]]), np.array([0, 0, 1, 1, 1, 0])], 'lr_avg_loss([0.2, 0.4], [[1, 3], [1, 3], [1, -4], [1, 0], [1, 2], [1, -1]], [0, 0, 1, 1, 1, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_14(lr_avg_loss):
    with Answers(
        values=[
            0.891,
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        call(lr_avg_loss, [np.array([0.2, 0.4]), np.array([[1, 3], [1, -4], [1, 0], [1, 2], [1, -1], [1, -1]]), np.array([0, 1, 1, 1, 0, 0])], 'lr_avg_loss([0.2, 0.4], [[1, 3], [1, -4], [1, 0], [1, 2], [1, -1], [1, -1]], [0, 1, 1, 1, 0, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_15(lr_avg_loss):
    with Answers(
        values=[
            0.67049,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([-0.847, -0.125]), np.array([[1.0, 0.336], [1.0, 0.0229], [1.0, -1.03], [1.0, 0.912], [1.0, -1.44]]), np.array([0, 1, 0, 0, 1])], 'lr_avg_loss([-0.847, -0.125], [[1.0, 0.336], [1.0, 0.0229], [1.0, -1.03], [1.0, 0.912], [1.0, -1.44]], [0, 1, 0, 0, 1])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_16(lr_avg_loss):
    with Answers(
        values=[
            0.65069,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([0.512, 0.0602, -0.477, 0.521, 0.715]), np.array([[1.0, -0.454, 0.09, -0.867, 0.556], [1.0, 0.29, 0.777, -0.574, 0.438]]), np.array([1, 0])], 'lr_avg_loss([0.512, 0.0602, -0.477, 0.521, 0.715], [[1.0, -0.454, 0.09, -0.867, 0.556], [1.0, 0.29, 0.777, -0.574, 0.438]], [1, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_17(lr_avg_loss):
    with Answers(
        values=[
            1.08757,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([-0.875, 0.369, 0.445, -0.325, 0.45]), np.array([[1.0, -0.094, 1.28, -0.405, 1.21], [1.0, -0.472, -0.144, -0.51, -0.076]]), np.array([0, 1])], 'lr_avg_loss([-0.875, 0.369, 0.445, -0.325, 0.45], [[1.0, -0.094, 1.28, -0.405, 1.21], [1.0, -0.472, -0.144, -0.51, -0.076]], [0, 1])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_18(lr_avg_loss):
    with Answers(
        values=[
            0.73407,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([0.00331, 0.444]), np.array([[1.0, -0.64], [1.0, 0.769], [1.0, 1.18], [1.0, 0.714], [1.0, 1.34], [1.0, 0.903]]), np.array([0, 0, 1, 1, 0, 0])], 'lr_avg_loss([0.00331, 0.444], [[1.0, -0.64], [1.0, 0.769], [1.0, 1.18], [1.0, 0.714], [1.0, 1.34], [1.0, 0.903]], [0, 0, 1, 1, 0, 0])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_19(lr_avg_loss):
    with Answers(
        values=[
            0.92609,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([-0.648, -0.944, -0.144, 0.345]), np.array([[1.0, 0.2, 1.05, 0.702], [1.0, -1.04, 0.24, 0.301], [1.0, -0.638, -0.433, 0.664], [1.0, -0.159, 1.06, 1.13]]), np.array([1, 0, 0, 1])], 'lr_avg_loss([-0.648, -0.944, -0.144, 0.345], [[1.0, 0.2, 1.05, 0.702], [1.0, -1.04, 0.24, 0.301], [1.0, -0.638, -0.433, 0.664], [1.0, -0.159, 1.06, 1.13]], [1, 0, 0, 1])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


def test_shown_20(lr_avg_loss):
    with Answers(
        values=[
            1.01268,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([0.556, -0.765, 0.429, 0.419]), np.array([[1.0, -0.645, 0.26, -0.867], [1.0, -0.619, -1.41, -1.48], [1.0, 0.841, 1.09, 1.44], [1.0, -0.154, -0.581, -1.43]]), np.array([0, 1, 0, 1])], 'lr_avg_loss([0.556, -0.765, 0.429, 0.419], [[1.0, -0.645, 0.26, -0.867], [1.0, -0.619, -1.41, -1.48], [1.0, 0.841, 1.09, 1.44], [1.0, -0.154, -0.581, -1.43]], [0, 1, 0, 1])', 'Use the arrays that are passed in, which may have any number of rows and columns.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10, test_shown_11, test_shown_12, test_shown_13, test_shown_14, test_shown_15, test_shown_16, test_shown_17, test_shown_18, test_shown_19, test_shown_20]
