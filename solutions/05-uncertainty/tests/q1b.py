# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q1b"
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal']}


def axes_are_labelled(drawn, hint, across="", up=""):
    named = across in drawn.xlabel.lower() and up in drawn.ylabel.lower()
    reason = f"The axes are labelled {drawn.xlabel!r} and {drawn.ylabel!r}."
    expect.that(drawn.xlabel and drawn.ylabel and named, reason, hint)


def legend_names_the_classes(axes, drawn, full_term, preterm):
    letters = "".join(filter(str.isalpha, str(drawn.legend).lower()))
    hint = "Add a legend that names full term and preterm."
    named = "fullterm" in letters and "preterm" in letters
    expect.that(named, f"The legend has {drawn.legend}.", hint)
    swapped = colours.legend_misleads(axes, {"full": full_term, "pre": preterm})
    hint = "In y, 0 is full term and 1 is preterm. Check which name goes with which colour."
    expect.that(not swapped, "The legend shows a class in the other's colour.", hint)


def labelled_rows(rng, n, d):
    return rng.normal(size=(n, d)), rng.permutation(np.arange(n) % 3 == 0).astype(int)


def labelled_bars(axes):
    drawn = drawing.read(axes, "plot_marginal")
    bars = sorted(colours.bars(axes), key=lambda bar: bar[1])
    same(", ".join(f"{height:.2g}" for _, height, _ in bars), "the list of bar heights")
    axes_are_labelled(drawn, f"Label both axes. {USE_NAME}", across="height")
    *_, preterm, full_term = (colour for _, _, colour in bars)
    legend_names_the_classes(axes, drawn, full_term, preterm)


USE_NAME = "Use the parameter `name` for the horizontal axis."


def uneven_bins(plot_marginal):
    X, y = labelled_rows(np.random.default_rng(1), 30, 1)
    edges = np.array([-3.0, -0.5, 0.2, 4.0])
    axes = plot_marginal(X[:, 0], y, edges.copy(), "Weight")
    drawn, bars = drawing.read(axes, "plot_marginal"), colours.bars(axes)
    same(", ".join(sorted(f"{np.digitize(at, edges)}: {n:g}" for at, n, _ in bars)), "The bars")
    expect.that("weight" in drawn.xlabel.lower(), "The label is wrong.", USE_NAME)


@test_case(points=None, hidden=False, failure_message="Draw each class's counts as upright bars, with `edges` as the bins.")
def test_example(plot_marginal):
    with Answers(
        values=[
            '1, 2, 3',
        ],
        mistakes=[
            (1, 'Those are densities or shares; counts were asked for.', '0.33, 0.67, 1'),
            (1, 'That pools the classes. Draw a histogram for each.', '2, 4'),
            (1, "Each class's bars count all the rows. Choose its rows by y.", '2, 2, 4, 4'),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(plot_marginal, [np.array([1.7, 0.2, 0.4, 0.6, 0.8, 1.3]), np.array([1, 0, 0, 0, 1, 1]), np.array([0, 1, 2]), 'Height'], "plot_marginal([1.7, 0.2, 0.4, 0.6, 0.8, 1.3], [1, 0, 0, 0, 1, 1], [0, 1, 2], 'Height')", "Draw each class's counts as upright bars, with `edges` as the bins.", check=labelled_bars)


@test_case(points=None, hidden=True, failure_message="Draw each class's counts with `edges` as the bins, even if uneven.")
def test_uneven_bins(plot_marginal):
    with Answers(
        values=[
            '1: 6, 2: 4, 2: 6, 3: 10, 3: 4',
        ],
        mistakes=[
            (1, 'Those are densities or shares; counts were asked for.', '1: 0.12, 2: 0.285714, 2: 0.857143, 3: 0.105263, 3: 0.131579'),
            (1, 'That pools the classes. Draw a histogram for each.', '1: 6, 2: 10, 3: 14'),
            (1, "Each class's bars count all the rows. Choose its rows by y.", '1: 6, 1: 6, 2: 10, 2: 10, 3: 14, 3: 14'),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        uneven_bins(plot_marginal)
