# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2b"
hidden_cases = 2
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent']}


def grad_is_theta(theta, X, Y):
    return np.array(theta)


@test_case(points=None, hidden=False, failure_message='Call the `grad` that is passed in, and scale its result by the rate.')
def test_example(batch_descent):
    with Answers(
        values=[
            [[16.0, 32.0], [12.0, 24.0], [9.0, 18.0]],
        ],
        mistakes=[
            (1, 'That climbs. Step against the gradient.', [[16.0, 32.0], [20.0, 40.0], [25.0, 50.0]]),
            (1, 'The path should begin with the start.', [[12.0, 24.0], [9.0, 18.0]]),
            (1, 'Start from the theta that is passed in.', [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]),
            (1, 'The path is one step short.', [[16.0, 32.0], [12.0, 24.0]]),
            (1, 'Return the whole path, not only its end.', [9.0, 18.0]),
            (1, 'Work out the gradient again after every step.', [[16.0, 32.0], [12.0, 24.0], [8.0, 16.0]]),
            (1, 'Call the `grad` that is passed in, not `gradient`.', [[16.0, 32.0], [15.875, 31.75], [15.75, 31.5]]),
            (1, '`-=` changes one array in place, so the path holds it several times. Make a new one at each step.', [[9.0, 18.0], [9.0, 18.0], [9.0, 18.0]]),
            (1, '`-=` changes one array in place, so the path holds it several times. Make a new one at each step.', [[16.0, 32.0], [9.0, 18.0], [9.0, 18.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(batch_descent, [grad_is_theta, np.array([16.0, 32.0]), np.array([[1.0, 2.0], [1.0, 3.0]]), np.array([0, 1]), 0.25, 2], 'batch_descent(grad_is_theta, [16.0, 32.0], [[1.0, 2.0], [1.0, 3.0]], [0, 1], 0.25, 2)', 'Call the `grad` that is passed in, and scale its result by the rate.')
