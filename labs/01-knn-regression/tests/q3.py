# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q3"
hidden_cases = 2
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax']}


def original_is_kept(normalize_minmax):
    data = np.array([[2.0, 8], [4, 6]])
    expect.array(normalize_minmax(data), "The result", shape=(2, 2))
    same(data, "After the call, the caller's array")


@test_case(points=None, hidden=False, failure_message="Take away each column's minimum, then divide by its range.")
def test_example(normalize_minmax):
    with Answers(
        values=[
            [[0.0, 1.0], [0.25, 0.0], [1.0, 0.5]],
            [[0.0, 1.0], [0.25, 0.0], [1.0, 0.5]],
            None,
        ],
        mistakes=[
            (1, "Each column has its own minimum and maximum, not the whole array's.", [[0.0, 1.0], [0.03448, 0.31034], [0.13793, 0.65517]]),
            (1, 'That scales each row. Scale each column.', [[0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]),
            (1, 'That divides by the maximum. Divide by the range.', [[0.0, 0.66667], [0.2, 0.0], [0.8, 0.33333]]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[1.0, 30.0], [2.0, 10.0], [5.0, 20.0]])], 'normalize_minmax([[1.0, 30.0], [2.0, 10.0], [5.0, 20.0]])', "Take away each column's minimum, then divide by its range.")
        call(normalize_minmax, [np.array([[1, 30], [2, 10], [5, 20]])], 'normalize_minmax([[1, 30], [2, 10], [5, 20]])', 'An array of integers cannot hold fractions.')
        call(normalize_minmax, [np.array([0.0, 1.0, 2.0, 3.0])], 'normalize_minmax([0.0, 1.0, 2.0, 3.0])', 'Return None unless data is 2-D.')


@test_case(points=None, hidden=False, failure_message="Return a new array. Assigning into `data`, or -= or /= on it, changes the caller's.")
def test_original_is_kept(normalize_minmax):
    with Answers(
        values=[
            [[2.0, 8.0], [4.0, 6.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        original_is_kept(normalize_minmax)
