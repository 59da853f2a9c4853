# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2"
hidden_cases = 2
points = 3


labkit_answers = {'q1a': ['lr_model'], 'q1b': ['lr_avg_loss'], 'q2': ['lr_predict']}


@test_case(points=None, hidden=False, failure_message='Use the theta, X and threshold that are passed in.')
def test_example(lr_predict):
    with Answers(
        values=[
            [0, 1, 1, 1],
            [0, 0, 1, 0],
        ],
        mistakes=[
            (1, 'A probability exactly at the threshold belongs to class 1.', [0, 0, 1, 1]),
            (2, 'The threshold is ignored. Use the parameter, not 0.5.', [0, 1, 1, 1]),
            (1, 'Compare the probability with the threshold, not the score.', [0, 0, 1, 0]),
            (1, 'The classes are swapped. High probabilities are class 1.', [1, 0, 0, 0]),
            (1, 'Those are probabilities. Return classes.', [0.11920292, 0.5, 0.73105858, 0.5621765]),
            (1, 'Rows below the threshold need a class too.', [0.11920292, 1.0, 1.0, 1.0]),
            (1, 'The classes are 0 and 1.', [-1, 1, 1, 1]),
        ],
        errors=[
            (0, '`if` takes one value, not an array.', 'ValueError the truth value'),
            (0, 'X already has its bias column: do not add another.', 'ValueError matmul input operand'),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(lr_predict, [np.array([-2.0, 1.0]), np.array([[1.0, 0.0], [1.0, 2.0], [1.0, 3.0], [1.0, 2.25]])], 'lr_predict([-2.0, 1.0], [[1.0, 0.0], [1.0, 2.0], [1.0, 3.0], [1.0, 2.25]])', 'Use the theta, X and threshold that are passed in.')
        call(lr_predict, [np.array([-2.0, 1.0]), np.array([[1.0, 0.0], [1.0, 2.0], [1.0, 3.0], [1.0, 2.25]]), 0.7], 'lr_predict([-2.0, 1.0], [[1.0, 0.0], [1.0, 2.0], [1.0, 3.0], [1.0, 2.25]], 0.7)', 'Use the theta, X and threshold that are passed in.')
