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
