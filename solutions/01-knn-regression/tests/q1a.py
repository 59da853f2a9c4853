# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q1a"
points = 2


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity']}


def answers_are_possible(cat_matrix, cat_accuracy, cat_sensitivity, cat_false_positive_rate):
    totals = expect.array(cat_matrix, "cat_matrix", shape=(2, 2)).sum(axis=1)
    same(totals, "The row totals of cat_matrix")
    for rate in (cat_accuracy, cat_sensitivity, cat_false_positive_rate):
        share = expect.number(rate, "Each rate")
        hint = "A rate is a share, not a count or a percentage."
        expect.that(0 <= share <= 1, f"The rate {share:g} is not between 0 and 1.", hint)


@test_case(points=0, hidden=False, failure_message='Each row is an actual class, so it counts every animal of that kind.')
def test_answers_are_possible(cat_matrix, cat_accuracy, cat_sensitivity, cat_false_positive_rate):
    with Answers(
        values=[
            [4.0, 4.0],
        ],
        mistakes=[
            (1, 'Rows are the actual class, and columns the predicted class.', [5.0, 3.0]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        answers_are_possible(cat_matrix, cat_accuracy, cat_sensitivity, cat_false_positive_rate)


@test_case(points=None, hidden=True, failure_message='The right answers lie on the diagonal that starts at the top left.')
def test_cat_matrix(cat_matrix):
    with Answers(
        values=[
            [[3, 1], [2, 2]],
        ],
        mistakes=[
            (1, 'The negative class comes first, on both axes.', [[2, 2], [1, 3]]),
            (1, 'Rows are the actual class, and columns the predicted class.', [[3, 2], [1, 2]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        same(cat_matrix, 'cat_matrix', 'The right answers lie on the diagonal that starts at the top left.')


@test_case(points=None, hidden=True, failure_message='Count the right answers of both classes, out of all the animals.')
def test_cat_accuracy(cat_accuracy):
    with Answers(
        values=[
            0.625,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        same(cat_accuracy, 'cat_accuracy', 'Count the right answers of both classes, out of all the animals.')


@test_case(points=None, hidden=True, failure_message='Cat is the positive class. What share of the cats are found?')
def test_cat_sensitivity(cat_sensitivity):
    with Answers(
        values=[
            0.5,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        same(cat_sensitivity, 'cat_sensitivity', 'Cat is the positive class. What share of the cats are found?')


@test_case(points=None, hidden=True, failure_message='What share of the actual negatives does it get wrong?')
def test_cat_false_positive_rate(cat_false_positive_rate):
    with Answers(
        values=[
            0.25,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        same(cat_false_positive_rate, 'cat_false_positive_rate', 'What share of the actual negatives does it get wrong?')
