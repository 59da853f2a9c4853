# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q7"
hidden_cases = 3
points = 5


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split'], 'q4': ['LogisticRegressor', 'bce'], 'q5': ['loss_curves', 'plot_losses'], 'q6': ['confusion_counts'], 'q7': ['f_beta', 'precision', 'recall']}


@test_case(points=0.5, hidden=False, failure_message='Follow the formula, with its brackets. Do not round.')
def test_example(precision):
    with Answers(
        values=[
            0.75,
        ],
        mistakes=[
            (1, 'That is the recall. Divide by the predicted positives.', 0.6),
            (1, 'That is the accuracy.', 0.7),
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(precision, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])], 'precision([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0])', 'Follow the formula, with its brackets. Do not round.')


@test_case(points=0.5, hidden=False, failure_message='Follow the formula, with its brackets. Do not round.')
def test_example_2(recall):
    with Answers(
        values=[
            0.6,
        ],
        mistakes=[
            (1, 'That is the precision. Divide by the actual positives.', 0.75),
            (1, 'That is the accuracy.', 0.7),
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(recall, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])], 'recall([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0])', 'Follow the formula, with its brackets. Do not round.')


@test_case(points=None, hidden=False, failure_message='Follow the formula, with its brackets. Do not round.')
def test_example_3(f_beta):
    with Answers(
        values=[
            0.666667,
            0.625,
        ],
        mistakes=[
            (1, 'That is the recall. Divide by the predicted positives.', 0.6),
            (1, 'That is the precision. Divide by the actual positives.', 0.75),
            (1, 'That is the accuracy.', 0.646154),
            (1, 'That is the accuracy.', 0.724138),
            (1, 'That is the plain average of the two scores.', 0.675),
            (2, 'That is F1, so beta is being ignored.', 0.666667),
            (2, 'Square beta, in both places.', 0.642857),
            (2, 'Beta squared multiplies the precision.', 0.714286),
        ],
        rtol=1e-06,
        atol=1e-05,
    ):
        call(f_beta, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])], 'f_beta([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0])', 'Follow the formula, with its brackets. Do not round.')
        call(f_beta, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0]), 2], 'f_beta([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0], 2)', 'Follow the formula, with its brackets. Do not round.')
