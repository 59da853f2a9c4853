# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2c"
hidden_cases = 2
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent']}


def grad_is_the_row(theta, X, Y):
    return np.mean(X, axis=0)


@test_case(points=None, hidden=False, failure_message='Call the `grad` that is passed in, and shuffle as the question says.')
def test_example(stochastic_descent):
    with Answers(
        values=[
            [[0.0, 0.0], [-0.1, -2.0], [-0.2, -6.0], [-0.3, -7.0], [-0.4, -8.0], [-0.5, -12.0], [-0.6, -14.0]],
        ],
        mistakes=[
            (1, 'The rows are not shuffled.', [[0.0, 0.0], [-0.1, -1.0], [-0.2, -3.0], [-0.3, -7.0], [-0.4, -8.0], [-0.5, -10.0], [-0.6, -14.0]]),
            (1, 'Make the generator once, not in each epoch.', [[0.0, 0.0], [-0.1, -2.0], [-0.2, -6.0], [-0.3, -7.0], [-0.4, -9.0], [-0.5, -13.0], [-0.6, -14.0]]),
            (1, '`X[i]` is 1-D, but grad expects a table of one row.', [[0.0, 0.0], [-1.05, -1.05], [-3.1, -3.1], [-3.65, -3.65], [-4.2, -4.2], [-6.25, -6.25], [-7.3, -7.3]]),
            (1, 'Each step should see one row, not all of them.', [[0.0, 0.0], [-0.1, -2.3333333], [-0.2, -4.6666667], [-0.3, -7.0], [-0.4, -9.3333333], [-0.5, -11.666667], [-0.6, -14.0]]),
            (1, 'Keep the weights after every row, not every epoch.', [[0.0, 0.0], [-0.3, -7.0], [-0.6, -14.0]]),
            (1, 'The path should begin with the start.', [[-0.1, -2.0], [-0.2, -6.0], [-0.3, -7.0], [-0.4, -8.0], [-0.5, -12.0], [-0.6, -14.0]]),
            (1, 'That climbs. Step against the gradient.', [[0.0, 0.0], [0.1, 2.0], [0.2, 6.0], [0.3, 7.0], [0.4, 8.0], [0.5, 12.0], [0.6, 14.0]]),
            (1, '`-=` changes one array in place, so the path holds it several times. Make a new one at each step.', [[-0.6, -14.0], [-0.6, -14.0], [-0.6, -14.0], [-0.6, -14.0], [-0.6, -14.0], [-0.6, -14.0], [-0.6, -14.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(stochastic_descent, [grad_is_the_row, np.array([0.0, 0.0]), np.array([[1.0, 10.0], [1.0, 20.0], [1.0, 40.0]]), np.array([0, 1, 1]), 0.1, 2, 5], 'stochastic_descent(grad_is_the_row, [0.0, 0.0], [[1.0, 10.0], [1.0, 20.0], [1.0, 40.0]], [0, 1, 1], 0.1, 2, 5)', 'Call the `grad` that is passed in, and shuffle as the question says.')
