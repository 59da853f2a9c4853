# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2b"
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios']}


@test_case(points=None, hidden=False, failure_message='Use the formula above. By default the change is one unit.')
def test_example(odds_ratios):
    with Answers(
        values=[
            [2.7182818, 0.13533528],
        ],
        mistakes=[
            (1, 'Leave out the intercept, which comes first.', [1.6487213, 2.7182818, 0.13533528]),
            (1, 'The intercept comes first in theta, not last.', [1.6487213, 2.7182818]),
            (1, 'Those are changes in the log-odds, not ratios of odds.', [1.0, -2.0]),
            (1, 'Those are probabilities, not ratios of odds.', [0.73105858, 0.11920292]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([0.5, 1.0, -2.0])], 'odds_ratios([0.5, 1.0, -2.0])', 'Use the formula above. By default the change is one unit.')


@test_case(points=None, hidden=True, failure_message='Give one ratio for each slope, for any `change`, even a negative one.')
def test_hidden(odds_ratios):
    with Answers(
        values=[
            [0.88692044, 1.0, 1.2840254],
            [0.13533528],
            [2.7182818, 0.22313016],
        ],
        mistakes=[
            (1, 'Leave out the intercept, which comes first.', [1.0304545, 0.88692044, 1.0, 1.2840254]),
            (1, 'The intercept comes first in theta, not last.', [1.0304545, 0.88692044, 1.0]),
            (1, 'Those are changes in the log-odds, not ratios of odds.', [-0.12, 0.0, 0.25]),
            (1, 'Those are probabilities, not ratios of odds.', [0.47003595, 0.5, 0.5621765]),
            (1, 'The parameter `change` is not used.', [0.30119421, 1.0, 12.182494]),
            (1, 'The change belongs inside the exponent.', [0.030119421, 0.1, 1.2182494]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([0.3, -1.2, 0.0, 2.5]), 0.1], 'odds_ratios([0.3, -1.2, 0.0, 2.5], 0.1)', 'Give one ratio for each slope, for any `change`, even a negative one.')
        call(odds_ratios, [np.array([4, 1]), -2], 'odds_ratios([4, 1], -2)', 'Give one ratio for each slope, for any `change`, even a negative one.')
        call(odds_ratios, [np.array([-1, 2, -3]), 0.5], 'odds_ratios([-1, 2, -3], 0.5)', 'Give one ratio for each slope, for any `change`, even a negative one.')


def test_shown_1(odds_ratios):
    with Answers(
        values=[
            [0.0003354626, 0.13533528],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([4, 4, 1]), -2], 'odds_ratios([4, 4, 1], -2)', 'Give one ratio for each slope, for any `change`, even a negative one.')


def test_shown_2(odds_ratios):
    with Answers(
        values=[
            [0.13533528, 0.13533528],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([4, 1, 1]), -2], 'odds_ratios([4, 1, 1], -2)', 'Give one ratio for each slope, for any `change`, even a negative one.')


def test_shown_3(odds_ratios):
    with Answers(
        values=[
            [0.60653066, 2.7182818, 0.22313016],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([-1, -1, 2, -3]), 0.5], 'odds_ratios([-1, -1, 2, -3], 0.5)', 'Give one ratio for each slope, for any `change`, even a negative one.')


def test_shown_4(odds_ratios):
    with Answers(
        values=[
            [2.7182818, 0.22313016, 0.22313016],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([-1, 2, -3, -3]), 0.5], 'odds_ratios([-1, 2, -3, -3], 0.5)', 'Give one ratio for each slope, for any `change`, even a negative one.')


def test_shown_5(odds_ratios):
    with Answers(
        values=[
            [1.0, 1.2840254],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([-1.2, 0.0, 2.5]), 0.1], 'odds_ratios([-1.2, 0.0, 2.5], 0.1)', 'Give one ratio for each slope, for any `change`, even a negative one.')


def test_shown_6(odds_ratios):
    with Answers(
        values=[
            [0.88692044, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([0.3, -1.2, 0.0]), 0.1], 'odds_ratios([0.3, -1.2, 0.0], 0.1)', 'Give one ratio for each slope, for any `change`, even a negative one.')


def test_shown_7(odds_ratios):
    with Answers(
        values=[
            [1.0304545, 0.88692044, 1.0, 1.2840254],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([0.3, 0.3, -1.2, 0.0, 2.5]), 0.1], 'odds_ratios([0.3, 0.3, -1.2, 0.0, 2.5], 0.1)', 'Give one ratio for each slope, for any `change`, even a negative one.')


def test_shown_8(odds_ratios):
    with Answers(
        values=[
            [0.88692044, 1.0, 1.2840254, 1.2840254],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(odds_ratios, [np.array([0.3, -1.2, 0.0, 2.5, 2.5]), 0.1], 'odds_ratios([0.3, -1.2, 0.0, 2.5, 2.5], 0.1)', 'Give one ratio for each slope, for any `change`, even a negative one.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8]
