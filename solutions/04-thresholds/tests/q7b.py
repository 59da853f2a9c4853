# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q7b"
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy'], 'q7a': ['roc_rates'], 'q7b': ['plot_roc']}


def plot_that_joins(points, plot_roc, hint):
    """What `plot_roc` draws for these points, which one of its lines must join."""
    points = np.array(points)
    drawn = drawing.read(plot_roc(points[:, 0], points[:, 1]), "plot_roc")
    joined = any(line.shape == points.shape and np.allclose(line, points) for line in drawn.lines)
    expect.that(joined, f"No line joins the points {points.tolist()}.", hint)
    return drawn


def curve_and_labels(plot_roc):
    hint = "Draw a line with the false positive rate across and the true positive rate up."
    drawn = plot_that_joins([[0, 0], [0.1, 0.6], [0.5, 0.9], [1, 1]], plot_roc, hint)
    for label, words in (drawn.xlabel, "false positive rate"), (drawn.ylabel, "true positive rate"):
        reason = f"An axis should be labelled {words!r}, but it is labelled {label!r}."
        hint = "Label each axis as the question says."
        expect.that(words in label.lower().replace("-", " "), reason, hint)


def steps_and_diagonal(plot_roc):
    steps = [[0, 0], [0, 0.3], [0.2, 0.3], [0.2, 0.8], [0.7, 0.8], [0.7, 1], [1, 1]]
    hint = "Join exactly the points passed in, even where several share a false positive rate."
    drawn = plot_that_joins(steps, plot_roc, hint)
    diagonals = [line for line in drawn.lines if np.allclose(line[:, 0], line[:, 1])]
    is_whole = any(np.allclose([line.min(), line.max()], [0, 1]) for line in diagonals)
    expect.that(is_whole, "There is no diagonal.", "Add the diagonal, from corner to corner.")
    hint = "Give both lines a label, and add a legend."
    expect.that(len(drawn.legend) >= 2, "No legend names both lines.", hint)


@test_case(points=None, hidden=False, failure_message=None)
def test_curve_and_labels(plot_roc):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        curve_and_labels(plot_roc)


@test_case(points=None, hidden=True, failure_message=None)
def test_steps_and_diagonal(plot_roc):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        steps_and_diagonal(plot_roc)
