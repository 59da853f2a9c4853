# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q6"
points = 5


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split'], 'q4': ['LogisticRegressor', 'bce'], 'q5': ['loss_curves', 'plot_losses'], 'q6': ['confusion_counts']}


def outcomes(rng, tp, tn, fp, fn, *more):
    """Labels and predictions with these counts, in a random order."""
    rows = np.repeat([[1, 1], [0, 0], [0, 1], [1, 0]], [tp, tn, fp, fn], axis=0)
    return *rng.permutation(rows).T, *more


@test_case(points=2, hidden=False, failure_message='Count every row once. The order is TP, TN, FP, FN.')
def test_example(confusion_counts):
    with Answers(
        values=[
            (3, 4, 1, 2),
        ],
        mistakes=[
            (1, 'FP and FN are swapped. A false positive is predicted 1.', (3, 4, 2, 1)),
            (1, 'Label 1 is the positive class.', (4, 3, 2, 1)),
            (1, 'Those are shares of the rows. Return counts.', (0.3, 0.4, 0.1, 0.2)),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(confusion_counts, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])], 'confusion_counts([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0])', 'Count every row once. The order is TP, TN, FP, FN.')


@test_case(points=2, hidden=True, failure_message='Count every row once. The order is TP, TN, FP, FN.')
def test_hidden(confusion_counts):
    with Answers(
        values=[
            (5, 11, 7, 2),
            (140, 3, 1, 270),
        ],
        mistakes=[
            (1, 'FP and FN are swapped. A false positive is predicted 1.', (5, 11, 2, 7)),
            (1, 'Label 1 is the positive class.', (11, 5, 2, 7)),
            (1, 'Those are shares of the rows. Return counts.', (0.2, 0.44, 0.28, 0.08)),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(confusion_counts, made_by(outcomes, rng, 5, 11, 7, 2), 'confusion_counts(...)', 'Count every row once. The order is TP, TN, FP, FN.')
        call(confusion_counts, made_by(outcomes, rng, 140, 3, 1, 270), 'confusion_counts(...)', 'Count every row once. The order is TP, TN, FP, FN.')


@test_case(points=None, hidden=True, failure_message='An outcome that never happens counts as 0.')
def test_hidden_2(confusion_counts):
    with Answers(
        values=[
            (1, 0, 0, 0),
            (0, 2, 1, 0),
            (0, 1, 0, 1),
        ],
        mistakes=[
            (2, 'FP and FN are swapped. A false positive is predicted 1.', (0, 2, 0, 1)),
            (1, 'Label 1 is the positive class.', (0, 1, 0, 0)),
            (2, 'Those are shares of the rows. Return counts.', (0.0, 0.66666667, 0.33333333, 0.0)),
            (1, 'An outcome that never happens counts as 0.', [1]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(2)
        call(confusion_counts, made_by(outcomes, rng, 1, 0, 0, 0), 'confusion_counts(...)', 'An outcome that never happens counts as 0.')
        call(confusion_counts, made_by(outcomes, rng, 0, 2, 1, 0), 'confusion_counts(...)', 'An outcome that never happens counts as 0.')
        call(confusion_counts, made_by(outcomes, rng, 0, 1, 0, 1), 'confusion_counts(...)', 'An outcome that never happens counts as 0.')


def test_shown_1(confusion_counts):
    with Answers(
        values=[
            (0, 1, 0, 1),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(confusion_counts, [np.array([0, 1]), np.array([0, 0])], 'confusion_counts([0, 1], [0, 0])', 'An outcome that never happens counts as 0.')


def test_shown_2(confusion_counts):
    with Answers(
        values=[
            (0, 2, 1, 0),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(confusion_counts, [np.array([0, 0, 0]), np.array([0, 1, 0])], 'confusion_counts([0, 0, 0], [0, 1, 0])', 'An outcome that never happens counts as 0.')


def test_shown_3(confusion_counts):
    with Answers(
        values=[
            (5, 4, 4, 2),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(confusion_counts, [np.array([0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 0]), np.array([1, 1, 0, 1, 1, 1, 1, 0, 0, 1, 0, 1, 1, 0, 0])], 'confusion_counts([0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 0], [1, 1, 0, 1, 1, 1, 1, 0, 0, 1, 0, 1, 1, 0, 0])', 'Count every row once. The order is TP, TN, FP, FN.')


def test_shown_4(confusion_counts):
    with Answers(
        values=[
            (6, 3, 1, 5),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(confusion_counts, [np.array([0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1]), np.array([1, 1, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1])], 'confusion_counts([0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1], [1, 1, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1])', 'Count every row once. The order is TP, TN, FP, FN.')


def test_shown_5(confusion_counts):
    with Answers(
        values=[
            (5, 5, 4, 2),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(confusion_counts, [np.array([0, 0, 1, 0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([0, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1])], 'confusion_counts([0, 0, 1, 0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0], [0, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1])', 'Count every row once. The order is TP, TN, FP, FN.')


def test_shown_6(confusion_counts):
    with Answers(
        values=[
            (6, 3, 1, 6),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(confusion_counts, [np.array([0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1]), np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0])], 'confusion_counts([0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0])', 'Count every row once. The order is TP, TN, FP, FN.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6]
