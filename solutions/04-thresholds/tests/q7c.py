# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q7c"
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy'], 'q7a': ['roc_rates'], 'q7b': ['plot_roc'], 'q7c': ['area_under']}


@test_case(points=None, hidden=False, failure_message="Add a trapezoid for each pair of neighbours. Check your loop's ends.")
def test_example(area_under):
    with Answers(
        values=[
            0.7,
        ],
        mistakes=[
            (1, "Those are rectangles. Use the mean of each strip's two heights.", 0.48),
            (1, "Those are rectangles. Use the mean of each strip's two heights.", 0.92),
            (1, 'Take the width of each strip from x.', 1.1),
            (1, 'x and y are swapped.', 0.3),
            (1, "A trapezoid's height is the mean of its two sides, not their sum.", 1.4),
            (1, 'The widths are negative. Subtract each x from the next one.', -0.7),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0.0, 0.2, 1.0]), np.array([0.0, 0.6, 1.0])], 'area_under([0.0, 0.2, 1.0], [0.0, 0.6, 1.0])', "Add a trapezoid for each pair of neighbours. Check your loop's ends.")


@test_case(points=None, hidden=True, failure_message='Count every strip, for any x and y, and do not round.')
def test_hidden(area_under):
    with Answers(
        values=[
            4.5,
            0.537,
            8.5,
        ],
        mistakes=[
            (1, "Those are rectangles. Use the mean of each strip's two heights.", 3.0),
            (1, "Those are rectangles. Use the mean of each strip's two heights.", 6.0),
            (1, 'Take the width of each strip from x.', 1.5),
            (1, 'x and y are swapped.', 3.5),
            (1, "A trapezoid's height is the mean of its two sides, not their sum.", 9),
            (1, 'The widths are negative. Subtract each x from the next one.', -4.5),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([2, 5]), np.array([1, 2])], 'area_under([2, 5], [1, 2])', 'Count every strip, for any x and y, and do not round.')
        call(area_under, [np.array([0.1, 0.4, 0.4, 0.4, 0.73, 0.9]), np.array([1.0, 0.9, 0.3, 0.5, 0.61, 0.2])], 'area_under([0.1, 0.4, 0.4, 0.4, 0.73, 0.9], [1.0, 0.9, 0.3, 0.5, 0.61, 0.2])', 'Keep every point, in the order given, and do not round.')
        call(area_under, [np.array([0, 0, 1, 3, 3]), np.array([0, 1, 4, 2, 7])], 'area_under([0, 0, 1, 3, 3], [0, 1, 4, 2, 7])', 'Count every strip, for any x and y, and do not round.')


def test_shown_1(area_under):
    with Answers(
        values=[
            4.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([2, 2, 5]), np.array([1, 1, 2])], 'area_under([2, 2, 5], [1, 1, 2])', 'Count every strip, for any x and y, and do not round.')


def test_shown_2(area_under):
    with Answers(
        values=[
            4.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([2, 5, 5]), np.array([1, 2, 2])], 'area_under([2, 5, 5], [1, 2, 2])', 'Count every strip, for any x and y, and do not round.')


def test_shown_3(area_under):
    with Answers(
        values=[
            8.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0, 1, 3, 3]), np.array([1, 4, 2, 7])], 'area_under([0, 1, 3, 3], [1, 4, 2, 7])', 'Count every strip, for any x and y, and do not round.')


def test_shown_4(area_under):
    with Answers(
        values=[
            8.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0, 0, 1, 3]), np.array([0, 1, 4, 2])], 'area_under([0, 0, 1, 3], [0, 1, 4, 2])', 'Count every strip, for any x and y, and do not round.')


def test_shown_5(area_under):
    with Answers(
        values=[
            8.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0, 0, 0, 1, 3, 3]), np.array([0, 0, 1, 4, 2, 7])], 'area_under([0, 0, 0, 1, 3, 3], [0, 0, 1, 4, 2, 7])', 'Count every strip, for any x and y, and do not round.')


def test_shown_6(area_under):
    with Answers(
        values=[
            8.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0, 0, 1, 3, 3, 3]), np.array([0, 1, 4, 2, 7, 7])], 'area_under([0, 0, 1, 3, 3, 3], [0, 1, 4, 2, 7, 7])', 'Count every strip, for any x and y, and do not round.')


def test_shown_7(area_under):
    with Answers(
        values=[
            0.252,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0.4, 0.4, 0.4, 0.73, 0.9]), np.array([0.9, 0.3, 0.5, 0.61, 0.2])], 'area_under([0.4, 0.4, 0.4, 0.73, 0.9], [0.9, 0.3, 0.5, 0.61, 0.2])', 'Count every strip, for any x and y, and do not round.')


def test_shown_8(area_under):
    with Answers(
        values=[
            0.46815,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0.1, 0.4, 0.4, 0.4, 0.73]), np.array([1.0, 0.9, 0.3, 0.5, 0.61])], 'area_under([0.1, 0.4, 0.4, 0.4, 0.73], [1.0, 0.9, 0.3, 0.5, 0.61])', 'Count every strip, for any x and y, and do not round.')


def test_shown_9(area_under):
    with Answers(
        values=[
            0.537,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0.1, 0.1, 0.4, 0.4, 0.4, 0.73, 0.9]), np.array([1.0, 1.0, 0.9, 0.3, 0.5, 0.61, 0.2])], 'area_under([0.1, 0.1, 0.4, 0.4, 0.4, 0.73, 0.9], [1.0, 1.0, 0.9, 0.3, 0.5, 0.61, 0.2])', 'Count every strip, for any x and y, and do not round.')


def test_shown_10(area_under):
    with Answers(
        values=[
            0.537,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0.1, 0.4, 0.4, 0.4, 0.73, 0.9, 0.9]), np.array([1.0, 0.9, 0.3, 0.5, 0.61, 0.2, 0.2])], 'area_under([0.1, 0.4, 0.4, 0.4, 0.73, 0.9, 0.9], [1.0, 0.9, 0.3, 0.5, 0.61, 0.2, 0.2])', 'Count every strip, for any x and y, and do not round.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10]
