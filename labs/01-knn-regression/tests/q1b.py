# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q1b"
hidden_cases = 2
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics']}


RATES = ["accuracy", "sensitivity", "false positive rate"]


def counts(got):
    got = expect.mapping(got, "the result", ["confusion matrix", "total records"])
    same(got["confusion matrix"], "the matrix", "Lay the counts out as [[TN, FP], [FN, TP]].")
    same(got["total records"], "the total", "Count each record once.")


def counts_and_rates(got):
    counts(got)
    got = expect.mapping(got, "the result", RATES)
    for key in RATES:
        same(got[key], f"the {key}", f"Check the formula for the {key}, and round to 3 places.")


@test_case(points=None, hidden=False, failure_message='Allow for any two labels, and a count of 0.')
def test_example(get_metrics):
    with Answers(
        values=[
            [[4, 0], [2, 1]],
            7,
        ],
        mistakes=[
            (1, 'Follow the order of `labels`: the negative one is first.', [[1, 2], [0, 4]]),
            (1, 'Rows are the actual class, and columns the predicted class.', [[4, 2], [0, 1]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [np.array(['well', 'well', 'well', 'well', 'ill', 'ill', 'ill']), np.array(['well', 'well', 'well', 'well', 'well', 'well', 'ill']), ['well', 'ill']], "get_metrics(['well', 'well', 'well', 'well', 'ill', 'ill', 'ill'], ['well', 'well', 'well', 'well', 'well', 'well', 'ill'], ['well', 'ill'])", 'Allow for any two labels, and a count of 0.', check=counts)


@test_case(points=None, hidden=False, failure_message='Allow for any two labels, and a count of 0.')
def test_example_2(get_metrics):
    with Answers(
        values=[
            [[4, 3], [1, 5]],
            13,
            0.692,
            0.833,
            0.429,
        ],
        mistakes=[
            (1, 'Rows are the actual class, and columns the predicted class.', [[4, 1], [3, 5]]),
            (3, 'Round each rate to 3 decimal places.', 0.69230769),
            (5, 'Do not cut digits off: round.', 0.428),
            (3, 'Give a share from 0 to 1, not a percentage.', 69.231),
            (3, "Between two lists, == gives a single True or False. Use the matrix's counts.", 0.0),
            (4, 'The second label is the positive one.', 0.571),
            (4, 'Divide by the actual positives, not the predicted ones.', 0.625),
            (5, 'That is the specificity: the share of negatives that it gets right.', 0.571),
            (5, 'Divide by the actual negatives, not by all the records.', 0.231),
            (5, 'Divide by the actual negatives, not the predicted positives.', 0.375),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [[0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1], [0, 1]], 'get_metrics([0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1], [0, 1])', 'Allow for any two labels, and a count of 0.', check=counts_and_rates)
