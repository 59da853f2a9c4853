# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
import re
from labkit import drawing, expect, reports, same


OK_FORMAT = False

name = "q5"
hidden_cases = 2
points = 3


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split'], 'q4': ['LogisticRegressor', 'bce'], 'q5': ['loss_curves', 'plot_losses']}


def own_losses(loss_curves, LogisticRegressor, bce, train, valid, epochs, lr):
    """The student's own model is the yardstick, so a slip in question 4 is not counted twice."""
    curves = expect.items(loss_curves(*train, *valid, epochs, lr), "loss_curves(...)", 2)
    losses = []
    for so_far in range(epochs + 1):
        model = LogisticRegressor(train[0].shape[1])
        if so_far:
            model.fit(*train, *valid, so_far, lr)
        losses.append([expect.number(bce(y, model(x)), "bce") for x, y in (train, valid)])
    both = np.transpose(losses)
    for curve, own, other, name in zip(
        curves, both, both[::-1], ("training", "validation"), strict=True
    ):
        mistakes = {
            "Return the training losses, then the validation losses.": other[1:],
            "Measure the loss after each epoch, not before it.": own[:-1],
            "Keep one loss for each epoch, with none from before training.": own,
            "Every epoch starts afresh. Keep one model, and do not reset it.": [own[1]] * epochs,
        }
        hint = "Train a new model, an epoch at a time at the given lr, and take each bce."
        what = f"For {epochs} epochs, the list of {name} losses"
        expect.close(curve, own[1:], what, mistakes=mistakes, hint=hint, rtol=1e-4)


def is_among(points, lines):
    """Whether a line runs through just these points, either way."""
    drawn = [line.round(6).tolist() for line in lines]
    return points in drawn or points[::-1] in drawn


def keyed_by(word, shown):
    """The lines that look like a legend entry with this word."""
    return [line for name in shown.keyed if word in name.lower() for line in shown.keyed[name]]


def axes_are_labelled(shown, across, up, hint):
    expect.that(shown.xlabel and shown.ylabel, "An axis has no label.", "Label both axes.")
    is_swapped = re.match(across, shown.ylabel.lower()) and re.match(up, shown.xlabel.lower())
    expect.that(not is_swapped, "The axis labels are swapped.", hint)


def both_losses_shown(plot_losses, *curves):
    shown = drawing.read(plot_losses(*curves), "plot_losses")
    train, valid = ([list(point) for point in enumerate(losses, 1)] for losses in curves)
    hint = "Draw both lists as lines, whatever their length, against epochs from 1."
    for points in (train, valid):
        expect.that(is_among(points, shown.lines), f"No line runs through {points}.", hint)
    axes_are_labelled(shown, "epoch", "(?!.*epoch)", "Epochs are on the horizontal axis.")
    hint = "Give each line its own label as you draw it, and add a legend."
    expect.that(len(set(shown.legend)) >= 2, "The legend does not name both lines.", hint)
    as_train = keyed_by("train", shown)
    is_swapped = is_among(valid, as_train) and not is_among(train, as_train)
    expect.that(not is_swapped, "The legend's names are swapped.", hint)


def losses_after_each_epoch(loss_curves, LogisticRegressor, bce):
    train = np.array([[2.0, -1.0], [-1.0, 0.5], [1.0, 2.0]]), np.array([1, 0, 0])
    valid = np.array([[1.0, 1.0], [0.5, -2.0]]), np.array([1, 0])
    own_losses(loss_curves, LogisticRegressor, bce, train, valid, 3, 0.5)


def plot_of_three_epochs(plot_losses):
    both_losses_shown(plot_losses, [0.6, 0.4, 0.3], [0.7, 0.5, 0.8])


@test_case(points=1, hidden=False, failure_message=None)
def test_losses_after_each_epoch(loss_curves, LogisticRegressor, bce):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        losses_after_each_epoch(loss_curves, LogisticRegressor, bce)


@test_case(points=0.5, hidden=False, failure_message=None)
def test_plot_of_three_epochs(plot_losses):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        plot_of_three_epochs(plot_losses)
