# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q3a"
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy']}


@test_case(points=None, hidden=False, failure_message='Return the unrounded fraction that is right, with a threshold of 0.5.')
def test_example(accuracy):
    with Answers(
        values=[
            0.8,
        ],
        mistakes=[
            (1, 'That is the number right; the fraction was asked for.', 4),
            (1, 'That is a percentage; the fraction was asked for.', 80.0),
            (1, 'That is the fraction of errors.', 0.2),
            (1, 'Turn the probabilities into classes before comparing.', 0.0),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy, [np.array([0.9, 0.8, 0.1, 0.7, 0.2]), np.array([1, 1, 0, 0, 0])], 'accuracy([0.9, 0.8, 0.1, 0.7, 0.2], [1, 1, 0, 0, 0])', 'Return the unrounded fraction that is right, with a threshold of 0.5.')


@test_case(points=None, hidden=True, failure_message='Return the unrounded fraction that is right, with a threshold of 0.5.')
def test_hidden(accuracy):
    with Answers(
        values=[
            0.71428571,
            1.0,
        ],
        mistakes=[
            (1, 'That is the number right; the fraction was asked for.', 5),
            (1, 'That is a percentage; the fraction was asked for.', 71.428571),
            (1, 'That is the fraction of errors.', 0.28571429),
            (1, 'Turn the probabilities into classes before comparing.', 0.0),
            (1, 'A probability of exactly 0.5 counts as class 1.', 0.42857143),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy, [np.array([0.5, 0.5, 0.499, 0.501, 0.0, 1.0, 0.3]), np.array([1, 1, 0, 1, 1, 0, 0])], 'accuracy([0.5, 0.5, 0.499, 0.501, 0.0, 1.0, 0.3], [1, 1, 0, 1, 1, 0, 0])', 'Return the unrounded fraction that is right, with a threshold of 0.5.')
        call(accuracy, [np.array([0.2]), np.array([0])], 'accuracy([0.2], [0])', 'Return the unrounded fraction that is right, with a threshold of 0.5.')


def test_shown_1(accuracy):
    with Answers(
        values=[
            1.0,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy, [np.array([0.2, 0.2]), np.array([0, 0])], 'accuracy([0.2, 0.2], [0, 0])', 'Return the unrounded fraction that is right, with a threshold of 0.5.')


def test_shown_2(accuracy):
    with Answers(
        values=[
            0.66666667,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy, [np.array([0.5, 0.499, 0.501, 0.0, 1.0, 0.3]), np.array([1, 0, 1, 1, 0, 0])], 'accuracy([0.5, 0.499, 0.501, 0.0, 1.0, 0.3], [1, 0, 1, 1, 0, 0])', 'Return the unrounded fraction that is right, with a threshold of 0.5.')


def test_shown_3(accuracy):
    with Answers(
        values=[
            0.66666667,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy, [np.array([0.5, 0.5, 0.499, 0.501, 0.0, 1.0]), np.array([1, 1, 0, 1, 1, 0])], 'accuracy([0.5, 0.5, 0.499, 0.501, 0.0, 1.0], [1, 1, 0, 1, 1, 0])', 'Return the unrounded fraction that is right, with a threshold of 0.5.')


def test_shown_4(accuracy):
    with Answers(
        values=[
            0.75,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy, [np.array([0.5, 0.5, 0.5, 0.499, 0.501, 0.0, 1.0, 0.3]), np.array([1, 1, 1, 0, 1, 1, 0, 0])], 'accuracy([0.5, 0.5, 0.5, 0.499, 0.501, 0.0, 1.0, 0.3], [1, 1, 1, 0, 1, 1, 0, 0])', 'Return the unrounded fraction that is right, with a threshold of 0.5.')


def test_shown_5(accuracy):
    with Answers(
        values=[
            0.75,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy, [np.array([0.5, 0.5, 0.499, 0.501, 0.0, 1.0, 0.3, 0.3]), np.array([1, 1, 0, 1, 1, 0, 0, 0])], 'accuracy([0.5, 0.5, 0.499, 0.501, 0.0, 1.0, 0.3, 0.3], [1, 1, 0, 1, 1, 0, 0, 0])', 'Return the unrounded fraction that is right, with a threshold of 0.5.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5]
