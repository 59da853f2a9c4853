# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q3a"
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable']}


EITHER = "Either class may be the lower one."


SHARED = "Classes that share a value cannot be separated."


def other_layouts(is_separable):
    for x, y, hint in [
        ([7.5, -3, 9, -8, 0.2], [1, 0, 1, 0, 0], "The values may come in any order."),
        ([-0.31, -0.3], [0, 1], "A gap may be tiny, and a class may have one member."),
        ([4, 4, 90, 5, 5], [0, 0, 1, 1, 1], "The gap need not lie near the mean."),
        ([0, 5.001, 5.002, 80], [0, 0, 1, 1], "A grid or a fit can miss a narrow gap."),
        ([3, 9, 1, 8, 5], [0, 0, 0, 0, 1], "One class may lie inside the other."),
        ([6, 0, 3, 3], [1, 0, 1, 0], SHARED),
        ([2, 2], [0, 1], SHARED),
    ]:
        for labels in (np.array(y), 1 - np.array(y)):
            same(is_separable(np.array(x), labels), "is_separable(x, y)", f"{hint} {EITHER}")


@test_case(points=None, hidden=False, failure_message='There is a gap between these classes.')
def test_example(is_separable):
    with Answers(
        values=[
            True,
            True,
            False,
            False,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(is_separable, [np.array([1, 2, 5, 6]), np.array([0, 0, 1, 1])], 'is_separable([1, 2, 5, 6], [0, 0, 1, 1])', 'There is a gap between these classes.')
        call(is_separable, [np.array([1, 2, 5, 6]), np.array([1, 1, 0, 0])], 'is_separable([1, 2, 5, 6], [1, 1, 0, 0])', 'Either class may be the lower one.')
        call(is_separable, [np.array([1, 2, 5, 6]), np.array([0, 1, 0, 1])], 'is_separable([1, 2, 5, 6], [0, 1, 0, 1])', "Look at the ends of each class's range.")
        call(is_separable, [np.array([1, 2, 2, 6]), np.array([0, 0, 1, 1])], 'is_separable([1, 2, 2, 6], [0, 0, 1, 1])', 'Classes that share a value cannot be separated.')


@test_case(points=None, hidden=True, failure_message=None)
def test_other_layouts(is_separable):
    with Answers(
        values=[
            True,
            True,
            True,
            True,
            True,
            True,
            True,
            True,
            False,
            False,
            False,
            False,
            False,
            False,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        other_layouts(is_separable)
