# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q5b"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold']}


@test_case(points=None, hidden=False, failure_message='Return just one of the thresholds that are passed in.')
def test_example(best_threshold):
    with Answers(
        values=[
            0.3,
        ],
        mistakes=[
            (1, 'That is a position. Return the threshold there.', 1),
            (1, 'That is the best accuracy. Return its threshold.', 0.9),
            (1, 'Of those that tie, return the smallest.', 0.5),
            (1, 'That threshold has the lowest accuracy.', 0.1),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.1, 0.3, 0.5, 0.7]), np.array([0.6, 0.9, 0.9, 0.8])], 'best_threshold([0.1, 0.3, 0.5, 0.7], [0.6, 0.9, 0.9, 0.8])', 'Return just one of the thresholds that are passed in.')
