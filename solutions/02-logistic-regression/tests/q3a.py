# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q3a"
points = 2


labkit_answers = {'q1a': ['lr_model'], 'q1b': ['lr_avg_loss'], 'q2': ['lr_predict'], 'q3a': ['test_accuracy', 'train_accuracy']}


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


def shares_of_the_rows(train_accuracy, test_accuracy, Y_train, Y_test):
    for got, name, rows in [(train_accuracy, "train", Y_train), (test_accuracy, "test", Y_test)]:
        hint = "Use training rows for one and test rows for the other, and do not round."
        share_of(len(rows), got, f"{name}_accuracy", hint)
        hint = "Count the rows that are right, not the errors."
        expect.that(
            expect.number(got, name) > 0.5, f"{name}_accuracy is no better than guessing.", hint
        )


@test_case(points=0, hidden=False, failure_message=None)
def test_shares_of_the_rows(train_accuracy, test_accuracy, Y_train, Y_test):
    with Answers(
        rtol=1e-06,
        atol=0.00051,
    ):
        shares_of_the_rows(train_accuracy, test_accuracy, Y_train, Y_test)


@test_case(points=None, hidden=True, failure_message="Find the share of rows where lr's prediction equals the label.")
def test_train_accuracy(train_accuracy):
    with Answers(
        values=[
            0.87089,
        ],
        mistakes=[
            (1, 'That is the accuracy on the test rows.', 0.90909),
        ],
        rtol=1e-06,
        atol=0.00051,
    ):
        same(train_accuracy, 'train_accuracy', "Find the share of rows where lr's prediction equals the label.")


@test_case(points=None, hidden=True, failure_message="Find the share of rows where lr's prediction equals the label.")
def test_test_accuracy(test_accuracy):
    with Answers(
        values=[
            0.90909,
        ],
        mistakes=[
            (1, 'That is the accuracy on the training rows.', 0.87089),
        ],
        rtol=1e-06,
        atol=0.00051,
    ):
        same(test_accuracy, 'test_accuracy', "Find the share of rows where lr's prediction equals the label.")
