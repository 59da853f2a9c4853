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
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise']}


def means_and_ends(summary):
    means, lower, upper = expect.items(summary, "the result", 3)
    same(means, "the array of means", "Return the means first, with one for each column.")
    same(lower, "the array of lower ends")
    same(upper, "the array of upper ends")


def skewed_samples(rng, n, d, level, dtype):
    return rng.exponential(100, (n, d)).astype(dtype), level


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


@test_case(points=None, hidden=True, failure_message="Take each column's percentiles that leave equal tails. By default the level is 0.95.")
def test_hidden(summarise):
    with Answers(
        values=[
            [103.50839, 102.83901, 100.99354, 119.68687],
            [26.830618, 36.443756, 24.87291, 27.829166],
            [113.32124, 147.15682, 124.41273, 190.22515],
            [91.166667],
            [3.8125],
            [216.6875],
        ],
        mistakes=[
            (2, 'Each tail is twice too big. Share what is left between the two tails.', [79.441353, 75.212736, 67.647174, 75.35508]),
            (2, 'np.percentile counts from 0 to 100, not from 0 to 1.', [3.3956352, 2.974226, 3.2685875, 1.492637]),
            (2, 'Return the lower ends before the upper ends.', [113.32124, 147.15682, 124.41273, 190.22515]),
            (1, 'That is the median, not the mean.', [79.441353, 75.212736, 67.647174, 75.35508]),
            (2, 'The parameter `level` is not used.', [7.2142541, 5.9226812, 4.7815125, 8.5224988]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(summarise, made_by(skewed_samples, rng, 41, 4, 0.5, 'float'), 'summarise(...)', "Take each column's percentiles that leave equal tails. By default the level is 0.95.", check=means_and_ends)
        call(summarise, made_by(skewed_samples, rng, 30, 1, 0.875, 'int'), 'summarise(...)', "Take each column's percentiles that leave equal tails. By default the level is 0.95.", check=means_and_ends)


def test_shown_1(summarise):
    with Answers(
        values=[
            [226.0],
            [20.75],
            [424.375],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(summarise, [np.array([[2], [361], [102], [439]]), 0.875], 'summarise([[2], [361], [102], [439]], 0.875)', "Take each column's percentiles that leave equal tails. By default the level is 0.95.", check=means_and_ends)


def test_shown_2(summarise):
    with Answers(
        values=[
            [97.4],
            [40.5],
            [161.25],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(summarise, [np.array([[88], [37], [51], [167], [144]]), 0.875], 'summarise([[88], [37], [51], [167], [144]], 0.875)', "Take each column's percentiles that leave equal tails. By default the level is 0.95.", check=means_and_ends)


def test_shown_3(summarise):
    with Answers(
        values=[
            [62.3858, 104.936, 43.806, 37.676],
            [23.6, 7.87, 4.59, 24.8],
            [66.6, 181.0, 66.8, 34.6],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(summarise, [np.array([[66.6, 181.0, 43.4, 24.8], [0.729, 5.71, 4.59, 96.6], [180.0, 81.1, 103.0, 7.18], [41.0, 7.87, 1.24, 34.6], [23.6, 249.0, 66.8, 25.2]]), 0.5], 'summarise([[66.6, 181.0, 43.4, 24.8], [0.729, 5.71, 4.59, 96.6], [180.0, 81.1, 103.0, 7.18], [41.0, 7.87, 1.24, 34.6], [23.6, 249.0, 66.8, 25.2]], 0.5)', "Take each column's percentiles that leave equal tails. By default the level is 0.95.", check=means_and_ends)


def test_shown_4(summarise):
    with Answers(
        values=[
            [63.916667, 120.06667, 89.235, 104.61],
            [26.825, 61.1, 18.9, 35.5],
            [38.875, 139.55, 107.675, 174.25],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(summarise, [np.array([[30.4, 99.2, 94.7, 193.0], [41.7, 52.8, 25.5, 86.2], [13.7, 153.0, 7.51, 18.6], [25.8, 58.5, 112.0, 0.86], [29.9, 68.9, 16.7, 145.0], [242.0, 288.0, 279.0, 184.0]]), 0.5], 'summarise([[30.4, 99.2, 94.7, 193.0], [41.7, 52.8, 25.5, 86.2], [13.7, 153.0, 7.51, 18.6], [25.8, 58.5, 112.0, 0.86], [29.9, 68.9, 16.7, 145.0], [242.0, 288.0, 279.0, 184.0]], 0.5)', "Take each column's percentiles that leave equal tails. By default the level is 0.95.", check=means_and_ends)


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4]
