# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q5c"
points = 3


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior'], 'q5b': ['metropolis'], 'q5c': ['r_hat']}


def scattered_chains(rng, count, n):
    return rng.normal(rng.normal(0, 2, (count, 1)), rng.uniform(1, 6, (count, 1)), (count, n))


@test_case(points=None, hidden=False, failure_message='Work out W and B by hand for this example.')
def test_example(r_hat):
    with Answers(
        values=[
            1.6329932,
        ],
        mistakes=[
            (1, 'The square root is missing.', 2.6666667),
            (1, 'Both variances are sample variances: use ddof=1.', 1.4719601),
            (1, 'W needs sample variances: use ddof=1.', 1.9148542),
            (1, 'B is a sample variance: use ddof=1.', 1.2909944),
            (1, 'n is the number of steps in a chain, not the number of chains.', 1.5811388),
            (1, 'Each row is a chain. Check your axes.', 1.0),
            (1, 'Each row is a chain. Check the axis of each mean and variance.', 1.0801234),
            (1, 'B is the variance of the means. Do not divide it by n.', 1.1547005),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(r_hat, [np.array([[1.0, 2.0, 3.0], [3.0, 4.0, 5.0]])], 'r_hat([[1.0, 2.0, 3.0], [3.0, 4.0, 5.0]])', 'Work out W and B by hand for this example.')


@test_case(points=None, hidden=True, failure_message='Follow the formula for any number of chains. W is their mean variance.')
def test_hidden(r_hat):
    with Answers(
        values=[
            1.1479892,
            0.8631084,
            0.8660254,
        ],
        mistakes=[
            (1, 'The square root is missing.', 1.3178792),
            (1, 'Both variances are sample variances: use ddof=1.', 1.1133702),
            (1, 'W needs sample variances: use ddof=1.', 1.1544656),
            (1, 'B is a sample variance: use ddof=1.', 1.1083363),
            (1, 'n is the number of steps in a chain, not the number of chains.', 1.0525584),
            (1, 'Each row is a chain. Check your axes.', 0.94755942),
            (1, 'Each row is a chain. Check the axis of each mean and variance.', 1.0525535),
            (1, 'B is the variance of the means. Do not divide it by n.', 0.98707404),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(r_hat, made_by(scattered_chains, rng, 4, 25), 'r_hat(...)', 'Follow the formula for any number of chains. W is their mean variance.')
        call(r_hat, made_by(scattered_chains, rng, 5, 2), 'r_hat(...)', 'Follow the formula for any number of chains. W is their mean variance.')
        call(r_hat, [np.array([[0, 1, 5, 2], [2, 5, 0, 1]])], 'r_hat([[0, 1, 5, 2], [2, 5, 0, 1]])', 'Follow the formula for any number of chains. W is their mean variance.')


def test_shown_1(r_hat):
    with Answers(
        values=[
            0.8660254,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(r_hat, [np.array([[0, 1, 5, 2], [0, 1, 5, 2], [2, 5, 0, 1]])], 'r_hat([[0, 1, 5, 2], [0, 1, 5, 2], [2, 5, 0, 1]])', 'Follow the formula for any number of chains. W is their mean variance.')


def test_shown_2(r_hat):
    with Answers(
        values=[
            0.8660254,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(r_hat, [np.array([[0, 1, 5, 2], [2, 5, 0, 1], [2, 5, 0, 1]])], 'r_hat([[0, 1, 5, 2], [2, 5, 0, 1], [2, 5, 0, 1]])', 'Follow the formula for any number of chains. W is their mean variance.')


def test_shown_3(r_hat):
    with Answers(
        values=[
            1.4720869,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(r_hat, [np.array([[-2.06, 4.61], [1.72, 0.256], [-7.73, -4.54], [2.5, 3.3], [0.0268, 4.93]])], 'r_hat([[-2.06, 4.61], [1.72, 0.256], [-7.73, -4.54], [2.5, 3.3], [0.0268, 4.93]])', 'Follow the formula for any number of chains. W is their mean variance.')


def test_shown_4(r_hat):
    with Answers(
        values=[
            1.3009856,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(r_hat, [np.array([[-1.56, 1.89], [2.37, -1.07], [2.9, 3.68], [1.93, 3.35], [-0.459, -5.07]])], 'r_hat([[-1.56, 1.89], [2.37, -1.07], [2.9, 3.68], [1.93, 3.35], [-0.459, -5.07]])', 'Follow the formula for any number of chains. W is their mean variance.')


def test_shown_5(r_hat):
    with Answers(
        values=[
            1.6837851,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(r_hat, [np.array([[-1.66, 2.09, -1.25, -8.5], [0.365, -2.06, -0.931, 0.895], [-4.54, -1.98, -4.36, -3.38], [3.35, 2.9, 7.07, 8.92]])], 'r_hat([[-1.66, 2.09, -1.25, -8.5], [0.365, -2.06, -0.931, 0.895], [-4.54, -1.98, -4.36, -3.38], [3.35, 2.9, 7.07, 8.92]])', 'Follow the formula for any number of chains. W is their mean variance.')


def test_shown_6(r_hat):
    with Answers(
        values=[
            1.0516262,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(r_hat, [np.array([[1.91, 2.8, 3.29, 3.54, 2.03], [0.57, 0.282, 0.971, 1.89, -2.07], [-2.55, -2.16, -0.889, -0.738, 1.66], [-8.64, 0.614, 13.4, 10.6, 7.93]])], 'r_hat([[1.91, 2.8, 3.29, 3.54, 2.03], [0.57, 0.282, 0.971, 1.89, -2.07], [-2.55, -2.16, -0.889, -0.738, 1.66], [-8.64, 0.614, 13.4, 10.6, 7.93]])', 'Follow the formula for any number of chains. W is their mean variance.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6]
