# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q3d"
points = 2


labkit_answers = {'q1a': ['lr_model'], 'q1b': ['lr_avg_loss'], 'q2': ['lr_predict'], 'q3a': ['test_accuracy', 'train_accuracy'], 'q3b': ['precision', 'recall'], 'q3d': ['cnf_matrix_norm']}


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


def rows_sum_to_one(cnf_matrix_norm, Y_test):
    matrix = expect.array(cnf_matrix_norm, "cnf_matrix_norm", shape=(2, 2))
    hint = "Divide each row by its own total. numpy lines 1-D totals up with the columns: see `keepdims`."
    if np.allclose(matrix.sum(axis=0), 1):
        hint = "Your columns sum to 1. Each row should."
    elif np.isclose(matrix.sum(), 1):
        hint = "The whole matrix sums to 1. Each row should."
    elif np.allclose(matrix.sum(axis=1), 100):
        hint = "Give fractions, not percentages."
    elif not matrix.any():
        hint = "The fractions were cut to whole numbers. An array of integers cannot hold them."
    expect.close(matrix.sum(axis=1), [1, 1], "The pair of row sums", hint=hint, atol=0.002)
    for share, rows in zip(matrix[:, 1], np.bincount(Y_test), strict=True):
        share_of(rows, share, "An entry", "Keep the true classes as the rows, and do not round.")


@test_case(points=0, hidden=False, failure_message=None)
def test_rows_sum_to_one(cnf_matrix_norm, Y_test):
    with Answers(
        rtol=1e-06,
        atol=0.00051,
    ):
        rows_sum_to_one(cnf_matrix_norm, Y_test)


@test_case(points=None, hidden=True, failure_message='Divide each count in cnf_matrix by the total of its own row.')
def test_cnf_matrix_norm(cnf_matrix_norm):
    with Answers(
        values=[
            [[0.95506, 0.04494], [0.16667, 0.83333]],
        ],
        mistakes=[
            (1, 'Your columns sum to 1. Each row should.', [[0.90426, 0.08163], [0.09574, 0.91837]]),
            (1, "That divides each column by a row's total. See `keepdims`.", [[0.95506, 0.07407], [0.10112, 0.83333]]),
            (1, 'Keep the true classes as the rows.', [[0.90426, 0.09574], [0.08163, 0.91837]]),
            (1, 'Do not round.', [[0.96, 0.04], [0.17, 0.83]]),
        ],
        rtol=1e-06,
        atol=0.00051,
    ):
        same(cnf_matrix_norm, 'cnf_matrix_norm', 'Divide each count in cnf_matrix by the total of its own row.')
