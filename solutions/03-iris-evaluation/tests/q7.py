# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q7"
points = 5


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split'], 'q4': ['LogisticRegressor', 'bce'], 'q5': ['loss_curves', 'plot_losses'], 'q6': ['confusion_counts'], 'q7': ['f_beta', 'precision', 'recall']}


def outcomes(rng, tp, tn, fp, fn, *more):
    """Labels and predictions with these counts, in a random order."""
    rows = np.repeat([[1, 1], [0, 0], [0, 1], [1, 0]], [tp, tn, fp, fn], axis=0)
    return *rng.permutation(rows).T, *more


@test_case(points=0.5, hidden=False, failure_message='Follow the formula, with its brackets. Do not round.')
def test_example(precision):
    with Answers(
        values=[
            0.75,
        ],
        mistakes=[
            (1, 'That is the recall. Divide by the predicted positives.', 0.6),
            (1, 'That is the accuracy.', 0.7),
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(precision, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])], 'precision([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0])', 'Follow the formula, with its brackets. Do not round.')


@test_case(points=0.5, hidden=False, failure_message='Follow the formula, with its brackets. Do not round.')
def test_example_2(recall):
    with Answers(
        values=[
            0.6,
        ],
        mistakes=[
            (1, 'That is the precision. Divide by the actual positives.', 0.75),
            (1, 'That is the accuracy.', 0.7),
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(recall, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])], 'recall([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0])', 'Follow the formula, with its brackets. Do not round.')


@test_case(points=None, hidden=False, failure_message='Follow the formula, with its brackets. Do not round.')
def test_example_3(f_beta):
    with Answers(
        values=[
            0.666667,
            0.625,
        ],
        mistakes=[
            (1, 'That is the recall. Divide by the predicted positives.', 0.6),
            (1, 'That is the precision. Divide by the actual positives.', 0.75),
            (1, 'That is the accuracy.', 0.646154),
            (1, 'That is the accuracy.', 0.724138),
            (1, 'That is the plain average of the two scores.', 0.675),
            (2, 'That is F1, so beta is being ignored.', 0.666667),
            (2, 'Square beta, in both places.', 0.642857),
            (2, 'Beta squared multiplies the precision.', 0.714286),
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(f_beta, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])], 'f_beta([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0])', 'Follow the formula, with its brackets. Do not round.')
        call(f_beta, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0]), 2], 'f_beta([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0], 2)', 'Follow the formula, with its brackets. Do not round.')


