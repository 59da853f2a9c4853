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


def guesses(rng, size, labels):
    return rng.choice(labels, size), rng.choice(labels, size), labels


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


@test_case(points=None, hidden=True, failure_message='Allow for any two labels, and a count of 0.')
def test_hidden(get_metrics):
    with Answers(
        values=[
            [[7, 6], [3, 7]],
            23,
            0.609,
            0.7,
            0.462,
            [[4, 8], [13, 6]],
            31,
            0.323,
            0.316,
            0.667,
            [[12, 7], [5, 13]],
            37,
            0.676,
            0.722,
            0.368,
        ],
        mistakes=[
            (1, 'Follow the order of `labels`: the negative one is first.', [[7, 3], [6, 7]]),
            (1, 'Rows are the actual class, and columns the predicted class.', [[7, 3], [6, 7]]),
            (3, 'Round each rate to 3 decimal places.', 0.60869565),
            (3, 'Do not cut digits off: round.', 0.608),
            (3, 'Give a share from 0 to 1, not a percentage.', 60.87),
            (4, 'The second label is the positive one.', 0.538),
            (4, 'Divide by the actual positives, not the predicted ones.', 0.538),
            (5, 'That is the specificity: the share of negatives that it gets right.', 0.538),
            (5, 'Divide by the actual negatives, not by all the records.', 0.261),
            (10, 'Divide by the actual negatives, not the predicted positives.', 0.571),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(2)
        call(get_metrics, made_by(guesses, rng, 23, [1, 0]), 'get_metrics(...)', 'Allow for any two labels, and a count of 0.', check=counts_and_rates)
        call(get_metrics, made_by(guesses, rng, 31, ['bird', 'cat']), 'get_metrics(...)', 'Allow for any two labels, and a count of 0.', check=counts_and_rates)
        call(get_metrics, made_by(guesses, rng, 37, [7, -1]), 'get_metrics(...)', 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


@test_case(points=None, hidden=True, failure_message='Allow for any two labels, and a count of 0.')
def test_hidden_2(get_metrics):
    with Answers(
        values=[
            [[2, 0], [1, 0]],
            3,
            0.667,
            0.0,
            0.0,
            [[0, 2], [0, 1]],
            3,
            0.333,
            1.0,
            1.0,
            [[1, 0], [0, 1]],
            2,
            1.0,
            1.0,
            0.0,
        ],
        mistakes=[
            (6, 'Follow the order of `labels`: the negative one is first.', [[1, 0], [2, 0]]),
            (3, 'Round each rate to 3 decimal places.', 0.66666667),
            (3, 'Do not cut digits off: round.', 0.666),
            (3, 'Give a share from 0 to 1, not a percentage.', 66.667),
            (3, "Between two lists, == gives a single True or False. Use the matrix's counts.", 0.0),
            (4, 'The second label is the positive one.', 1.0),
            (5, 'That is the specificity: the share of negatives that it gets right.', 1.0),
            (10, 'Divide by the actual negatives, not by all the records.', 0.667),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [['n', 'n', 'y'], ['n', 'n', 'n'], ['n', 'y']], "get_metrics(['n', 'n', 'y'], ['n', 'n', 'n'], ['n', 'y'])", 'Allow for any two labels, and a count of 0.', check=counts_and_rates)
        call(get_metrics, [['a', 'b', 'b'], ['a', 'a', 'a'], ['b', 'a']], "get_metrics(['a', 'b', 'b'], ['a', 'a', 'a'], ['b', 'a'])", 'Allow for any two labels, and a count of 0.', check=counts_and_rates)
        call(get_metrics, [['y', 'n'], ['y', 'n'], ['n', 'y']], "get_metrics(['y', 'n'], ['y', 'n'], ['n', 'y'])", 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


def test_shown_1(get_metrics):
    with Answers(
        values=[
            [[1, 1], [1, 1]],
            4,
            0.5,
            0.5,
            0.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [np.array([0, 1, 0, 1]), np.array([1, 1, 0, 0]), np.array([1, 0])], 'get_metrics([0, 1, 0, 1], [1, 1, 0, 0], [1, 0])', 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


def test_shown_2(get_metrics):
    with Answers(
        values=[
            [[2, 1], [1, 1]],
            5,
            0.6,
            0.5,
            0.333,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [np.array([-1, 7, 7, 7, -1]), np.array([7, -1, 7, 7, -1]), np.array([7, -1])], 'get_metrics([-1, 7, 7, 7, -1], [7, -1, 7, 7, -1], [7, -1])', 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


def test_shown_6(get_metrics):
    with Answers(
        values=[
            [[4, 1], [0, 1]],
            6,
            0.833,
            1.0,
            0.2,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [np.array([7, 7, 7, 7, -1, 7]), np.array([7, -1, 7, 7, -1, 7]), np.array([7, -1])], 'get_metrics([7, 7, 7, 7, -1, 7], [7, -1, 7, 7, -1, 7], [7, -1])', 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


def test_shown_7(get_metrics):
    with Answers(
        values=[
            [[3, 0], [1, 0]],
            4,
            0.75,
            0.0,
            0.0,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [['n', 'n', 'n', 'y'], ['n', 'n', 'n', 'n'], ['n', 'y']], "get_metrics(['n', 'n', 'n', 'y'], ['n', 'n', 'n', 'n'], ['n', 'y'])", 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


def test_shown_8(get_metrics):
    with Answers(
        values=[
            [[2, 0], [2, 0]],
            4,
            0.5,
            0.0,
            0.0,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [['n', 'n', 'y', 'y'], ['n', 'n', 'n', 'n'], ['n', 'y']], "get_metrics(['n', 'n', 'y', 'y'], ['n', 'n', 'n', 'n'], ['n', 'y'])", 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


def test_shown_9(get_metrics):
    with Answers(
        values=[
            [[0, 2], [0, 2]],
            4,
            0.5,
            1.0,
            1.0,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [['a', 'a', 'b', 'b'], ['a', 'a', 'a', 'a'], ['b', 'a']], "get_metrics(['a', 'a', 'b', 'b'], ['a', 'a', 'a', 'a'], ['b', 'a'])", 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


def test_shown_10(get_metrics):
    with Answers(
        values=[
            [[0, 3], [0, 1]],
            4,
            0.25,
            1.0,
            1.0,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [['a', 'b', 'b', 'b'], ['a', 'a', 'a', 'a'], ['b', 'a']], "get_metrics(['a', 'b', 'b', 'b'], ['a', 'a', 'a', 'a'], ['b', 'a'])", 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


def test_shown_12(get_metrics):
    with Answers(
        values=[
            [[1, 1], [0, 3]],
            5,
            0.8,
            1.0,
            0.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(get_metrics, [np.array(['cat', 'bird', 'bird', 'cat', 'cat']), np.array(['cat', 'bird', 'cat', 'cat', 'cat']), ['bird', 'cat']], "get_metrics(['cat', 'bird', 'bird', 'cat', 'cat'], ['cat', 'bird', 'cat', 'cat', 'cat'], ['bird', 'cat'])", 'Allow for any two labels, and a count of 0.', check=counts_and_rates)


labkit_shown = [test_shown_1, test_shown_2, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10, test_shown_12]
