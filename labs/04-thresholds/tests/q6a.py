# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q6a"
hidden_cases = 1
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy']}


@test_case(points=None, hidden=False, failure_message='In each round, fit a new default model and measure it on the held-out rows. Average over the k rounds.')
def test_example(cross_validated_accuracy):
    with Answers(
        values=[
            [0.65, 0.65, 0.675],
        ],
        mistakes=[
            (1, 'Column 1 of predict_proba is the probability of class 1.', [0.325, 0.35, 0.35]),
            (1, 'Each round needs a new model that has not seen the held-out rows.', [0.75, 0.775, 0.775]),
            (1, 'Measure on the held-out rows, not the fitted ones.', [0.775, 1.0, 0.775]),
            (1, '`predict` has already used 0.5. Start from probabilities.', [0.65, 0.65, 0.65]),
            (1, 'Use stratified folds.', [0.525, 0.65, 0.675]),
            (1, 'That pools the rows. Average the k accuracies, giving each fold the same weight.', [0.66666667, 0.66666667, 0.66666667]),
            (1, 'That is the last round alone. Average all of them.', [0.5, 0.5, 0.75]),
            (1, 'Average over the folds, leaving one value for each threshold.', [0.73333333, 0.58333333]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(cross_validated_accuracy, [np.array([[7.0], [9.0], [3.0], [2.0], [8.0], [6.0], [1.0], [5.0], [4.0]]), np.array([1, 1, 1, 0, 1, 1, 0, 0, 0]), np.array([0.2, 0.5, 0.8]), 2], 'cross_validated_accuracy([[7.0], [9.0], [3.0], [2.0], [8.0], [6.0], [1.0], [5.0], [4.0]], [1, 1, 1, 0, 1, 1, 0, 0, 0], [0.2, 0.5, 0.8], 2)', 'In each round, fit a new default model and measure it on the held-out rows. Average over the k rounds.')
