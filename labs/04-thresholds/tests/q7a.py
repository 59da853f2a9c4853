# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q7a"
hidden_cases = 2
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy'], 'q7a': ['roc_rates']}


def both_rates(result):
    tpr, fpr = expect.items(result, "the result", 2)
    same(tpr, "the TPR", "Of the truly positive rows, find the share that is called positive.")
    same(fpr, "the FPR", "Of the truly negative rows, find the share that is called positive.")


@test_case(points=None, hidden=False, failure_message=None)
def test_example(roc_rates):
    with Answers(
        values=[
            [1.0, 1.0, 0.5],
            [0.5, 0.25, 0.0],
        ],
        mistakes=[
            (1, 'Return the true positive rates first.', [0.5, 0.25, 0.0]),
            (1, 'A probability exactly at the threshold belongs to class 1.', [1.0, 0.5, 0.5]),
            (1, 'Divide by the truly positive rows, not by all rows.', [0.33333333, 0.33333333, 0.16666667]),
            (1, 'That is the precision, not the TPR.', [0.5, 0.66666667, 1.0]),
            (2, 'That is the specificity. The FPR is 1 minus it.', [0.5, 0.75, 1.0]),
            (2, 'Divide by the truly negative rows.', [0.5, 0.33333333, 0.0]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(roc_rates, [np.array([0, 0, 0, 1, 0, 1]), np.array([0.1, 0.2, 0.3, 0.6, 0.7, 0.9]), np.array([0.25, 0.6, 0.8])], 'roc_rates([0, 0, 0, 1, 0, 1], [0.1, 0.2, 0.3, 0.6, 0.7, 0.9], [0.25, 0.6, 0.8])', '', check=both_rates)
