# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q5a"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold']}


@test_case(points=None, hidden=False, failure_message='For each threshold given, predict afresh from p and compare with y.')
def test_example(accuracy_by_threshold):
    with Answers(
        values=[
            [0.5, 0.75, 1.0],
        ],
        mistakes=[
            (1, 'A probability exactly at the threshold belongs to class 1.', [0.5, 0.75, 0.75]),
            (1, 'Those are counts. Accuracy is a fraction of the rows.', [2, 3, 4]),
            (1, 'Those are error rates, or the classes are swapped.', [0.5, 0.25, 0.0]),
            (1, 'Each accuracy should use its own threshold, not 0.5.', [1.0, 1.0, 1.0]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([0, 0, 1, 1]), np.array([0.1, 0.4, 0.6, 0.9]), np.array([0.0, 0.3, 0.6])], 'accuracy_by_threshold([0, 0, 1, 1], [0.1, 0.4, 0.6, 0.9], [0.0, 0.3, 0.6])', 'For each threshold given, predict afresh from p and compare with y.')
