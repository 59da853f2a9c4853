# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q7a"
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy'], 'q7a': ['roc_rates']}


def scored_rows(rng, n, thresholds):
    """The probabilities are tenths, so that some equal a threshold, and each other."""
    y = rng.permutation(np.arange(n) % 3 == 0).astype(int)
    return y, rng.integers(0, 11, n) / 10, np.array(thresholds)


def both_rates(result):
    tpr, fpr = expect.items(result, "the result", 2)
    same(tpr, "the TPR", "Of the truly positive rows, find the share that is called positive.")
    same(fpr, "the FPR", "Of the truly negative rows, find the share that is called positive.")


def first_array(result):
    same(expect.items(result, "the result", 2)[0], "the first array")


def second_array(result):
    same(expect.items(result, "the result", 2)[1], "the second array")


@test_case(points=None, hidden=False, failure_message=None)
def test_example(roc_rates):
    with Answers(
        values=[
            [1.0, 1.0, 0.5],
            [0.5, 0.25, 0.0],
        ],
        mistakes=[
            (1, 'Return the true positive rates first.', [0.5, 0.25, 0.0]),
            (1, 'A probability exactly at the threshold belongs to class 1.', [1.0, 0.5, 0.5]),
            (1, 'Divide by the truly positive rows, not by all rows.', [0.33333333, 0.33333333, 0.16666667]),
            (1, 'That is the precision, not the TPR.', [0.5, 0.66666667, 1.0]),
            (2, 'That is the specificity. The FPR is 1 minus it.', [0.5, 0.75, 1.0]),
            (2, 'Divide by the truly negative rows.', [0.5, 0.33333333, 0.0]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([0, 0, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.6, 0.7, 0.9]), np.array([0.25, 0.6, 0.8])], 'roc_rates([0, 0, 0, 1, 0, 1], [0.1, 0.2, 0.3, 0.6, 0.7, 0.9], [0.25, 0.6, 0.8])', '', check=both_rates)


@test_case(points=None, hidden=True, failure_message='Give the share of class 1 that is at or above each threshold, in the order given.')
def test_hidden(roc_rates):
    with Answers(
        values=[
            [0.5, 0.0, 1.0, 0.92857143, 0.0, 0.57142857, 0.57142857],
            [1.0],
            [0.2, 1.0],
        ],
        mistakes=[
            (1, 'Return the true positive rates first.', [0.23076923, 0.0, 1.0, 0.88461538, 0.11538462, 0.61538462, 0.61538462]),
            (1, 'A probability exactly at the threshold belongs to class 1.', [0.28571429, 0.0, 0.92857143, 0.85714286, 0.0, 0.5, 0.5]),
            (1, 'Divide by the truly positive rows, not by all rows.', [0.175, 0.0, 0.35, 0.325, 0.0, 0.2, 0.2]),
            (1, 'That is the precision, not the TPR.', [0.53846154, nan, 0.35, 0.36111111, 0.0, 0.33333333, 0.33333333]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(roc_rates, made_by(scored_rows, rng, 40, [0.7, inf, 0, 0.2, 1, 0.5, 0.5]), 'roc_rates(...)', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=first_array)
        call(roc_rates, made_by(scored_rows, rng, 2, [0.3]), 'roc_rates(...)', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=first_array)
        call(roc_rates, made_by(scored_rows, rng, 13, [1.0, 0]), 'roc_rates(...)', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=first_array)


@test_case(points=None, hidden=True, failure_message='Give the share of class 0 that is at or above each threshold, in the order given.')
def test_hidden_2(roc_rates):
    with Answers(
        values=[
            [0.30769231, 0.0, 1.0, 0.92307692, 0.0, 0.69230769, 0.69230769],
            [0.0],
            [0.125, 1.0],
        ],
        mistakes=[
            (1, 'Return the true positive rates first.', [0.35714286, 0.0, 1.0, 0.85714286, 0.071428571, 0.64285714, 0.64285714]),
            (1, 'A probability exactly at the threshold belongs to class 1.', [0.15384615, 0.0, 0.96153846, 0.88461538, 0.0, 0.46153846, 0.46153846]),
            (1, 'That is the specificity. The FPR is 1 minus it.', [0.69230769, 1.0, 0.0, 0.076923077, 1.0, 0.30769231, 0.30769231]),
            (1, 'Divide by the truly negative rows.', [0.61538462, nan, 0.65, 0.66666667, 0.0, 0.66666667, 0.66666667]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(2)
        call(roc_rates, made_by(scored_rows, rng, 40, [0.7, inf, 0, 0.2, 1, 0.5, 0.5]), 'roc_rates(...)', 'Give the share of class 0 that is at or above each threshold, in the order given.', check=second_array)
        call(roc_rates, made_by(scored_rows, rng, 2, [0.3]), 'roc_rates(...)', 'Give the share of class 0 that is at or above each threshold, in the order given.', check=second_array)
        call(roc_rates, made_by(scored_rows, rng, 13, [1.0, 0]), 'roc_rates(...)', 'Give the share of class 0 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_1(roc_rates):
    with Answers(
        values=[
            [1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([1, 0]), np.array([0.8, 0.0]), np.array([0.3])], 'roc_rates([1, 0], [0.8, 0.0], [0.3])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=first_array)


def test_shown_2(roc_rates):
    with Answers(
        values=[
            [1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([1, 0]), np.array([0.9, 1.0]), np.array([0.3])], 'roc_rates([1, 0], [0.9, 1.0], [0.3])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=first_array)


def test_shown_3(roc_rates):
    with Answers(
        values=[
            [1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([1, 0]), np.array([0.0, 0.5]), np.array([0.3])], 'roc_rates([1, 0], [0.0, 0.5], [0.3])', 'Give the share of class 0 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_4(roc_rates):
    with Answers(
        values=[
            [1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([0, 1]), np.array([0.8, 0.4]), np.array([0.3])], 'roc_rates([0, 1], [0.8, 0.4], [0.3])', 'Give the share of class 0 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_5(roc_rates):
    with Answers(
        values=[
            [0.0, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([0, 1, 1, 0]), np.array([0.8, 0.1, 0.3, 0.0]), np.array([1.0, 0.0])], 'roc_rates([0, 1, 1, 0], [0.8, 0.1, 0.3, 0.0], [1.0, 0.0])', 'Give the share of class 0 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_6(roc_rates):
    with Answers(
        values=[
            [0.0, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([0, 1, 0, 0, 1, 0]), np.array([0.8, 0.3, 0.7, 0.6, 0.1, 0.2]), np.array([1.0, 0.0])], 'roc_rates([0, 1, 0, 0, 1, 0], [0.8, 0.3, 0.7, 0.6, 0.1, 0.2], [1.0, 0.0])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=first_array)


def test_shown_7(roc_rates):
    with Answers(
        values=[
            [0.0, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([0, 0, 0, 1, 0, 1]), np.array([0.1, 0.1, 1.0, 0.7, 1.0, 0.7]), np.array([1.0, 0.0])], 'roc_rates([0, 0, 0, 1, 0, 1], [0.1, 0.1, 1.0, 0.7, 1.0, 0.7], [1.0, 0.0])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=first_array)


def test_shown_8(roc_rates):
    with Answers(
        values=[
            [0.0, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([1, 0, 1, 0, 0, 0]), np.array([0.7, 0.2, 0.5, 0.5, 0.1, 0.7]), np.array([1.0, 0.0])], 'roc_rates([1, 0, 1, 0, 0, 0], [0.7, 0.2, 0.5, 0.5, 0.1, 0.7], [1.0, 0.0])', 'Give the share of class 0 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_9(roc_rates):
    with Answers(
        values=[
            [0.5, 0.0, 1.0, 1.0, 0.0, 0.5, 0.5],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([0, 0, 1]), np.array([0.3, 0.9, 0.1]), np.array([0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])], 'roc_rates([0, 0, 1], [0.3, 0.9, 0.1], [0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])', 'Give the share of class 0 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_10(roc_rates):
    with Answers(
        values=[
            [0.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([0, 1, 1, 0]), np.array([1.0, 0.0, 0.2, 0.8]), np.array([0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])], 'roc_rates([0, 1, 1, 0], [1.0, 0.0, 0.2, 0.8], [0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=first_array)


def test_shown_11(roc_rates):
    with Answers(
        values=[
            [0.5, 0.0, 1.0, 0.5, 0.5, 0.5, 0.5],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([1, 0, 1, 0]), np.array([0.2, 0.0, 1.0, 1.0]), np.array([0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])], 'roc_rates([1, 0, 1, 0], [0.2, 0.0, 1.0, 1.0], [0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])', 'Give the share of class 0 that is at or above each threshold, in the order given.', check=second_array)


def test_shown_12(roc_rates):
    with Answers(
        values=[
            [1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([0, 0, 1, 1, 0]), np.array([0.5, 0.1, 0.9, 0.8, 0.5]), np.array([0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])], 'roc_rates([0, 0, 1, 1, 0], [0.5, 0.1, 0.9, 0.8, 0.5], [0.7, inf, 0.0, 0.2, 1.0, 0.5, 0.5])', 'Give the share of class 1 that is at or above each threshold, in the order given.', check=first_array)


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10, test_shown_11, test_shown_12]
