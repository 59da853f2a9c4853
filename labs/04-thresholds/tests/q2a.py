# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2a"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient']}


@test_case(points=None, hidden=False, failure_message='For each column, average error times feature over the rows passed in.')
def test_example(gradient):
    with Answers(
        values=[
            [-0.16666667, -1.3333333],
        ],
        mistakes=[
            (1, 'That is the sum over rows; the mean was asked for.', [-0.5, -4.0]),
            (1, 'That points downhill, not uphill. Check the order of p and y.', [0.16666667, 1.3333333]),
            (1, 'Pass each score through the sigmoid before you subtract the label.', [-0.66666667, -3.3333333]),
            (1, 'Divide by the number of rows, not of weights.', [-0.25, -2.0]),
            (1, 'Average over the rows only, leaving one value for each weight.', -0.75),
            (1, 'Use probabilities, not predicted classes.', [0.33333333, 0.66666667]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(gradient, [np.array([0.0, 0.0]), np.array([[1.0, 2.0], [1.0, 4.0], [1.0, 6.0]]), np.array([0, 1, 1])], 'gradient([0.0, 0.0], [[1.0, 2.0], [1.0, 4.0], [1.0, 6.0]], [0, 1, 1])', 'For each column, average error times feature over the rows passed in.')
