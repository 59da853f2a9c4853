# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q4"
hidden_cases = 2
form_only = True
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam']}


def three_fractions_each(all_ham, all_spam):
    ham, spam = expect.array(all_ham, "all_ham", (3,)), expect.array(all_spam, "all_spam", (3,))
    in_range = not any(score < 0 or score > 1 for score in [*ham, *spam])
    expect.that(in_range, "Every score should lie from 0 to 1.", "Give fractions, not percentages.")
    hint = "On each email, exactly one of the two filters is right. Accuracy comes first."
    expect.close(ham[0] + spam[0], 1, "The sum of the two accuracies", hint=hint)


@test_case(points=0, hidden=False, failure_message=None)
def test_three_fractions_each(all_ham, all_spam):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        three_fractions_each(all_ham, all_spam)
