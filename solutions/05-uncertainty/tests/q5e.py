# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q5e"
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior'], 'q5b': ['metropolis'], 'q5c': ['r_hat'], 'q5e': ['posterior_predictive']}


def draws_and_rows(rng, count, n, d):
    return rng.normal(size=(count, d + 1)), rng.integers(-3, 4, (n, d))


@test_case(points=None, hidden=False, failure_message="Find each draw's probability for each row, then average over the draws.")
def test_example(posterior_predictive):
    with Answers(
        values=[
            [0.69039854, 0.5, 0.30960146],
        ],
        mistakes=[
            (1, 'Average the probabilities, not theta or log-odds.', [0.73105858, 0.5, 0.26894142]),
            (1, 'That is the sum over draws; the mean was asked for.', [1.3807971, 1.0, 0.61920292]),
            (1, 'Average over the draws, leaving one value for each row of X.', [0.5, 0.5]),
            (1, 'The intercept, in column 0 of draws, is missing.', [0.5, 0.30960146, 0.2589931]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(posterior_predictive, [np.array([[0.0, 0.0, 0.0], [2.0, -2.0, -4.0]]), np.array([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]])], 'posterior_predictive([[0.0, 0.0, 0.0], [2.0, -2.0, -4.0]], [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]])', "Find each draw's probability for each row, then average over the draws.")


@test_case(points=None, hidden=True, failure_message='Average over every draw, for any number of draws, rows and columns.')
def test_hidden(posterior_predictive):
    with Answers(
        values=[
            [0.7442758, 0.34190139, 0.47827797, 0.65719171],
            [0.96468563, 0.98679982, 0.15108594, 0.96468563, 0.57134467],
            [0.51560383],
        ],
        mistakes=[
            (1, 'Average the probabilities, not theta or log-odds.', [0.84003062, 0.3021756, 0.55779826, 0.76901756]),
            (1, 'That is the sum over draws; the mean was asked for.', [2.9771032, 1.3676056, 1.9131119, 2.6287669]),
            (1, 'Average over the draws, leaving one value for each row of X.', [0.96558277, 0.62914187, 0.39574384, 0.23117839]),
            (1, 'The intercept, in column 0 of draws, is missing.', [0.75171267, 0.31769388, 0.43981545, 0.64823533]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(posterior_predictive, made_by(draws_and_rows, rng, 4, 4, 3), 'posterior_predictive(...)', 'Average over every draw, for any number of draws, rows and columns.')
        call(posterior_predictive, made_by(draws_and_rows, rng, 1, 5, 1), 'posterior_predictive(...)', 'Average over every draw, for any number of draws, rows and columns.')
        call(posterior_predictive, made_by(draws_and_rows, rng, 130, 1, 2), 'posterior_predictive(...)', 'Average over every draw, for any number of draws, rows and columns.')


def test_shown_1(posterior_predictive):
    with Answers(
        values=[
            [0.13010847, 0.13010847, 0.13010847, 0.027225454, 0.64885272],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(posterior_predictive, [np.array([[-1.9, -0.838]]), np.array([[0], [0], [0], [2], [-3]])], 'posterior_predictive([[-1.9, -0.838]], [[0], [0], [0], [2], [-3]])', 'Average over every draw, for any number of draws, rows and columns.')


def test_shown_2(posterior_predictive):
    with Answers(
        values=[
            [0.68632632, 0.50374993, 0.68632632, 0.17931431, 0.68632632],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(posterior_predictive, [np.array([[-0.369, 0.384]]), np.array([[3], [1], [3], [-3], [3]])], 'posterior_predictive([[-0.369, 0.384]], [[3], [1], [3], [-3], [3]])', 'Average over every draw, for any number of draws, rows and columns.')


def test_shown_3(posterior_predictive):
    with Answers(
        values=[
            [0.86453088],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(posterior_predictive, [np.array([[1.64, 1.18, 1.54], [0.865, -1.03, 1.04], [1.06, 1.49, 0.994], [0.562, 1.14, 0.667]]), np.array([[3, 2]])], 'posterior_predictive([[1.64, 1.18, 1.54], [0.865, -1.03, 1.04], [1.06, 1.49, 0.994], [0.562, 1.14, 0.667]], [[3, 2]])', 'Average over every draw, for any number of draws, rows and columns.')


def test_shown_4(posterior_predictive):
    with Answers(
        values=[
            [0.68144475],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(posterior_predictive, [np.array([[-0.629, -0.373, 0.429], [0.343, 1.14, 1.49], [-0.525, -0.507, 0.282], [0.806, 0.124, -1.15], [-0.202, 0.0475, 0.566], [0.184, -0.2, 1.16]]), np.array([[0, 3]])], 'posterior_predictive([[-0.629, -0.373, 0.429], [0.343, 1.14, 1.49], [-0.525, -0.507, 0.282], [0.806, 0.124, -1.15], [-0.202, 0.0475, 0.566], [0.184, -0.2, 1.16]], [[0, 3]])', 'Average over every draw, for any number of draws, rows and columns.')


def test_shown_5(posterior_predictive):
    with Answers(
        values=[
            [0.56594625, 0.7073862, 0.67580551, 0.4294212],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(posterior_predictive, [np.array([[0.533, 1.24, 0.182, 0.219], [0.568, 0.233, -0.847, 0.35], [0.622, -0.521, 0.291, 0.734], [0.962, -0.417, 0.149, -0.0588]]), np.array([[-2, 2, 1], [3, 3, 3], [1, 0, 0], [-1, -1, -3]])], 'posterior_predictive([[0.533, 1.24, 0.182, 0.219], [0.568, 0.233, -0.847, 0.35], [0.622, -0.521, 0.291, 0.734], [0.962, -0.417, 0.149, -0.0588]], [[-2, 2, 1], [3, 3, 3], [1, 0, 0], [-1, -1, -3]])', 'Average over every draw, for any number of draws, rows and columns.')


def test_shown_6(posterior_predictive):
    with Answers(
        values=[
            [0.11940132, 0.80497722, 0.54004278, 0.79965505],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(posterior_predictive, [np.array([[0.452, -0.00649, -1.12, -1.28], [-0.56, 0.0911, 0.263, -0.781], [1.04, 0.594, -0.0187, -0.973], [0.551, 1.58, 0.111, 0.578]]), np.array([[-3, 2, 1], [2, 3, -2], [0, 1, 0], [1, -1, -1]])], 'posterior_predictive([[0.452, -0.00649, -1.12, -1.28], [-0.56, 0.0911, 0.263, -0.781], [1.04, 0.594, -0.0187, -0.973], [0.551, 1.58, 0.111, 0.578]], [[-3, 2, 1], [2, 3, -2], [0, 1, 0], [1, -1, -1]])', 'Average over every draw, for any number of draws, rows and columns.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6]
