# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q3a"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable']}


@test_case(points=None, hidden=False, failure_message='There is a gap between these classes.')
def test_example(is_separable):
    with Answers(
        values=[
            True,
            True,
            False,
            False,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(is_separable, [np.array([1, 2, 5, 6]), np.array([0, 0, 1, 1])], 'is_separable([1, 2, 5, 6], [0, 0, 1, 1])', 'There is a gap between these classes.')
        call(is_separable, [np.array([1, 2, 5, 6]), np.array([1, 1, 0, 0])], 'is_separable([1, 2, 5, 6], [1, 1, 0, 0])', 'Either class may be the lower one.')
        call(is_separable, [np.array([1, 2, 5, 6]), np.array([0, 1, 0, 1])], 'is_separable([1, 2, 5, 6], [0, 1, 0, 1])', "Look at the ends of each class's range.")
        call(is_separable, [np.array([1, 2, 2, 6]), np.array([0, 0, 1, 1])], 'is_separable([1, 2, 2, 6], [0, 0, 1, 1])', 'Classes that share a value cannot be separated.')
