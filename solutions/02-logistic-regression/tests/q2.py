# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2"
points = 3


labkit_answers = {'q1a': ['lr_model'], 'q1b': ['lr_avg_loss'], 'q2': ['lr_predict']}


def theta_and_rows(rng, n, d):
    """Scores stay small enough for the textbook loss, and for a tiny guard against log(0)."""
    X = np.column_stack([np.ones(n), rng.uniform(-1.5, 1.5, (n, d - 1))])
    return rng.uniform(-1, 1, d), X


def thresholded_rows(rng, n, d, threshold, sign):
    theta, X = theta_and_rows(rng, n, d)
    return 3 * sign * np.abs(theta), X, threshold


@test_case(points=None, hidden=False, failure_message='Use the theta, X and threshold that are passed in.')
def test_example(lr_predict):
    with Answers(
        values=[
            [0, 1, 1, 1],
            [0, 0, 1, 0],
        ],
        mistakes=[
            (1, 'A probability exactly at the threshold belongs to class 1.', [0, 0, 1, 1]),
            (2, 'The threshold is ignored. Use the parameter, not 0.5.', [0, 1, 1, 1]),
            (1, 'Compare the probability with the threshold, not the score.', [0, 0, 1, 0]),
            (1, 'The classes are swapped. High probabilities are class 1.', [1, 0, 0, 0]),
            (1, 'Those are probabilities. Return classes.', [0.11920292, 0.5, 0.73105858, 0.5621765]),
            (1, 'Rows below the threshold need a class too.', [0.11920292, 1.0, 1.0, 1.0]),
            (1, 'The classes are 0 and 1.', [-1, 1, 1, 1]),
        ],
        errors=[
            (0, '`if` takes one value, not an array.', 'ValueError the truth value'),
            (0, 'X already has its bias column: do not add another.', 'ValueError matmul input operand'),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-2.0, 1.0]), np.array([[1.0, 0.0], [1.0, 2.0], [1.0, 3.0], [1.0, 2.25]])], 'lr_predict([-2.0, 1.0], [[1.0, 0.0], [1.0, 2.0], [1.0, 3.0], [1.0, 2.25]])', 'Use the theta, X and threshold that are passed in.')
        call(lr_predict, [np.array([-2.0, 1.0]), np.array([[1.0, 0.0], [1.0, 2.0], [1.0, 3.0], [1.0, 2.25]]), 0.7], 'lr_predict([-2.0, 1.0], [[1.0, 0.0], [1.0, 2.0], [1.0, 3.0], [1.0, 2.25]], 0.7)', 'Use the theta, X and threshold that are passed in.')


@test_case(points=None, hidden=True, failure_message='With no threshold given, class 1 starts at a probability of 0.5.')
def test_hidden(lr_predict):
    with Answers(
        values=[
            [1, 0, 1, 1],
            [0, 1],
        ],
        mistakes=[
            (1, 'A probability exactly at the threshold belongs to class 1.', [1, 0, 0, 0]),
            (1, 'Compare the probability with the threshold, not the score.', [1, 0, 0, 0]),
            (1, 'The classes are swapped. High probabilities are class 1.', [0, 1, 0, 0]),
            (1, 'Those are probabilities. Return classes.', [0.73105858, 0.047425873, 0.5, 0.5]),
            (1, 'Rows below the threshold need a class too.', [1.0, 0.047425873, 1.0, 1.0]),
            (1, 'The classes are 0 and 1.', [1, -1, 1, 1]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1, 1, -1]), np.array([[1, 3, 1], [1, 0, 2], [1, 2, 1], [1, 4, 3]])], 'lr_predict([-1, 1, -1], [[1, 3, 1], [1, 0, 2], [1, 2, 1], [1, 4, 3]])', 'With no threshold given, class 1 starts at a probability of 0.5.')
        call(lr_predict, [np.array([0.0, 1.0]), np.array([[1.0, -0.0001], [1.0, 0.0001]])], 'lr_predict([0.0, 1.0], [[1.0, -0.0001], [1.0, 0.0001]])', 'With no threshold given, class 1 starts at a probability of 0.5. Do not round.')


