# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q3b"
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy']}


@test_case(points=None, hidden=False, failure_message='Find the commoner class itself, not its count. Then find its share of the test rows.')
def test_example(baseline_accuracy):
    with Answers(
        values=[
            0.25,
        ],
        mistakes=[
            (1, 'Choose the commoner class of the training rows, without looking at the test rows.', 0.75),
            (1, 'That scores the training rows. Score on the test rows.', 0.6),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([1, 0, 0, 1, 0]), np.array([1, 1, 0, 1])], 'baseline_accuracy([1, 0, 0, 1, 0], [1, 1, 0, 1])', 'Find the commoner class itself, not its count. Then find its share of the test rows.')


@test_case(points=None, hidden=True, failure_message='Either class may be the commoner one in the training rows, or the only one. Do not round.')
def test_hidden(baseline_accuracy):
    with Answers(
        values=[
            0.71428571,
            0.33333333,
            0.83333333,
            0.0,
        ],
        mistakes=[
            (2, 'Choose the commoner class of the training rows, without looking at the test rows.', 0.66666667),
            (1, 'That scores the training rows. Score on the test rows.', 0.57142857),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([0, 1, 1, 1, 1, 0, 0]), np.array([1, 0, 1, 1, 1, 0, 1])], 'baseline_accuracy([0, 1, 1, 1, 1, 0, 0], [1, 0, 1, 1, 1, 0, 1])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')
        call(baseline_accuracy, [np.array([1, 1]), np.array([1, 0, 0])], 'baseline_accuracy([1, 1], [1, 0, 0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')
        call(baseline_accuracy, [np.array([0, 0, 0]), np.array([0, 0, 1, 0, 0, 0])], 'baseline_accuracy([0, 0, 0], [0, 0, 1, 0, 0, 0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')
        call(baseline_accuracy, [np.array([0, 1, 1]), np.array([0])], 'baseline_accuracy([0, 1, 1], [0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


def test_shown_2(baseline_accuracy):
    with Answers(
        values=[
            0.0,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([0, 1, 1, 1]), np.array([0])], 'baseline_accuracy([0, 1, 1, 1], [0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


def test_shown_3(baseline_accuracy):
    with Answers(
        values=[
            0.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([1, 1]), np.array([1, 1, 0, 0])], 'baseline_accuracy([1, 1], [1, 1, 0, 0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


def test_shown_4(baseline_accuracy):
    with Answers(
        values=[
            0.25,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([1, 1]), np.array([1, 0, 0, 0])], 'baseline_accuracy([1, 1], [1, 0, 0, 0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


def test_shown_5(baseline_accuracy):
    with Answers(
        values=[
            0.8,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([0, 0, 0]), np.array([0, 1, 0, 0, 0])], 'baseline_accuracy([0, 0, 0], [0, 1, 0, 0, 0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


def test_shown_6(baseline_accuracy):
    with Answers(
        values=[
            0.8,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([0, 0, 0]), np.array([0, 0, 1, 0, 0])], 'baseline_accuracy([0, 0, 0], [0, 0, 1, 0, 0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


def test_shown_7(baseline_accuracy):
    with Answers(
        values=[
            0.85714286,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([0, 0, 0]), np.array([0, 0, 0, 1, 0, 0, 0])], 'baseline_accuracy([0, 0, 0], [0, 0, 0, 1, 0, 0, 0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


def test_shown_8(baseline_accuracy):
    with Answers(
        values=[
            0.85714286,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([0, 0, 0]), np.array([0, 0, 1, 0, 0, 0, 0])], 'baseline_accuracy([0, 0, 0], [0, 0, 1, 0, 0, 0, 0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


def test_shown_9(baseline_accuracy):
    with Answers(
        values=[
            0.66666667,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([1, 1, 1, 1, 0, 0]), np.array([0, 1, 1, 1, 0, 1])], 'baseline_accuracy([1, 1, 1, 1, 0, 0], [0, 1, 1, 1, 0, 1])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


def test_shown_10(baseline_accuracy):
    with Answers(
        values=[
            0.66666667,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(baseline_accuracy, [np.array([0, 1, 1, 1, 1, 0]), np.array([1, 0, 1, 1, 1, 0])], 'baseline_accuracy([0, 1, 1, 1, 1, 0], [1, 0, 1, 1, 1, 0])', 'Either class may be the commoner one in the training rows, or the only one. Do not round.')


labkit_shown = [test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10]
