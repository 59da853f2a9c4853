# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q3b"
hidden_cases = 2
form_only = True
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
