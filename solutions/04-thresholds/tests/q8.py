# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q8"
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy'], 'q7a': ['roc_rates'], 'q7b': ['plot_roc'], 'q7c': ['area_under'], 'q8': ['precision_recall']}


def scored_rows(rng, n, thresholds):
    """The probabilities are tenths, so that some equal a threshold, and each other."""
    y = rng.permutation(np.arange(n) % 3 == 0).astype(int)
    return y, rng.integers(0, 11, n) / 10, np.array(thresholds)


def first_array(result):
    same(expect.items(result, "the result", 2)[0], "the first array")


def second_array(result):
    same(expect.items(result, "the result", 2)[1], "the second array")


def both_scores(result):
    precision, recall = expect.items(result, "the result", 2)
    same(precision, "the precision", "Of the rows called positive, find the share that truly are.")
    same(recall, "the recall", "Of the truly positive rows, find the share that is called so.")


@test_case(points=None, hidden=False, failure_message=None)
def test_example(precision_recall):
    with Answers(
        values=[
            [0.5, 0.66666667, 1.0],
            [1.0, 1.0, 0.0],
        ],
        mistakes=[
            (1, 'Return the precision first.', [1.0, 1.0, 0.0]),
            (1, 'A probability exactly at the threshold belongs to class 1.', [0.5, 0.5, 1.0]),
            (1, 'Where nothing is called positive, take precision to be 1, not 0.', [0.5, 0.66666667, 0.0]),
            (1, 'Where nothing is called positive, take precision to be 1, not 0/0.', [0.5, 0.66666667, nan]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([0, 0, 1, 0, 1]), np.array([0.1, 0.3, 0.6, 0.7, 0.9]), np.array([0.2, 0.6, 0.95])], 'precision_recall([0, 0, 1, 0, 1], [0.1, 0.3, 0.6, 0.7, 0.9], [0.2, 0.6, 0.95])', '', check=both_scores)


@test_case(points=None, hidden=True, failure_message='For each threshold in turn, give the share of class 1 among the rows at or above it.')
def test_hidden(precision_recall):
    with Answers(
        values=[
            [0.53846154, 1.0, 0.35, 0.36111111, 0.0, 0.33333333, 0.33333333],
            [0.5],
            [1.0, 0.38461538],
            [0.0],
        ],
        mistakes=[
            (1, 'Return the precision first.', [0.5, 0.0, 1.0, 0.92857143, 0.0, 0.57142857, 0.57142857]),
            (1, 'A probability exactly at the threshold belongs to class 1.', [0.4, 1.0, 0.34210526, 0.35294118, 1.0, 0.41176471, 0.41176471]),
            (1, 'Where nothing is called positive, take precision to be 1, not 0.', [0.53846154, 0.0, 0.35, 0.36111111, 0.0, 0.33333333, 0.33333333]),
            (1, 'Where nothing is called positive, take precision to be 1, not 0/0.', [0.53846154, nan, 0.35, 0.36111111, 0.0, 0.33333333, 0.33333333]),
            (1, 'Precision is 1 only where nothing is called positive, not wherever TP is 0.', [0.53846154, 1.0, 0.35, 0.36111111, 1.0, 0.33333333, 0.33333333]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(precision_recall, made_by(scored_rows, rng, 40, [0.7, inf, 0, 0.2, 1, 0.5, 0.5]), 'precision_recall(...)', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)
        call(precision_recall, made_by(scored_rows, rng, 2, [0.3]), 'precision_recall(...)', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)
        call(precision_recall, made_by(scored_rows, rng, 13, [1.0, 0]), 'precision_recall(...)', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)
        call(precision_recall, [np.array([1, 0]), np.array([0.2, 0.8]), np.array([0.5])], 'precision_recall([1, 0], [0.2, 0.8], [0.5])', 'Precision is 1 only where nothing is called positive, not wherever TP is 0.', check=first_array)


@test_case(points=None, hidden=True, failure_message='Give the share of class 1 that is at or above each threshold, in the order given.')
def test_hidden_2(precision_recall):
    with Answers(
        values=[
            [0.35714286, 0.0, 1.0, 0.85714286, 0.071428571, 0.64285714, 0.64285714],
            [0.0],
            [0.0, 1.0],
        ],
        mistakes=[
            (1, 'Return the precision first.', [0.38461538, 1.0, 0.35, 0.33333333, 1.0, 0.33333333, 0.33333333]),
            (1, 'A probability exactly at the threshold belongs to class 1.', [0.28571429, 0.0, 1.0, 0.78571429, 0.0, 0.5, 0.5]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(2)
        call(precision_recall, made_by(scored_rows, rng, 40, [0.7, inf, 0, 0.2, 1, 0.5, 0.5]), 'precision_recall(...)', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=second_array)
        call(precision_recall, made_by(scored_rows, rng, 2, [0.3]), 'precision_recall(...)', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=second_array)
        call(precision_recall, made_by(scored_rows, rng, 13, [1.0, 0]), 'precision_recall(...)', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_1(precision_recall):
    with Answers(
        values=[
            [1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([1, 0]), np.array([0.8, 0.0]), np.array([0.3])], 'precision_recall([1, 0], [0.8, 0.0], [0.3])', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)


def test_shown_2(precision_recall):
    with Answers(
        values=[
            [0.5],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([1, 0]), np.array([0.9, 1.0]), np.array([0.3])], 'precision_recall([1, 0], [0.9, 1.0], [0.3])', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)


def test_shown_3(precision_recall):
    with Answers(
        values=[
            [0.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([1, 0]), np.array([0.0, 0.5]), np.array([0.3])], 'precision_recall([1, 0], [0.0, 0.5], [0.3])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_4(precision_recall):
    with Answers(
        values=[
            [1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([0, 1]), np.array([0.8, 0.4]), np.array([0.3])], 'precision_recall([0, 1], [0.8, 0.4], [0.3])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_5(precision_recall):
    with Answers(
        values=[
            [0.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([1, 1, 0]), np.array([0.2, 0.2, 0.8]), np.array([0.5])], 'precision_recall([1, 1, 0], [0.2, 0.2, 0.8], [0.5])', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)


def test_shown_6(precision_recall):
    with Answers(
        values=[
            [0.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([1, 0, 0]), np.array([0.2, 0.8, 0.8]), np.array([0.5])], 'precision_recall([1, 0, 0], [0.2, 0.8, 0.8], [0.5])', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)


def test_shown_7(precision_recall):
    with Answers(
        values=[
            [0.0, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([0, 1, 1, 0]), np.array([0.8, 0.1, 0.3, 0.0]), np.array([1.0, 0.0])], 'precision_recall([0, 1, 1, 0], [0.8, 0.1, 0.3, 0.0], [1.0, 0.0])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_8(precision_recall):
    with Answers(
        values=[
            [1.0, 0.33333333],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([0, 1, 0, 0, 1, 0]), np.array([0.8, 0.3, 0.7, 0.6, 0.1, 0.2]), np.array([1.0, 0.0])], 'precision_recall([0, 1, 0, 0, 1, 0], [0.8, 0.3, 0.7, 0.6, 0.1, 0.2], [1.0, 0.0])', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)


def test_shown_9(precision_recall):
    with Answers(
        values=[
            [0.0, 0.33333333],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([0, 0, 0, 1, 0, 1]), np.array([0.1, 0.1, 1.0, 0.7, 1.0, 0.7]), np.array([1.0, 0.0])], 'precision_recall([0, 0, 0, 1, 0, 1], [0.1, 0.1, 1.0, 0.7, 1.0, 0.7], [1.0, 0.0])', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)


def test_shown_10(precision_recall):
    with Answers(
        values=[
            [0.0, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([1, 0, 1, 0, 0, 0]), np.array([0.7, 0.2, 0.5, 0.5, 0.1, 0.7]), np.array([1.0, 0.0])], 'precision_recall([1, 0, 1, 0, 0, 0], [0.7, 0.2, 0.5, 0.5, 0.1, 0.7], [1.0, 0.0])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_11(precision_recall):
    with Answers(
        values=[
            [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([0, 0, 1]), np.array([0.3, 0.9, 0.1]), np.array([0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])], 'precision_recall([0, 0, 1], [0.3, 0.9, 0.1], [0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_12(precision_recall):
    with Answers(
        values=[
            [0.0, 1.0, 0.5, 0.33333333, 0.0, 0.0, 0.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([0, 1, 1, 0]), np.array([1.0, 0.0, 0.2, 0.8]), np.array([0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])], 'precision_recall([0, 1, 1, 0], [1.0, 0.0, 0.2, 0.8], [0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)


def test_shown_13(precision_recall):
    with Answers(
        values=[
            [0.5, 0.0, 1.0, 1.0, 0.5, 0.5, 0.5],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([1, 0, 1, 0]), np.array([0.2, 0.0, 1.0, 1.0]), np.array([0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])], 'precision_recall([1, 0, 1, 0], [0.2, 0.0, 1.0, 1.0], [0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_14(precision_recall):
    with Answers(
        values=[
            [1.0, 1.0, 0.4, 0.5, 1.0, 0.5, 0.5],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([0, 0, 1, 1, 0]), np.array([0.5, 0.1, 0.9, 0.8, 0.5]), np.array([0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])], 'precision_recall([0, 0, 1, 1, 0], [0.5, 0.1, 0.9, 0.8, 0.5], [0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])', 'For each threshold in turn, give the share of class 1 among the rows at or above it.', check=first_array)


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10, test_shown_11, test_shown_12, test_shown_13, test_shown_14]
