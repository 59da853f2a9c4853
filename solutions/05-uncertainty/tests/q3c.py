# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q3c"
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration']}


def axes_are_labelled(drawn, hint, across="", up=""):
    named = across in drawn.xlabel.lower() and up in drawn.ylabel.lower()
    reason = f"The axes are labelled {drawn.xlabel!r} and {drawn.ylabel!r}."
    expect.that(drawn.xlabel and drawn.ylabel and named, reason, hint)


def compare_curve(drawn, probabilities, y, n_bins):
    """The points may be drawn one by one, or as one curve beside extras such as error bars."""
    curves = [curve[np.isfinite(curve).all(axis=1)] for curve in drawn.points + drawn.lines]
    curves = [np.unique(curve, axis=0) for curve in curves if not np.allclose(*curve.T)]
    # Weighted by the sizes of the bins, the true curve's points add up to the totals.
    sizes = [size for size in np.histogram(probabilities, n_bins, (0, 1))[0] if size]
    totals = [probabilities.sum(), y.sum()]
    whole = [c for c in curves if len(c) == len(sizes) and np.allclose(sizes @ c, totals)]
    points = sorted({tuple(point) for curve in whole or curves for point in curve.round(9)})
    same(len(points), f"With {n_bins} bins, the number of points")
    same(points, "The curve")


def two_bins(plot_calibration):
    probabilities, y = np.array([0, 0.15, 0.25, 0.4, 0.7, 1]), np.array([0, 0, 1, 0, 1, 1])
    drawn = drawing.read(plot_calibration(probabilities.copy(), y.copy(), 2), "plot_calibration")
    compare_curve(drawn, probabilities, y, 2)
    has_diagonal = any(np.allclose(*line.T) and np.ptp(line) > 0.5 for line in drawn.lines)
    hint = "Draw the diagonal, on which a calibrated model would lie."
    expect.that(has_diagonal, "The plot has no diagonal.", hint)
    axes_are_labelled(drawn, "Label both axes.")


def default_bins(plot_calibration):
    rng = np.random.default_rng(3)
    probabilities = np.append(rng.uniform(0, 0.3, 20), rng.uniform(0.4, 1, 40))
    y = rng.binomial(1, probabilities)
    drawn = drawing.read(plot_calibration(probabilities.copy(), y.copy()), "plot_calibration")
    compare_curve(drawn, probabilities, y, 10)


@test_case(points=None, hidden=False, failure_message='Draw one point for each of the `n_bins` bins, the last of which includes 1.')
def test_two_bins(plot_calibration):
    with Answers(
        values=[
            2,
            [[0.2, 0.25], [0.85, 1.0]],
        ],
        mistakes=[
            (2, 'The prediction goes across, and the observed fraction goes up.', [[0.25, 0.2], [1.0, 0.85]]),
            (2, "Use each bin's mean prediction, not its centre.", [[0.25, 0.25], [0.75, 1.0]]),
            (2, 'A probability of exactly 0 belongs in the first bin.', [[0.26666667, 0.33333333], [0.85, 1.0]]),
            (2, 'A probability of exactly 1 belongs in the last bin.', [[0.2, 0.25], [0.7, 1.0]]),
            (2, 'Use bins of equal width, not of equal count.', [[0.13333333, 0.33333333], [0.7, 0.66666667]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        two_bins(plot_calibration)


@test_case(points=None, hidden=True, failure_message='By default, 10 equal bins run from 0 to 1. Leave out the empty ones.')
def test_default_bins(plot_calibration):
    with Answers(
        values=[
            9,
            [[0.054296621, 0.0], [0.15256059, 0.125], [0.23557036, 0.2], [0.4445612, 0.4], [0.55753369, 0.625], [0.65473939, 0.5], [0.77081246, 1.0], [0.84893713, 1.0], [0.93960229, 0.83333333]],
        ],
        mistakes=[
            (2, 'The prediction goes across, and the observed fraction goes up.', [[0.0, 0.054296621], [0.125, 0.15256059], [0.2, 0.23557036], [0.4, 0.4445612], [0.5, 0.65473939], [0.625, 0.55753369], [0.83333333, 0.93960229], [1.0, 0.77081246], [1.0, 0.84893713]]),
            (2, "Use each bin's mean prediction, not its centre.", [[0.05, 0.0], [0.15, 0.125], [0.25, 0.2], [0.45, 0.4], [0.55, 0.625], [0.65, 0.5], [0.75, 1.0], [0.85, 1.0], [0.95, 0.83333333]]),
            (1, 'Use bins of equal width, not of equal count.', 10),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        default_bins(plot_calibration)
