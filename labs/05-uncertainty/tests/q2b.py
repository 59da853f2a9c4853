# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2b"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios']}


@test_case(points=None, hidden=False, failure_message='Use the formula above. By default the change is one unit.')
def test_example(odds_ratios):
    with Answers(
        values=[
            [2.7182818, 0.13533528],
        ],
        mistakes=[
            (1, 'Leave out the intercept, which comes first.', [1.6487213, 2.7182818, 0.13533528]),
            (1, 'The intercept comes first in theta, not last.', [1.6487213, 2.7182818]),
            (1, 'Those are changes in the log-odds, not ratios of odds.', [1.0, -2.0]),
            (1, 'Those are probabilities, not ratios of odds.', [0.73105858, 0.11920292]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([0.5, 1.0, -2.0])], 'odds_ratios([0.5, 1.0, -2.0])', 'Use the formula above. By default the change is one unit.')
