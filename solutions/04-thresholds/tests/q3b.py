# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q3b"
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient']}


def labelled_rows(rng, n, d):
    X = np.column_stack([np.ones(n), rng.normal(size=(n, d - 1))])
    return rng.normal(size=d), X, np.arange(n) % 2


KEEP_THETA = "Leave the caller's theta unchanged: `-=`, or assigning into it, overwrites it."


BUT_THE_FIRST = "Start from the plain gradient, and penalise every weight but the first."


def other_shapes(penalised_gradient):
    rng = np.random.default_rng(0)
    for n, d, strength in [(7, 4, 0.35), (3, 2, 0.0), (1, 3, 2), (5, 1, 0.8)]:
        start, X, Y = labelled_rows(rng, n, d)
        theta = start.copy()
        result = penalised_gradient(theta, X, Y, strength)
        expect.close(theta, start, "theta", hint=KEEP_THETA)
        same(result, "The gradient", BUT_THE_FIRST)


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


@test_case(points=None, hidden=True, failure_message="Add the penalty's derivative to the plain gradient.")
def test_other_shapes(penalised_gradient):
    with Answers(
        values=[
            [0.36262759, -0.54335059, 0.43647561, 0.4891135],
            [0.027496559, 0.068883079],
            [0.32078339, 1.8395136, 0.79153644],
            [0.18791984],
        ],
        mistakes=[
            (1, 'The intercept is not penalised.', [1.319152, -0.54335059, 0.43647561, 0.4891135]),
            (1, 'Check the derivative of a square.', [0.36262759, -0.31053245, 0.31344708, 0.17289894]),
            (1, 'Do not divide the penalty by n.', [0.36262759, -0.14423378, 0.22556957, -0.052968608]),
            (1, 'The penalty is added to the loss, so check its sign.', [0.36262759, 0.38792195, -0.055638489, -0.77574475]),
            (1, 'That adds the penalty itself. Add its derivative.', [0.36262759, 0.077155067, 0.23366433, 0.1423748]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        other_shapes(penalised_gradient)
