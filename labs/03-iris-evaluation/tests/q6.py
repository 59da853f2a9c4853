# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q6"
hidden_cases = 2
points = 5


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split'], 'q4': ['LogisticRegressor', 'bce'], 'q5': ['loss_curves', 'plot_losses'], 'q6': ['confusion_counts']}


@test_case(points=2, hidden=False, failure_message='Count every row once. The order is TP, TN, FP, FN.')
def test_example(confusion_counts):
    with Answers(
        values=[
            (3, 4, 1, 2),
        ],
        mistakes=[
            (1, 'FP and FN are swapped. A false positive is predicted 1.', (3, 4, 2, 1)),
            (1, 'Label 1 is the positive class.', (4, 3, 2, 1)),
            (1, 'Those are shares of the rows. Return counts.', (0.3, 0.4, 0.1, 0.2)),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(confusion_counts, [np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])], 'confusion_counts([1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0])', 'Count every row once. The order is TP, TN, FP, FN.')
