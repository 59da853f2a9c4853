# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q8"
hidden_cases = 2
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy'], 'q7a': ['roc_rates'], 'q7b': ['plot_roc'], 'q7c': ['area_under'], 'q8': ['precision_recall']}


def both_scores(result):
    precision, recall = expect.items(result, "the result", 2)
    same(precision, "the precision", "Of the rows called positive, find the share that truly are.")
    same(recall, "the recall", "Of the truly positive rows, find the share that is called so.")


@test_case(points=None, hidden=False, failure_message=None)
def test_example(precision_recall):
    with Answers(
        values=[
            [0.5, 0.66666667, 1.0],
            [1.0, 1.0, 0.0],
        ],
        mistakes=[
            (1, 'Return the precision first.', [1.0, 1.0, 0.0]),
            (1, 'A probability exactly at the threshold belongs to class 1.', [0.5, 0.5, 1.0]),
            (1, 'Where nothing is called positive, take precision to be 1, not 0.', [0.5, 0.66666667, 0.0]),
            (1, 'Where nothing is called positive, take precision to be 1, not 0/0.', [0.5, 0.66666667, nan]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(precision_recall, [np.array([0, 0, 1, 0, 1]), np.array([0.1, 0.3, 0.6, 0.7, 0.9]), np.array([0.2, 0.6, 0.95])], 'precision_recall([0, 0, 1, 0, 1], [0.1, 0.3, 0.6, 0.7, 0.9], [0.2, 0.6, 0.95])', '', check=both_scores)
