# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, reports, same


OK_FORMAT = False

name = "q8"
points = 10


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split'], 'q4': ['LogisticRegressor', 'bce'], 'q5': ['loss_curves', 'plot_losses'], 'q6': ['confusion_counts'], 'q7': ['f_beta', 'precision', 'recall'], 'q8': ['report']}


def outcomes(rng, tp, tn, fp, fn, *more):
    """Labels and predictions with these counts, in a random order."""
    rows = np.repeat([[1, 1], [0, 0], [0, 1], [1, 0]], [tp, tn, fp, fn], axis=0)
    return *rng.permutation(rows).T, *more


def table_is_printed(report, tp, tn, fp, fn):
    text = expect.printed(report, *outcomes(np.random.RandomState(8), tp, tn, fp, fn))
    reports.check_table(text, [[tp, fn], [fp, tn]])


def scores_are_printed(report, tp, tn, fp, fn):
    text = expect.printed(report, *outcomes(np.random.RandomState(8), tp, tn, fp, fn))
    f1 = 2 * tp / (2 * tp + fp + fn)
    reports.check_scores(text, {"precision": tp / (tp + fp), "recall": tp / (tp + fn), "F1": f1})
    return text


def confusion_table(report):
    table_is_printed(report, tp=6, tn=9, fp=2, fn=4)


def three_scores(report):
    scores_are_printed(report, tp=6, tn=9, fp=2, fn=4)


def other_tables(report):
    table_is_printed(report, 13, 8, 24, 5)
    table_is_printed(report, 107, 412, 19, 230)


def other_scores(report):
    for tp, tn, fp, fn in ((13, 8, 24, 5), (107, 412, 19, 230)):
        reports.check_order(scores_are_printed(report, tp, tn, fp, fn), tn)


@test_case(points=2, hidden=False, failure_message=None)
def test_confusion_table(report):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        confusion_table(report)


@test_case(points=2, hidden=False, failure_message=None)
def test_three_scores(report):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        three_scores(report)


@test_case(points=None, hidden=True, failure_message=None)
def test_other_tables(report):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        other_tables(report)


@test_case(points=None, hidden=True, failure_message=None)
def test_other_scores(report):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        other_scores(report)
