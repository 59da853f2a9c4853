# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q1b"
hidden_cases = 2
points = 3


labkit_answers = {'q1a': ['lr_model'], 'q1b': ['lr_avg_loss']}


@test_case(points=None, hidden=False, failure_message='Check each bracket and sign.')
def test_example(lr_avg_loss):
    with Answers(
        values=[
            0.49626,
        ],
        mistakes=[
            (1, 'That is the sum over rows; the mean was asked for.', 1.48878),
            (1, 'A loss is never negative. Check the minus sign.', -0.49626),
            (1, 'That is the loss of each row; their mean was asked for.', [0.12693, 1.31326, 0.04859]),
            (1, 'That uses base 2. Use the natural logarithm.', 0.71595),
            (1, 'That uses base 10. Use the natural logarithm.', 0.21552),
            (1, 'Rows of class 0 have a loss too.', 0.45395),
            (1, 'The classes are swapped: p is the probability of class 1.', 1.82959),
            (1, 'That is the squared error, not the cross-entropy.', 0.18364),
            (1, 'Divide by the number of rows, not of weights.', 0.74439),
            (1, 'Divide by the number of rows, not of entries in X.', 0.24813),
            (1, 'Divide by the rows of X, not the training rows.', 0.00349),
            (1, 'The minus sign applies to both terms. Check your brackets.', 0.41164),
            (1, 'A column of p meets every label. Keep p and Y 1-D.', 1.16293),
            (1, 'lr_model already gives probabilities: drop the sigmoid.', 0.54948),
            (1, 'Only one row counts. Is `return` in your loop?', 0.04231),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(lr_avg_loss, [np.array([-2.0, 1.0]), np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 5.0]]), np.array([0, 1, 1])], 'lr_avg_loss([-2.0, 1.0], [[1.0, 0.0], [1.0, 1.0], [1.0, 5.0]], [0, 1, 1])', 'Check each bracket and sign.')
