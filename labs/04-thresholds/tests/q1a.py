# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q1a"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood']}


@test_case(points=None, hidden=False, failure_message='Multiply together one probability for each flip passed in.')
def test_example(bernoulli_likelihood):
    with Answers(
        values=[
            0.032,
        ],
        mistakes=[
            (1, 'Heads and tails are swapped: p is the chance of a 1.', 0.128),
            (1, 'That counts every order of the flips. Only this order was asked for.', 0.096),
            (1, 'Multiply the probabilities of the flips; do not add them.', 1.2),
            (1, 'That is the log of the likelihood.', -3.4420194),
            (1, 'The tails have a probability too.', 0.04),
            (1, "Count the flips that are passed in, not the lesson's.", 0.0004194304),
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.2, np.array([1, 0, 1])], 'bernoulli_likelihood(0.2, [1, 0, 1])', 'Multiply together one probability for each flip passed in.')
