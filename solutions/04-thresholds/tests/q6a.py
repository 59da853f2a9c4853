# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q6a"
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy']}


def noisy_classes(rng, n, d, count, k):
    """The columns differ in scale, so that standardising them would change the fit."""
    X = rng.normal(0, [1.5, 0.3, 4][:d], (n, d))
    y = (X.sum(axis=1) + rng.normal(size=n) > 0.5).astype(int)
    return X, y, rng.random(count), k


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


@test_case(points=None, hidden=True, failure_message='Use k stratified, unshuffled folds and every column of the X passed in. Fit a default model to all the folds but one.')
def test_hidden(cross_validated_accuracy):
    with Answers(
        values=[
            [0.88409091, 0.65909091, 0.88409091, 0.72045455, 0.83863636, 0.83863636, 0.88409091, 0.86136364, 0.81590909, 0.65909091, 0.83863636, 0.65227273, 0.83863636, 0.83863636, 0.86136364, 0.83863636, 0.86136364, 0.88409091, 0.81590909, 0.70454545, 0.88409091, 0.90681818, 0.88409091, 0.79318182, 0.86136364, 0.86136364, 0.88409091, 0.81590909, 0.86136364, 0.83863636],
            [0.94444444, 0.94444444, 0.85714286, 0.94444444, 0.94444444, 0.94444444, 0.3968254],
            [0.41666667, 0.58333333],
        ],
        mistakes=[
            (1, 'Column 1 of predict_proba is the probability of class 1.', [0.11590909, 0.30227273, 0.11590909, 0.29545455, 0.13863636, 0.16136364, 0.13863636, 0.18409091, 0.275, 0.30227273, 0.13863636, 0.52954545, 0.13863636, 0.20681818, 0.11590909, 0.13863636, 0.093181818, 0.13863636, 0.13863636, 0.27954545, 0.13863636, 0.13863636, 0.11590909, 0.18409091, 0.18409091, 0.11590909, 0.13863636, 0.13863636, 0.11590909, 0.20681818]),
            (1, 'Each round needs a new model that has not seen the held-out rows.', [0.88409091, 0.65681818, 0.88409091, 0.72045455, 0.90681818, 0.88409091, 0.90681818, 0.84090909, 0.81590909, 0.65681818, 0.90681818, 0.65227273, 0.86136364, 0.86136364, 0.86136364, 0.86136364, 0.86136364, 0.90681818, 0.88409091, 0.70454545, 0.90681818, 0.90681818, 0.88409091, 0.81818182, 0.86363636, 0.86136364, 0.90681818, 0.86136364, 0.86136364, 0.86136364]),
            (1, 'Measure on the held-out rows, not the fitted ones.', [0.89157197, 0.62784091, 0.89157197, 0.70525568, 0.89180871, 0.88399621, 0.89914773, 0.86055871, 0.81392045, 0.62784091, 0.89180871, 0.65127841, 0.89962121, 0.85274621, 0.87594697, 0.87618371, 0.88375947, 0.89938447, 0.88399621, 0.67471591, 0.89914773, 0.89157197, 0.90696023, 0.80610795, 0.85274621, 0.88375947, 0.89914773, 0.87618371, 0.87594697, 0.83735795]),
            (1, '`predict` has already used 0.5. Start from probabilities.', [0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091, 0.88409091]),
            (1, 'Use stratified folds.', [0.88409091, 0.65909091, 0.88409091, 0.71818182, 0.83863636, 0.83863636, 0.88409091, 0.86136364, 0.81590909, 0.65909091, 0.83863636, 0.64772727, 0.83863636, 0.83863636, 0.86136364, 0.81590909, 0.86136364, 0.88409091, 0.81590909, 0.70454545, 0.88409091, 0.90681818, 0.88409091, 0.79318182, 0.86136364, 0.86136364, 0.88409091, 0.81590909, 0.86136364, 0.83863636]),
            (1, 'That pools the rows. Average the k accuracies, giving each fold the same weight.', [0.88372093, 0.65116279, 0.88372093, 0.72093023, 0.8372093, 0.8372093, 0.88372093, 0.86046512, 0.81395349, 0.65116279, 0.8372093, 0.65116279, 0.8372093, 0.8372093, 0.86046512, 0.8372093, 0.86046512, 0.88372093, 0.81395349, 0.69767442, 0.88372093, 0.90697674, 0.88372093, 0.79069767, 0.86046512, 0.86046512, 0.88372093, 0.81395349, 0.86046512, 0.8372093]),
            (1, 'That is the last round alone. Average all of them.', [0.9, 1.0, 0.9, 0.7, 0.9, 0.9, 0.9, 0.9, 0.9, 1.0, 0.9, 0.7, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 1.0, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.9]),
            (1, 'Average over the folds, leaving one value for each threshold.', [0.73333333, 0.85151515, 0.82121212, 0.89666667]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(cross_validated_accuracy, made_by(noisy_classes, rng, 43, 3, 30, 4), 'cross_validated_accuracy(...)', 'Use k stratified, unshuffled folds and every column of the X passed in. Fit a default model to all the folds but one.')
        call(cross_validated_accuracy, made_by(noisy_classes, rng, 20, 1, 7, 3), 'cross_validated_accuracy(...)', 'Use k stratified, unshuffled folds and every column of the X passed in. Fit a default model to all the folds but one.')
        call(cross_validated_accuracy, [np.array([[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]), np.array([0, 1, 0, 1, 0, 1, 0]), np.array([0.5, 0.9]), 2], 'cross_validated_accuracy([[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [0, 1, 0, 1, 0, 1, 0], [0.5, 0.9], 2)', 'A probability exactly at the threshold belongs to class 1.')


def test_shown_2(cross_validated_accuracy):
    with Answers(
        values=[
            [0.41666667, 0.41666667, 0.58333333],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(cross_validated_accuracy, [np.array([[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]), np.array([0, 1, 0, 1, 0, 1, 0]), np.array([0.5, 0.5, 0.9]), 2], 'cross_validated_accuracy([[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [0, 1, 0, 1, 0, 1, 0], [0.5, 0.5, 0.9], 2)', 'Use k stratified, unshuffled folds and every column of the X passed in. Fit a default model to all the folds but one.')


def test_shown_3(cross_validated_accuracy):
    with Answers(
        values=[
            [0.41666667, 0.58333333, 0.58333333],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(cross_validated_accuracy, [np.array([[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]]), np.array([0, 1, 0, 1, 0, 1, 0]), np.array([0.5, 0.9, 0.9]), 2], 'cross_validated_accuracy([[0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], [0, 1, 0, 1, 0, 1, 0], [0.5, 0.9, 0.9], 2)', 'Use k stratified, unshuffled folds and every column of the X passed in. Fit a default model to all the folds but one.')


def test_shown_6(cross_validated_accuracy):
    with Answers(
        values=[
            [0.625, 0.625, 0.75, 0.75],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(cross_validated_accuracy, [np.array([[-1.92, -0.168, 0.364], [0.394, -0.234, 4.18], [0.891, -0.00562, -3.89], [0.827, 0.474, 0.445], [0.867, 0.295, -2.53], [0.3, -0.162, -8.6]]), np.array([0, 1, 0, 1, 0, 0]), np.array([0.176, 0.0282, 0.428, 0.673]), 4], 'cross_validated_accuracy([[-1.92, -0.168, 0.364], [0.394, -0.234, 4.18], [0.891, -0.00562, -3.89], [0.827, 0.474, 0.445], [0.867, 0.295, -2.53], [0.3, -0.162, -8.6]], [0, 1, 0, 1, 0, 0], [0.176, 0.0282, 0.428, 0.673], 4)', 'Use k stratified, unshuffled folds and every column of the X passed in. Fit a default model to all the folds but one.')


labkit_shown = [test_shown_2, test_shown_3, test_shown_6]
