# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q5c"
hidden_cases = 1
points = 3


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior'], 'q5b': ['metropolis'], 'q5c': ['r_hat']}


@test_case(points=None, hidden=False, failure_message='Work out W and B by hand for this example.')
def test_example(r_hat):
    with Answers(
        values=[
            1.6329932,
        ],
        mistakes=[
            (1, 'The square root is missing.', 2.6666667),
            (1, 'Both variances are sample variances: use ddof=1.', 1.4719601),
            (1, 'W needs sample variances: use ddof=1.', 1.9148542),
            (1, 'B is a sample variance: use ddof=1.', 1.2909944),
            (1, 'n is the number of steps in a chain, not the number of chains.', 1.5811388),
            (1, 'Each row is a chain. Check your axes.', 1.0),
            (1, 'Each row is a chain. Check the axis of each mean and variance.', 1.0801234),
            (1, 'B is the variance of the means. Do not divide it by n.', 1.1547005),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(r_hat, [np.array([[1.0, 2.0, 3.0], [3.0, 4.0, 5.0]])], 'r_hat([[1.0, 2.0, 3.0], [3.0, 4.0, 5.0]])', 'Work out W and B by hand for this example.')
