# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q5e"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior'], 'q5b': ['metropolis'], 'q5c': ['r_hat'], 'q5e': ['posterior_predictive']}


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
