# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q5b"
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold']}


def curve(rng, accuracies):
    return np.sort(rng.random(len(accuracies))), np.array(accuracies)


@test_case(points=None, hidden=False, failure_message='Return just one of the thresholds that are passed in.')
def test_example(best_threshold):
    with Answers(
        values=[
            0.3,
        ],
        mistakes=[
            (1, 'That is a position. Return the threshold there.', 1),
            (1, 'That is the best accuracy. Return its threshold.', 0.9),
            (1, 'Of those that tie, return the smallest.', 0.5),
            (1, 'That threshold has the lowest accuracy.', 0.1),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.1, 0.3, 0.5, 0.7]), np.array([0.6, 0.9, 0.9, 0.8])], 'best_threshold([0.1, 0.3, 0.5, 0.7], [0.6, 0.9, 0.9, 0.8])', 'Return just one of the thresholds that are passed in.')


@test_case(points=None, hidden=True, failure_message='Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')
def test_hidden(best_threshold):
    with Answers(
        values=[
            0.14415961,
            0.94864945,
            0.54959369,
            0.53814331,
        ],
        mistakes=[
            (1, 'That is a position. Return the threshold there.', 0),
            (1, 'That is the best accuracy. Return its threshold.', 0.8),
            (1, 'Of those that tie, return the smallest.', 0.9504637),
            (1, 'That threshold has the lowest accuracy.', 0.51182162),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(best_threshold, made_by(curve, rng, [0.8, 0.7, 0.8]), 'best_threshold(...)', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')
        call(best_threshold, made_by(curve, rng, [0.3, 0.4, 0.1, 0.4, 0.4001]), 'best_threshold(...)', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')
        call(best_threshold, made_by(curve, rng, [0.0]), 'best_threshold(...)', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')
        call(best_threshold, made_by(curve, rng, [0.2, 0.6, 0.5, 0.7, 0.7, 0.7]), 'best_threshold(...)', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')


def test_shown_1(best_threshold):
    with Answers(
        values=[
            0.953,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.953]), np.array([0.0])], 'best_threshold([0.953], [0.0])', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')


def test_shown_2(best_threshold):
    with Answers(
        values=[
            0.118,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.118]), np.array([0.0])], 'best_threshold([0.118], [0.0])', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')


def test_shown_3(best_threshold):
    with Answers(
        values=[
            0.332,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.332, 0.508, 0.612]), np.array([0.8, 0.7, 0.8])], 'best_threshold([0.332, 0.508, 0.612], [0.8, 0.7, 0.8])', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')


def test_shown_4(best_threshold):
    with Answers(
        values=[
            0.00535,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.00535, 0.78, 0.865]), np.array([0.8, 0.7, 0.8])], 'best_threshold([0.00535, 0.78, 0.865], [0.8, 0.7, 0.8])', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')


def test_shown_5(best_threshold):
    with Answers(
        values=[
            0.306,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.0229, 0.306, 0.449, 0.778, 0.979]), np.array([0.3, 0.4, 0.1, 0.4, 0.4])], 'best_threshold([0.0229, 0.306, 0.449, 0.778, 0.979], [0.3, 0.4, 0.1, 0.4, 0.4])', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')


def test_shown_6(best_threshold):
    with Answers(
        values=[
            0.0767,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.0189, 0.0767, 0.156, 0.437, 0.804]), np.array([0.3, 0.4, 0.1, 0.4, 0.4])], 'best_threshold([0.0189, 0.0767, 0.156, 0.437, 0.804], [0.3, 0.4, 0.1, 0.4, 0.4])', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')


def test_shown_7(best_threshold):
    with Answers(
        values=[
            0.709,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.134, 0.469, 0.487, 0.709, 0.715, 0.927]), np.array([0.2, 0.6, 0.5, 0.7, 0.7, 0.7])], 'best_threshold([0.134, 0.469, 0.487, 0.709, 0.715, 0.927], [0.2, 0.6, 0.5, 0.7, 0.7, 0.7])', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')


def test_shown_8(best_threshold):
    with Answers(
        values=[
            0.294,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(best_threshold, [np.array([0.0288, 0.211, 0.285, 0.294, 0.587, 0.814]), np.array([0.2, 0.6, 0.5, 0.7, 0.7, 0.7])], 'best_threshold([0.0288, 0.211, 0.285, 0.294, 0.587, 0.814], [0.2, 0.6, 0.5, 0.7, 0.7, 0.7])', 'Search the whole of the arrays, ends included. Take the first of a tie, and do not round.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8]
