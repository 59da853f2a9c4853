# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q9a"
hidden_cases = 2
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy'], 'q7a': ['roc_rates'], 'q7b': ['plot_roc'], 'q7c': ['area_under'], 'q8': ['precision_recall'], 'q9a': ['screening_threshold']}


@test_case(points=None, hidden=False, failure_message='Try the values in p as thresholds, not a grid.')
def test_example(screening_threshold):
    with Answers(
        values=[
            0.437,
        ],
        mistakes=[
            (1, 'A recall equal to the target is enough.', 0.213),
            (1, 'A probability exactly at the threshold belongs to class 1.', 0.213),
            (1, 'That reaches the target, but a larger threshold does too.', 0.125),
            (1, 'That threshold misses the target. The recall must reach it, not merely come closest.', 0.684),
            (1, 'That is a recall. Return the threshold that gives it.', 0.75),
            (1, 'A quantile may not be a value in p.', 0.381),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 1, 0, 1, 1]), np.array([0.125, 0.213, 0.437, 0.561, 0.684, 0.952]), 0.75], 'screening_threshold([0, 1, 1, 0, 1, 1], [0.125, 0.213, 0.437, 0.561, 0.684, 0.952], 0.75)', 'Try the values in p as thresholds, not a grid.')
