# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q5a"
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold']}


def scored_rows(rng, n, thresholds):
    """The probabilities are tenths, so that some equal a threshold, and each other."""
    y = rng.permutation(np.arange(n) % 3 == 0).astype(int)
    return y, rng.integers(0, 11, n) / 10, np.array(thresholds)


@test_case(points=None, hidden=False, failure_message='For each threshold given, predict afresh from p and compare with y.')
def test_example(accuracy_by_threshold):
    with Answers(
        values=[
            [0.5, 0.75, 1.0],
        ],
        mistakes=[
            (1, 'A probability exactly at the threshold belongs to class 1.', [0.5, 0.75, 0.75]),
            (1, 'Those are counts. Accuracy is a fraction of the rows.', [2, 3, 4]),
            (1, 'Those are error rates, or the classes are swapped.', [0.5, 0.25, 0.0]),
            (1, 'Each accuracy should use its own threshold, not 0.5.', [1.0, 1.0, 1.0]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([0, 0, 1, 1]), np.array([0.1, 0.4, 0.6, 0.9]), np.array([0.0, 0.3, 0.6])], 'accuracy_by_threshold([0, 0, 1, 1], [0.1, 0.4, 0.6, 0.9], [0.0, 0.3, 0.6])', 'For each threshold given, predict afresh from p and compare with y.')


@test_case(points=None, hidden=True, failure_message='Give the unrounded fraction of rows that are right, for each threshold in the order given.')
def test_hidden(accuracy_by_threshold):
    with Answers(
        values=[
            [0.5483871, 0.35483871, 0.48387097, 0.70967742, 0.58064516, 0.58064516],
            [0.28571429],
            [1.0, 0.0],
            [0.33333333, 0.66666667],
        ],
        mistakes=[
            (1, 'A probability exactly at the threshold belongs to class 1.', [0.61290323, 0.35483871, 0.48387097, 0.64516129, 0.58064516, 0.58064516]),
            (1, 'Those are counts. Accuracy is a fraction of the rows.', [17, 11, 15, 22, 18, 18]),
            (1, 'Those are error rates, or the classes are swapped.', [0.4516129, 0.64516129, 0.51612903, 0.29032258, 0.41935484, 0.41935484]),
            (1, 'Each accuracy should use its own threshold, not 0.5.', [0.58064516, 0.58064516, 0.58064516, 0.58064516, 0.58064516, 0.58064516]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(accuracy_by_threshold, made_by(scored_rows, rng, 31, [0.7, 0, 0.25, 1, 0.5, 0.5]), 'accuracy_by_threshold(...)', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')
        call(accuracy_by_threshold, made_by(scored_rows, rng, 7, [0.35]), 'accuracy_by_threshold(...)', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')
        call(accuracy_by_threshold, made_by(scored_rows, rng, 1, [0.0, 1]), 'accuracy_by_threshold(...)', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')
        call(accuracy_by_threshold, made_by(scored_rows, rng, 9, [0.0, 1]), 'accuracy_by_threshold(...)', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')


def test_shown_1(accuracy_by_threshold):
    with Answers(
        values=[
            [1.0, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([1]), np.array([1.0]), np.array([0.0, 1.0])], 'accuracy_by_threshold([1], [1.0], [0.0, 1.0])', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')


def test_shown_2(accuracy_by_threshold):
    with Answers(
        values=[
            [1.0, 0.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([1]), np.array([0.7]), np.array([0.0, 1.0])], 'accuracy_by_threshold([1], [0.7], [0.0, 1.0])', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')


def test_shown_3(accuracy_by_threshold):
    with Answers(
        values=[
            [0.33333333],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([1, 0, 0]), np.array([1.0, 0.4, 0.4]), np.array([0.35])], 'accuracy_by_threshold([1, 0, 0], [1.0, 0.4, 0.4], [0.35])', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')


def test_shown_4(accuracy_by_threshold):
    with Answers(
        values=[
            [0.4],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([1, 0, 0, 1, 0]), np.array([0.1, 0.1, 1.0, 0.7, 1.0]), np.array([0.35])], 'accuracy_by_threshold([1, 0, 0, 1, 0], [0.1, 0.1, 1.0, 0.7, 1.0], [0.35])', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')


def test_shown_5(accuracy_by_threshold):
    with Answers(
        values=[
            [0.33333333, 0.33333333, 0.33333333, 0.0, 0.33333333, 0.33333333],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([1, 0, 0]), np.array([0.9, 1.0, 1.0]), np.array([0.7, 0.0, 0.25, 1.0, 0.5, 0.5])], 'accuracy_by_threshold([1, 0, 0], [0.9, 1.0, 1.0], [0.7, 0.0, 0.25, 1.0, 0.5, 0.5])', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')


def test_shown_6(accuracy_by_threshold):
    with Answers(
        values=[
            [0.33333333, 0.66666667],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([0, 0, 1, 1, 0, 0]), np.array([0.3, 0.3, 1.0, 0.0, 1.0, 0.0]), np.array([0.0, 1.0])], 'accuracy_by_threshold([0, 0, 1, 1, 0, 0], [0.3, 0.3, 1.0, 0.0, 1.0, 0.0], [0.0, 1.0])', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')


def test_shown_7(accuracy_by_threshold):
    with Answers(
        values=[
            [0.33333333, 0.5],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([0, 0, 0, 1, 0, 1]), np.array([1.0, 0.7, 0.4, 0.0, 0.9, 0.8]), np.array([0.0, 1.0])], 'accuracy_by_threshold([0, 0, 0, 1, 0, 1], [1.0, 0.7, 0.4, 0.0, 0.9, 0.8], [0.0, 1.0])', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')


def test_shown_8(accuracy_by_threshold):
    with Answers(
        values=[
            [1.0, 0.4, 0.6, 0.6, 0.6, 0.6],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(accuracy_by_threshold, [np.array([0, 0, 1, 1, 0]), np.array([0.5, 0.1, 0.9, 0.8, 0.5]), np.array([0.7, 0.0, 0.25, 1.0, 0.5, 0.5])], 'accuracy_by_threshold([0, 0, 1, 1, 0], [0.5, 0.1, 0.9, 0.8, 0.5], [0.7, 0.0, 0.25, 1.0, 0.5, 0.5])', 'Give the unrounded fraction of rows that are right, for each threshold in the order given.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8]
