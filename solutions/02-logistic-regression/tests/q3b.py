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


labkit_answers = {'q1a': ['lr_model'], 'q1b': ['lr_avg_loss'], 'q2': ['lr_predict'], 'q3a': ['test_accuracy', 'train_accuracy'], 'q3b': ['precision', 'recall']}


def share_of(rows, got, name, hint):
    """Fail unless `got` could be some count out of this many rows."""
    value = expect.number(got, name)
    reason = f"{name} is {value:.6g}, but it should lie from 0 to 1."
    expect.that(
        0 <= value <= 1,
        reason,
        "Give a fraction, not a count or a percentage. Check your brackets.",
    )
    reason = f"{name} is {value:.6g}, but no count out of {rows} rows gives that."
    expect.that(abs(value - round(value * rows) / rows) < 0.00051, reason, hint)


def shares_of_the_positives(precision, recall, Y_test, Y_test_pred):
    hint = "Use the test rows, take malignant alone as positive, and do not round or swap the two."
    share_of(int(np.sum(Y_test)), recall, "recall", hint)
    share_of(int(np.sum(Y_test_pred)), precision, "precision", hint)


@test_case(points=0, hidden=False, failure_message=None)
def test_shares_of_the_positives(precision, recall, Y_test, Y_test_pred):
    with Answers(
        rtol=1e-06,
        atol=0.00051,
    ):
        shares_of_the_positives(precision, recall, Y_test, Y_test_pred)


@test_case(points=None, hidden=True, failure_message='Of the test rows predicted malignant, find the share that really are.')
def test_precision(precision):
    with Answers(
        values=[
            0.91837,
        ],
        mistakes=[
            (1, 'That is the recall. Precision is about the predicted positives.', 0.83333),
            (1, 'That takes benign as the positive class.', 0.90426),
            (1, 'That is for the training rows. Use the test rows.', 0.8705),
        ],
        rtol=1e-06,
        atol=0.00051,
    ):
        same(precision, 'precision', 'Of the test rows predicted malignant, find the share that really are.')


@test_case(points=None, hidden=True, failure_message='Of the test rows that really are malignant, find the share predicted so.')
def test_recall(recall):
    with Answers(
        values=[
            0.83333,
        ],
        mistakes=[
            (1, 'That is the precision. Recall is about the true positive class.', 0.91837),
            (1, 'That takes benign as the positive class.', 0.95506),
            (1, 'That is for the training rows. Use the test rows.', 0.76582),
        ],
        rtol=1e-06,
        atol=0.00051,
    ):
        same(recall, 'recall', 'Of the test rows that really are malignant, find the share predicted so.')
