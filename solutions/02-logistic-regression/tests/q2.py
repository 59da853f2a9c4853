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
            (0, '`if` takes one value, not an array.', 'ValueError'),
            (0, 'X already has its bias column: do not add another.', 'ValueError'),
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