@test_case(points=None, hidden=True, failure_message='Follow the formula, with its brackets. Do not round.')
def test_hidden(precision):
    with Answers(
        values=[
            0.384615,
            0.0,
            1.0,
            0.285714,
        ],
        mistakes=[
            (1, 'That is the recall. Divide by the predicted positives.', 0.714286),
            (1, 'That is the accuracy.', 0.615385),
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        rng = np.random.default_rng(3)
        call(precision, made_by(outcomes, rng, 5, 11, 8, 2), 'precision(...)', 'Follow the formula, with its brackets. Do not round.')
        call(precision, made_by(outcomes, rng, 0, 3, 2, 1), 'precision(...)', 'Follow the formula, with its brackets. Do not round.')
        call(precision, made_by(outcomes, rng, 1, 0, 0, 0), 'precision(...)', 'Follow the formula, with its brackets. Do not round.')
        call(precision, made_by(outcomes, rng, 2, 0, 5, 0), 'precision(...)', 'Follow the formula, with its brackets. Do not round.')


@test_case(points=None, hidden=True, failure_message='Follow the formula, with its brackets. Do not round.')
def test_hidden_2(recall):
    with Answers(
        values=[
            0.714286,
            0.0,
            1.0,
            0.181818,
        ],
        mistakes=[
            (1, 'That is the precision. Divide by the actual positives.', 0.384615),
            (1, 'That is the accuracy.', 0.615385),
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        rng = np.random.default_rng(4)
        call(recall, made_by(outcomes, rng, 5, 11, 8, 2), 'recall(...)', 'Follow the formula, with its brackets. Do not round.')
        call(recall, made_by(outcomes, rng, 0, 3, 0, 1), 'recall(...)', 'Follow the formula, with its brackets. Do not round.')
        call(recall, made_by(outcomes, rng, 1, 0, 0, 0), 'recall(...)', 'Follow the formula, with its brackets. Do not round.')
        call(recall, made_by(outcomes, rng, 2, 0, 0, 9), 'recall(...)', 'Follow the formula, with its brackets. Do not round.')


@test_case(points=None, hidden=True, failure_message='Follow the formula, with its brackets. Do not round.')
def test_hidden_3(f_beta):
    with Answers(
        values=[
            0.423729,
            0.330579,
            1.0,
        ],
        mistakes=[
            (1, 'That is the recall. Divide by the predicted positives.', 0.714286),
            (1, 'That is the precision. Divide by the actual positives.', 0.384615),
            (1, 'That is the accuracy.', 0.632911),
            (1, 'That is the accuracy.', 0.4158),
            (1, 'That is the plain average of the two scores.', 0.549451),
            (1, 'That is F1, so beta is being ignored.', 0.5),
            (1, 'Square beta, in both places.', 0.454545),
            (1, 'Beta squared multiplies the precision.', 0.609756),
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        rng = np.random.default_rng(5)
        call(f_beta, made_by(outcomes, rng, 5, 11, 8, 2, 0.5), 'f_beta(...)', 'Follow the formula, with its brackets. Do not round.')
        call(f_beta, made_by(outcomes, rng, 4, 1, 0, 9, 3), 'f_beta(...)', 'Follow the formula, with its brackets. Do not round.')
        call(f_beta, made_by(outcomes, rng, 2, 2, 0, 0, 1.5), 'f_beta(...)', 'Follow the formula, with its brackets. Do not round.')


def test_shown_1(recall):
    with Answers(
        values=[
            0.0,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(recall, [np.array([0, 0, 1, 0]), np.array([0, 0, 0, 0])], 'recall([0, 0, 1, 0], [0, 0, 0, 0])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_2(f_beta):
    with Answers(
        values=[
            1.0,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(f_beta, [np.array([1, 1, 0, 0]), np.array([1, 1, 0, 0]), 1.5], 'f_beta([1, 1, 0, 0], [1, 1, 0, 0], 1.5)', 'Follow the formula, with its brackets. Do not round.')


def test_shown_3(precision):
    with Answers(
        values=[
            0.0,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(precision, [np.array([0, 0, 0, 0, 0, 1]), np.array([0, 1, 0, 1, 0, 0])], 'precision([0, 0, 0, 0, 0, 1], [0, 1, 0, 1, 0, 0])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_4(precision):
    with Answers(
        values=[
            0.0,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(precision, [np.array([0, 1, 0, 0, 0, 0]), np.array([0, 0, 0, 1, 1, 0])], 'precision([0, 1, 0, 0, 0, 0], [0, 0, 0, 1, 1, 0])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_5(recall):
    with Answers(
        values=[
            0.285714,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(recall, [np.array([1, 1, 1, 1, 1, 1, 1]), np.array([0, 1, 0, 0, 1, 0, 0])], 'recall([1, 1, 1, 1, 1, 1, 1], [0, 1, 0, 0, 1, 0, 0])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_6(recall):
    with Answers(
        values=[
            0.285714,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(recall, [np.array([1, 1, 1, 1, 1, 1, 1]), np.array([0, 0, 0, 0, 1, 1, 0])], 'recall([1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 1, 1, 0])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_7(precision):
    with Answers(
        values=[
            0.285714,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(precision, [np.array([1, 0, 0, 0, 1, 0, 0]), np.array([1, 1, 1, 1, 1, 1, 1])], 'precision([1, 0, 0, 0, 1, 0, 0], [1, 1, 1, 1, 1, 1, 1])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_8(precision):
    with Answers(
        values=[
            0.285714,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(precision, [np.array([0, 0, 1, 0, 1, 0, 0]), np.array([1, 1, 1, 1, 1, 1, 1])], 'precision([0, 0, 1, 0, 1, 0, 0], [1, 1, 1, 1, 1, 1, 1])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_9(f_beta):
    with Answers(
        values=[
            0.597015,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(f_beta, [np.array([0, 1, 1, 1, 1, 1, 1, 1]), np.array([0, 0, 0, 1, 1, 1, 0, 1]), 3], 'f_beta([0, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 1, 1, 1, 0, 1], 3)', 'Follow the formula, with its brackets. Do not round.')


def test_shown_10(f_beta):
    with Answers(
        values=[
            0.526316,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(f_beta, [np.array([1, 1, 1, 0, 1, 1, 1, 1, 1]), np.array([0, 1, 1, 0, 0, 0, 1, 1, 0]), 3], 'f_beta([1, 1, 1, 0, 1, 1, 1, 1, 1], [0, 1, 1, 0, 0, 0, 1, 1, 0], 3)', 'Follow the formula, with its brackets. Do not round.')


def test_shown_11(f_beta):
    with Answers(
        values=[
            0.641026,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(f_beta, [np.array([1, 1, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 1]), np.array([0, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1]), 0.5], 'f_beta([1, 1, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 1], [0, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1], 0.5)', 'Follow the formula, with its brackets. Do not round.')


def test_shown_12(precision):
    with Answers(
        values=[
            0.555556,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(precision, [np.array([1, 1, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 1]), np.array([1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1])], 'precision([1, 1, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 1], [1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_13(recall):
    with Answers(
        values=[
            0.714286,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(recall, [np.array([1, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0]), np.array([1, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0])], 'recall([1, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0], [1, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_14(f_beta):
    with Answers(
        values=[
            0.490196,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(f_beta, [np.array([0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1]), np.array([1, 1, 1, 0, 0, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1]), 0.5], 'f_beta([0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1], [1, 1, 1, 0, 0, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1], 0.5)', 'Follow the formula, with its brackets. Do not round.')


def test_shown_15(recall):
    with Answers(
        values=[
            0.714286,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(recall, [np.array([1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0]), np.array([1, 1, 0, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 0])], 'recall([1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0], [1, 1, 0, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 0])', 'Follow the formula, with its brackets. Do not round.')


def test_shown_16(precision):
    with Answers(
        values=[
            0.555556,
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(precision, [np.array([0, 0, 1, 0, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0]), np.array([0, 0, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0])], 'precision([0, 0, 1, 0, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0], [0, 0, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0])', 'Follow the formula, with its brackets. Do not round.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10, test_shown_11, test_shown_12, test_shown_13, test_shown_14, test_shown_15, test_shown_16]
