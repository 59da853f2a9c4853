# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q3b"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy']}


@test_case(points=None, hidden=False, failure_message='Find the commoner class itself, not its count. Then find its share of the test rows.')
def test_example(baseline_accuracy):
    with Answers(
        values=[
            0.25,
        ],
        mistakes=[
            (1, 'Choose the commoner class of the training rows, without looking at the test rows.', 0.75),
            (1, 'That scores the training rows. Score on the test rows.', 0.6),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([1, 0, 0, 1, 0]), np.array([1, 1, 0, 1])], 'baseline_accuracy([1, 0, 0, 1, 0], [1, 1, 0, 1])', 'Find the commoner class itself, not its count. Then find its share of the test rows.')
