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


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient']}


@test_case(points=None, hidden=False, failure_message="Add the penalty's derivative to the plain gradient.")
def test_example(penalised_gradient):
    with Answers(
        values=[
            [0.0, 0.6],
        ],
        mistakes=[
            (1, 'The intercept is not penalised.', [-1.2, 0.6]),
            (1, 'Check the derivative of a square.', [0.0, 0.3]),
            (1, 'Do not divide the penalty by n.', [0.0, 0.15]),
            (1, 'The penalty is added to the loss, so check its sign.', [0.0, -0.6]),
            (1, 'That adds the penalty itself. Add its derivative.', [0.0, 0.9]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(penalised_gradient, [np.array([-6.0, 3.0]), np.array([[1.0, 2.0], [1.0, 2.0], [1.0, 2.0], [1.0, 2.0]]), np.array([0, 1, 0, 1]), 0.1], 'penalised_gradient([-6.0, 3.0], [[1.0, 2.0], [1.0, 2.0], [1.0, 2.0], [1.0, 2.0]], [0, 1, 0, 1], 0.1)', "Add the penalty's derivative to the plain gradient.")
