# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q5a"
points = 4


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior']}


def labelled_rows(rng, n, d):
    return rng.normal(size=(n, d)), rng.permutation(np.arange(n) % 3 == 0).astype(int)


def rise(log_posterior, start, end, *rest):
    """An answer may keep any constant, so only differences are compared."""
    values = [log_posterior(np.array(theta), *rest) for theta in (start, end)]
    before, after = (expect.number(value, "log_posterior(theta, X, y)") for value in values)
    return after - before


def prior_alone(log_posterior):
    X, y = np.zeros((4, 2)), np.array([0, 1, 1, 0])
    change = rise(log_posterior, [0.0, 0, 0], [0.0, 3, -1], X, y)
    same(change, "With X all 0, the change as theta goes from [0, 0, 0] to [0, 3, -1]")


def likelihood_alone(log_posterior):
    # Opposite thetas have the same prior.
    X, y = np.array([[1.0, 0], [0, 1], [2, 1], [0, 0]]), np.array([1, 0, 1, 1])
    change = rise(log_posterior, [-0.5, -1, 2], [0.5, 1, -2], X, y)
    same(change, "On four rows, the value at theta = [0.5, 1, -2] minus the value at -theta")


def other_variances(log_posterior):
    X, y = labelled_rows(np.random.default_rng(5), 2, 2)
    narrow, wide = (rise(log_posterior, [0.0, 0, 0], [2, 1, -0.5], X, y, v) for v in (0.5, 4))
    same(narrow - wide, "The effect of the variance")


def other_shapes(log_posterior):
    rng = np.random.default_rng(6)
    whole_numbers = [1, -2], [2, 1], np.array([[2], [0]]), np.array([1, 0])
    square = *rng.normal(size=(2, 4)), *labelled_rows(rng, 3, 3)
    many_rows = *rng.uniform(-1, 1, (2, 5)), *labelled_rows(rng, 1500, 4)
    for start, end, X, y in [square, whole_numbers, many_rows]:
        change = rise(log_posterior, start, end, X, y, 3)
        hint = "A product of many probabilities rounds to 0. Add up their logs instead."
        expect.that(np.isfinite(change), "The result is not finite.", hint)
        # The tolerance leaves room for a small number added inside each logarithm.
        same(change, "The change", rtol=1e-3, atol=0.01)


@test_case(points=None, hidden=False, failure_message='Check the log prior, whose variance is 10 by default.')
def test_prior_alone(log_posterior):
    with Answers(
        values=[
            -0.5,
        ],
        mistakes=[
            (1, 'The prior is missing.', 0.0),
            (1, 'Check the sign: large coefficients are less plausible.', 0.5),
            (1, 'Do not square `prior_variance`: it is the variance already.', -0.05),
            (1, 'Divide by the variance, and check your brackets.', -50.0),
            (1, 'Square each coefficient before summing.', -0.2),
            (1, 'The log prior has a factor of one half.', -1.0),
            (1, 'Sum the log prior over theta; do not average it.', -0.16666667),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        prior_alone(log_posterior)


@test_case(points=None, hidden=False, failure_message='Check the log-likelihood. The intercept comes first in theta.')
def test_likelihood_alone(log_posterior):
    with Answers(
        values=[
            4.0,
        ],
        mistakes=[
            (1, 'That is the mean over rows; the log-likelihood is their sum.', 1.0),
            (1, 'The sign is wrong: cross-entropy is minus the log-likelihood.', -4.0),
            (1, 'The intercept, theta[0], is missing from z.', 3.0),
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        likelihood_alone(log_posterior)


@test_case(points=None, hidden=True, failure_message='Check how the log prior depends on `prior_variance`.')
def test_other_variances(log_posterior):
    with Answers(
        values=[
            -4.59375,
        ],
        mistakes=[
            (1, 'The prior is missing.', 0.0),
            (1, 'Check the sign: large coefficients are less plausible.', 4.59375),
            (1, 'Do not square `prior_variance`: it is the variance already.', -10.335938),
            (1, 'Divide by the variance, and check your brackets.', 9.1875),
            (1, 'Square each coefficient before summing.', -5.46875),
            (1, 'The log prior has a factor of one half.', -9.1875),
            (1, 'Sum the log prior over theta; do not average it.', -1.53125),
            (1, 'The parameter `prior_variance` is not used.', 0.0),
            (1, 'The intercept has a prior too.', -1.09375),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        other_variances(log_posterior)


@test_case(points=None, hidden=True, failure_message='Follow the formula for any number of rows and columns, and integers.')
def test_other_shapes(log_posterior):
    with Answers(
        values=[
            3.875,
            2.217,
            -23.128,
        ],
        mistakes=[
            (1, 'The prior is missing.', 2.995),
            (1, 'Check the sign: large coefficients are less plausible.', 2.115),
            (1, 'Do not square `prior_variance`: it is the variance already.', 3.288),
            (1, 'Divide by the variance, and check your brackets.', 10.913),
            (1, 'Square each coefficient before summing.', -0.402),
            (1, 'The log prior has a factor of one half.', 4.755),
            (1, 'Sum the log prior over theta; do not average it.', 3.215),
            (1, 'That is the mean over rows; the log-likelihood is their sum.', 1.878),
            (1, 'The sign is wrong: cross-entropy is minus the log-likelihood.', -2.115),
            (1, 'The intercept, theta[0], is missing from z.', 4.812),
            (1, 'The parameter `prior_variance` is not used.', 3.259),
            (2, 'The intercept has a prior too.', 2.717),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        other_shapes(log_posterior)
