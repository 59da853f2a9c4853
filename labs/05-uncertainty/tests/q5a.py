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
hidden_cases = 2
points = 4


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior']}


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
