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
hidden_cases = 4
form_only = True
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
