# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q4b"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise']}


def means_and_ends(summary):
    means, lower, upper = expect.items(summary, "the result", 3)
    same(means, "the array of means", "Return the means first, with one for each column.")
    same(lower, "the array of lower ends")
    same(upper, "the array of upper ends")


@test_case(points=None, hidden=False, failure_message="Take each column's percentiles that leave equal tails. By default the level is 0.95.")
def test_example(summarise):
    with Answers(
        values=[
            [50.0, 500.0],
            [2.5, 25.0],
            [97.5, 975.0],
        ],
        mistakes=[
            (2, 'Each tail is twice too big. Share what is left between the two tails.', [5.0, 50.0]),
            (2, 'np.percentile counts from 0 to 100, not from 0 to 1.', [0.025, 0.25]),
            (2, 'Return the lower ends before the upper ends.', [97.5, 975.0]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(summarise, [np.array([[0.0, 0.0], [25.0, 250.0], [50.0, 500.0], [75.0, 750.0], [100.0, 1000.0]])], 'summarise([[0.0, 0.0], [25.0, 250.0], [50.0, 500.0], [75.0, 750.0], [100.0, 1000.0]])', "Take each column's percentiles that leave equal tails. By default the level is 0.95.", check=means_and_ends)
