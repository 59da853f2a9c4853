# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q5c"
points = 3


def scattered_chains(rng, count, n):
    return rng.normal(rng.normal(0, 2, (count, 1)), rng.uniform(1, 6, (count, 1)), (count, n))


@test_case(points=None, hidden=False, failure_message='Work out W and B by hand for this example.')
def test_example(r_hat):
    with Answers(
        values=[
            1.6329932,
        ],
        mistakes=[
            (1, 'The square root is missing.', 2.6666667),
            (1, 'Both variances are sample variances: use ddof=1.', 1.4719601),
            (1, 'W needs sample variances: use ddof=1.', 1.9148542),
            (1, 'B is a sample variance: use ddof=1.', 1.2909944),
            (1, 'n is the number of steps in a chain, not the number of chains.', 1.5811388),
            (1, 'Each row is a chain. Check your axes.', 1.0),
            (1, 'Each row is a chain. Check the axis of each mean and variance.', 1.0801234),
            (1, 'B is the variance of the means. Do not divide it by n.', 1.1547005),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(r_hat, [np.array([[1.0, 2.0, 3.0], [3.0, 4.0, 5.0]])], 'r_hat([[1.0, 2.0, 3.0], [3.0, 4.0, 5.0]])', 'Work out W and B by hand for this example.')


@test_case(points=None, hidden=True, failure_message='Follow the formula for any number of chains. W is their mean variance.')
def test_hidden(r_hat):
    with Answers(
        values=[
            1.1479892,
            0.8631084,
            0.8660254,
        ],
        mistakes=[
            (1, 'The square root is missing.', 1.3178792),
            (1, 'Both variances are sample variances: use ddof=1.', 1.1133702),
            (1, 'W needs sample variances: use ddof=1.', 1.1544656),
            (1, 'B is a sample variance: use ddof=1.', 1.1083363),
            (1, 'n is the number of steps in a chain, not the number of chains.', 1.0525584),
            (1, 'Each row is a chain. Check your axes.', 0.94755942),
            (1, 'Each row is a chain. Check the axis of each mean and variance.', 1.0525535),
            (1, 'B is the variance of the means. Do not divide it by n.', 0.98707404),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(r_hat, made_by(scattered_chains, rng, 4, 25), 'r_hat(...)', 'Follow the formula for any number of chains. W is their mean variance.')
        call(r_hat, made_by(scattered_chains, rng, 5, 2), 'r_hat(...)', 'Follow the formula for any number of chains. W is their mean variance.')
        call(r_hat, [np.array([[0, 1, 5, 2], [2, 5, 0, 1]])], 'r_hat([[0, 1, 5, 2], [2, 5, 0, 1]])', 'Follow the formula for any number of chains. W is their mean variance.')