@test_case(points=None, hidden=True, failure_message='Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
def test_hidden_2(lr_predict):
    with Answers(
        values=[
            [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
            [0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1],
            [0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0],
            [0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0],
            [1],
            [0],
            [0, 0, 1, 1, 1],
            [0, 0, 0, 0, 1],
            [1, 1, 1, 1, 1, 1, 1, 1, 1],
            [1, 1, 1, 1, 1, 1, 1, 1, 1],
            [0, 0, 0, 0, 0, 0, 0, 0, 0],
            [0, 0, 0, 0, 0, 0, 0, 0, 0],
        ],
        mistakes=[
            (2, 'The threshold is ignored. Use the parameter, not 0.5.', [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
            (9, 'A threshold of 0 is one too: that threshold is ignored.', [1, 0, 1, 1, 1, 1, 1, 1, 1]),
            (2, 'Compare the probability with the threshold, not the score.', [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
            (1, 'The classes are swapped. High probabilities are class 1.', [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
            (1, 'Those are probabilities. Return classes.', [0.8659348, 0.8744588, 0.95242169, 0.82026316, 0.9281316, 0.9438151, 0.84743247, 0.8088984, 0.86907723, 0.9355769, 0.92279141, 0.83714695, 0.90163656, 0.93702524, 0.89983461, 0.93251982, 0.96477836, 0.93866782, 0.89393747, 0.84726077, 0.88474341, 0.91498591, 0.95907425, 0.94870448, 0.87880946, 0.96164544, 0.90837024, 0.93991598, 0.82483159, 0.8240424, 0.85110239, 0.95852769, 0.93828331, 0.9555658, 0.93395476, 0.89679795, 0.91585948, 0.92721737, 0.95667201, 0.90264046]),
            (2, 'Rows below the threshold need a class too.', [0.014063366, 0.072222226, 0.027946694, 0.14950831, 0.064167898, 1.0, 1.0, 1.0, 0.026663854, 0.087877383, 0.009949216, 0.013655462, 0.12191282, 0.0067646066, 0.045888822, 0.01936182, 0.1103044, 1.0, 1.0, 1.0, 0.043325955, 1.0, 1.0, 0.013807116, 1.0, 0.0903074, 0.075571996, 0.039961495, 0.070203703, 0.0081371373, 0.020926818, 0.050000356, 0.040555264, 0.069360177, 0.0070785012, 1.0, 0.028436578, 0.054929134, 1.0, 1.0]),
            (2, 'The classes are 0 and 1.', [-1, -1, -1, -1, -1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 1, -1, 1, 1, -1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, -1, -1, 1, 1]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(2)
        call(lr_predict, made_by(thresholded_rows, rng, 40, 2, 0.15, 1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 40, 2, 0.15, -1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 40, 4, 0.85, 1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 40, 4, 0.85, -1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 1, 3, 0.4, 1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 1, 3, 0.4, -1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 5, 5, 0.62, 1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 5, 5, 0.62, -1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 9, 2, 0, 1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 9, 2, 0, -1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 9, 3, 1, 1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')
        call(lr_predict, made_by(thresholded_rows, rng, 9, 3, 1, -1), 'lr_predict(...)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_1(lr_predict):
    with Answers(
        values=[
            [0, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1, 1, -1]), np.array([[1, 0, 2], [1, 2, 1], [1, 4, 3]])], 'lr_predict([-1, 1, -1], [[1, 0, 2], [1, 2, 1], [1, 4, 3]])', 'With no threshold given, class 1 starts at a probability of 0.5.')


def test_shown_2(lr_predict):
    with Answers(
        values=[
            [1, 0, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1, 1, -1]), np.array([[1, 3, 1], [1, 0, 2], [1, 2, 1]])], 'lr_predict([-1, 1, -1], [[1, 3, 1], [1, 0, 2], [1, 2, 1]])', 'With no threshold given, class 1 starts at a probability of 0.5.')


def test_shown_3(lr_predict):
    with Answers(
        values=[
            [1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([1.64, 2.09, 2.46]), np.array([[1.0, 0.487, 0.364]]), 0.4], 'lr_predict([1.64, 2.09, 2.46], [[1.0, 0.487, 0.364]], 0.4)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_4(lr_predict):
    with Answers(
        values=[
            [1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([1.22, 2.18, 1.84]), np.array([[1.0, 0.701, 0.523]]), 0.4], 'lr_predict([1.22, 2.18, 1.84], [[1.0, 0.701, 0.523]], 0.4)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_5(lr_predict):
    with Answers(
        values=[
            [0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1.27, -1.27, -2.48]), np.array([[1.0, -1.17, 1.12]]), 0.4], 'lr_predict([-1.27, -1.27, -2.48], [[1.0, -1.17, 1.12]], 0.4)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_6(lr_predict):
    with Answers(
        values=[
            [0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1.49, -0.394, -1.58]), np.array([[1.0, 1.24, 0.661]]), 0.4], 'lr_predict([-1.49, -0.394, -1.58], [[1.0, 1.24, 0.661]], 0.4)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_7(lr_predict):
    with Answers(
        values=[
            [0, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([0.0, 1.0]), np.array([[1.0, -0.0001], [1.0, 0.0001], [1.0, 0.0001]])], 'lr_predict([0.0, 1.0], [[1.0, -0.0001], [1.0, 0.0001], [1.0, 0.0001]])', 'With no threshold given, class 1 starts at a probability of 0.5.')


def test_shown_8(lr_predict):
    with Answers(
        values=[
            [0, 0, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([0.0, 1.0]), np.array([[1.0, -0.0001], [1.0, -0.0001], [1.0, 0.0001]])], 'lr_predict([0.0, 1.0], [[1.0, -0.0001], [1.0, -0.0001], [1.0, 0.0001]])', 'With no threshold given, class 1 starts at a probability of 0.5.')


def test_shown_9(lr_predict):
    with Answers(
        values=[
            [1, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([1.68, 0.125]), np.array([[1.0, -1.09], [1.0, -1.48], [1.0, 1.14]]), 0.15], 'lr_predict([1.68, 0.125], [[1.0, -1.09], [1.0, -1.48], [1.0, 1.14]], 0.15)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_10(lr_predict):
    with Answers(
        values=[
            [1, 1, 0, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1, 1, -1]), np.array([[1, 3, 1], [1, 3, 1], [1, 0, 2], [1, 2, 1], [1, 4, 3]])], 'lr_predict([-1, 1, -1], [[1, 3, 1], [1, 3, 1], [1, 0, 2], [1, 2, 1], [1, 4, 3]])', 'With no threshold given, class 1 starts at a probability of 0.5.')


def test_shown_11(lr_predict):
    with Answers(
        values=[
            [1, 0, 1, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1, 1, -1]), np.array([[1, 3, 1], [1, 0, 2], [1, 2, 1], [1, 4, 3], [1, 4, 3]])], 'lr_predict([-1, 1, -1], [[1, 3, 1], [1, 0, 2], [1, 2, 1], [1, 4, 3], [1, 4, 3]])', 'With no threshold given, class 1 starts at a probability of 0.5.')


def test_shown_12(lr_predict):
    with Answers(
        values=[
            [1, 0, 1, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([0.144, 2.7]), np.array([[1.0, 1.06], [1.0, -0.883], [1.0, 1.4], [1.0, -1.37]]), 0.15], 'lr_predict([0.144, 2.7], [[1.0, 1.06], [1.0, -0.883], [1.0, 1.4], [1.0, -1.37]], 0.15)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_13(lr_predict):
    with Answers(
        values=[
            [1, 1, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1.88, -2.13]), np.array([[1.0, 1.31], [1.0, 0.96], [1.0, -0.331], [1.0, 0.442]]), 0], 'lr_predict([-1.88, -2.13], [[1.0, 1.31], [1.0, 0.96], [1.0, -0.331], [1.0, 0.442]], 0)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_14(lr_predict):
    with Answers(
        values=[
            [1, 1, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([2.64, 1.96]), np.array([[1.0, 0.117], [1.0, 1.04], [1.0, -0.597], [1.0, -0.987]]), 0], 'lr_predict([2.64, 1.96], [[1.0, 0.117], [1.0, 1.04], [1.0, -0.597], [1.0, -0.987]], 0)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_15(lr_predict):
    with Answers(
        values=[
            [0, 0, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([0.851, 1.38, 0.899]), np.array([[1.0, 0.564, 1.08], [1.0, -1.18, 1.29], [1.0, 0.631, 1.42]]), 1], 'lr_predict([0.851, 1.38, 0.899], [[1.0, 0.564, 1.08], [1.0, -1.18, 1.29], [1.0, 0.631, 1.42]], 1)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_16(lr_predict):
    with Answers(
        values=[
            [0, 0, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([0.0545, 1.12, 1.61]), np.array([[1.0, 0.504, -0.724], [1.0, 0.992, -0.769], [1.0, -0.677, 1.24]]), 1], 'lr_predict([0.0545, 1.12, 1.61], [[1.0, 0.504, -0.724], [1.0, 0.992, -0.769], [1.0, -0.677, 1.24]], 1)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_17(lr_predict):
    with Answers(
        values=[
            [1, 0, 1, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-0.688, -1.33]), np.array([[1.0, -1.22], [1.0, 1.11], [1.0, -0.574], [1.0, -0.385], [1.0, -0.6]]), 0.15], 'lr_predict([-0.688, -1.33], [[1.0, -1.22], [1.0, 1.11], [1.0, -0.574], [1.0, -0.385], [1.0, -0.6]], 0.15)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_18(lr_predict):
    with Answers(
        values=[
            [1, 1, 1, 1, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([2.47, 1.11]), np.array([[1.0, -0.75], [1.0, -1.37], [1.0, 0.294], [1.0, 0.281], [1.0, -0.909], [1.0, -1.41]]), 0], 'lr_predict([2.47, 1.11], [[1.0, -0.75], [1.0, -1.37], [1.0, 0.294], [1.0, 0.281], [1.0, -0.909], [1.0, -1.41]], 0)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_19(lr_predict):
    with Answers(
        values=[
            [1, 1, 1, 1, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1.01, -1.77]), np.array([[1.0, -1.42], [1.0, 1.24], [1.0, -0.353], [1.0, -0.139], [1.0, -0.166], [1.0, -1.16]]), 0], 'lr_predict([-1.01, -1.77], [[1.0, -1.42], [1.0, 1.24], [1.0, -0.353], [1.0, -0.139], [1.0, -0.166], [1.0, -1.16]], 0)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_20(lr_predict):
    with Answers(
        values=[
            [0, 1, 1, 0, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1.42, -2.94]), np.array([[1.0, 0.629], [1.0, -1.18], [1.0, -1.38], [1.0, 1.27], [1.0, -0.587], [1.0, -1.05]]), 0.15], 'lr_predict([-1.42, -2.94], [[1.0, 0.629], [1.0, -1.18], [1.0, -1.38], [1.0, 1.27], [1.0, -0.587], [1.0, -1.05]], 0.15)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_21(lr_predict):
    with Answers(
        values=[
            [0, 0, 0, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1.6, -2.6, -0.451]), np.array([[1.0, -1.37, -0.669], [1.0, -1.17, -0.4], [1.0, 1.2, -1.15], [1.0, 0.18, 0.242]]), 1], 'lr_predict([-1.6, -2.6, -0.451], [[1.0, -1.37, -0.669], [1.0, -1.17, -0.4], [1.0, 1.2, -1.15], [1.0, 0.18, 0.242]], 1)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_22(lr_predict):
    with Answers(
        values=[
            [0, 0, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-2.15, -0.568, -0.132, -0.515]), np.array([[1.0, 1.38, 0.646, -1.06], [1.0, 1.18, -0.677, -1.45], [1.0, -1.17, -0.123, 0.688]]), 0.85], 'lr_predict([-2.15, -0.568, -0.132, -0.515], [[1.0, 1.38, 0.646, -1.06], [1.0, 1.18, -0.677, -1.45], [1.0, -1.17, -0.123, 0.688]], 0.85)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_23(lr_predict):
    with Answers(
        values=[
            [0, 0, 0, 0, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-2.21, -2.9, -2.04]), np.array([[1.0, -0.0416, -1.31], [1.0, -0.555, -0.465], [1.0, -0.609, 0.198], [1.0, -1.28, -0.746], [1.0, -0.818, -1.01]]), 1], 'lr_predict([-2.21, -2.9, -2.04], [[1.0, -0.0416, -1.31], [1.0, -0.555, -0.465], [1.0, -0.609, 0.198], [1.0, -1.28, -0.746], [1.0, -0.818, -1.01]], 1)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_24(lr_predict):
    with Answers(
        values=[
            [1, 1, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([2.82, 0.349, 1.09, 2.16]), np.array([[1.0, -1.08, 0.852, 1.02], [1.0, 0.048, 1.4, 0.0576], [1.0, 1.23, 1.12, 0.215], [1.0, -0.643, -0.229, 0.517]]), 0.85], 'lr_predict([2.82, 0.349, 1.09, 2.16], [[1.0, -1.08, 0.852, 1.02], [1.0, 0.048, 1.4, 0.0576], [1.0, 1.23, 1.12, 0.215], [1.0, -0.643, -0.229, 0.517]], 0.85)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_25(lr_predict):
    with Answers(
        values=[
            [1, 1, 0, 0, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([2.8, 0.96, 0.36, 2.24]), np.array([[1.0, 0.659, 1.47, 0.674], [1.0, -0.00659, -0.994, 0.905], [1.0, -1.29, 0.477, -0.827], [1.0, 0.699, 0.228, -0.823], [1.0, -0.877, -1.39, -0.287]]), 0.85], 'lr_predict([2.8, 0.96, 0.36, 2.24], [[1.0, 0.659, 1.47, 0.674], [1.0, -0.00659, -0.994, 0.905], [1.0, -1.29, 0.477, -0.827], [1.0, 0.699, 0.228, -0.823], [1.0, -0.877, -1.39, -0.287]], 0.85)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_26(lr_predict):
    with Answers(
        values=[
            [1, 0, 0, 1, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-0.275, -0.882, -2.83, -2.07]), np.array([[1.0, -0.7, -0.702, -1.05], [1.0, -0.681, 1.41, 0.496], [1.0, -0.15, -0.257, 1.14], [1.0, -0.182, -0.707, -1.33], [1.0, -0.729, -1.35, 1.35]]), 0.85], 'lr_predict([-0.275, -0.882, -2.83, -2.07], [[1.0, -0.7, -0.702, -1.05], [1.0, -0.681, 1.41, 0.496], [1.0, -0.15, -0.257, 1.14], [1.0, -0.182, -0.707, -1.33], [1.0, -0.729, -1.35, 1.35]], 0.85)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_27(lr_predict):
    with Answers(
        values=[
            [1, 1, 1, 1, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([2.17, 1.4, 0.688, 1.25, 0.301]), np.array([[1.0, 0.901, 0.358, 0.727, 0.192], [1.0, 0.31, 1.37, -0.507, -1.43], [1.0, 0.294, -0.308, 1.35, -0.387], [1.0, 1.41, -1.42, 0.953, -0.662], [1.0, -0.113, -1.12, -1.08, -0.44]]), 0.62], 'lr_predict([2.17, 1.4, 0.688, 1.25, 0.301], [[1.0, 0.901, 0.358, 0.727, 0.192], [1.0, 0.31, 1.37, -0.507, -1.43], [1.0, 0.294, -0.308, 1.35, -0.387], [1.0, 1.41, -1.42, 0.953, -0.662], [1.0, -0.113, -1.12, -1.08, -0.44]], 0.62)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_28(lr_predict):
    with Answers(
        values=[
            [0, 0, 1, 0, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-2.12, -0.0234, -2.88, -1.29, -1.95]), np.array([[1.0, 0.45, 0.4, 1.02, 1.24], [1.0, -0.937, -0.917, 1.26, 0.468], [1.0, -0.968, 0.199, -0.761, -1.3], [1.0, 0.0322, 1.28, -0.68, 0.851], [1.0, -0.99, -1.4, 1.09, -0.332]]), 0.62], 'lr_predict([-2.12, -0.0234, -2.88, -1.29, -1.95], [[1.0, 0.45, 0.4, 1.02, 1.24], [1.0, -0.937, -0.917, 1.26, 0.468], [1.0, -0.968, 0.199, -0.761, -1.3], [1.0, 0.0322, 1.28, -0.68, 0.851], [1.0, -0.99, -1.4, 1.09, -0.332]], 0.62)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_29(lr_predict):
    with Answers(
        values=[
            [1, 0, 1, 1, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([1.36, 1.9, 0.972, 2.69, 0.603]), np.array([[1.0, 0.833, 0.985, -0.598, -1.46], [1.0, 0.661, -1.47, -0.00969, -1.35], [1.0, -0.969, -1.48, 1.4, 1.42], [1.0, -0.113, -1.42, 1.09, 0.314], [1.0, -0.757, 0.842, -0.655, 0.79]]), 0.62], 'lr_predict([1.36, 1.9, 0.972, 2.69, 0.603], [[1.0, 0.833, 0.985, -0.598, -1.46], [1.0, 0.661, -1.47, -0.00969, -1.35], [1.0, -0.969, -1.48, 1.4, 1.42], [1.0, -0.113, -1.42, 1.09, 0.314], [1.0, -0.757, 0.842, -0.655, 0.79]], 0.62)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


def test_shown_30(lr_predict):
    with Answers(
        values=[
            [0, 0, 1, 0, 0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-1.37, -2.05, -1.38, -0.0101, -0.356]), np.array([[1.0, 0.332, -0.0603, -1.25, -1.12], [1.0, 0.03, 1.17, 1.01, -0.868], [1.0, 0.163, -1.45, 1.3, -1.44], [1.0, 0.752, 1.22, -0.956, 0.0136], [1.0, -1.07, 0.634, -1.12, -0.903]]), 0.62], 'lr_predict([-1.37, -2.05, -1.38, -0.0101, -0.356], [[1.0, 0.332, -0.0603, -1.25, -1.12], [1.0, 0.03, 1.17, 1.01, -0.868], [1.0, 0.163, -1.45, 1.3, -1.44], [1.0, 0.752, 1.22, -0.956, 0.0136], [1.0, -1.07, 0.634, -1.12, -0.903]], 0.62)', 'Allow for weights of either sign, any shape of X and any threshold from 0 to 1.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10, test_shown_11, test_shown_12, test_shown_13, test_shown_14, test_shown_15, test_shown_16, test_shown_17, test_shown_18, test_shown_19, test_shown_20, test_shown_21, test_shown_22, test_shown_23, test_shown_24, test_shown_25, test_shown_26, test_shown_27, test_shown_28, test_shown_29, test_shown_30]
