# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q1a"
points = 2


labkit_answers = {'q1a': ['plot_joint']}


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


def coloured_points(axes):
    """Checks the points. Returns the drawing, and their colours from left to right."""
    drawn = drawing.read(axes, "plot_joint")
    points = sorted(point for group in drawn.points for point in group.tolist())
    same(len(points), "the number of points")
    same(points, "the table of points")
    shown = [colour for _, colour in sorted(colours.points(axes).items())]
    hint = "Give each class in the parameter y a colour of its own."
    same([shown.index(colour) for colour in shown], "the list of colours, numbered from 0,", hint)
    joined = any(point in points for line in drawn.lines for point in line.tolist())
    hint = "A scatter plot has markers only, because the order of the rows means nothing."
    expect.that(not joined, "The points are joined by lines.", hint)
    return drawn, shown


def labelled_points(axes):
    drawn, shown = coloured_points(axes)
    hint = "Label the horizontal axis with income, and the vertical one with age."
    axes_are_labelled(drawn, hint, across="income", up="age")
    legend_names_the_classes(axes, drawn, preterm=shown[0], full_term=shown[1])


def labelled_rows(rng, n, d):
    return rng.normal(size=(n, d)), rng.permutation(np.arange(n) % 3 == 0).astype(int)


@test_case(points=None, hidden=False, failure_message='Draw each row of the parameter X once, with income across and age up.')
def test_example(plot_joint):
    with Answers(
        values=[
            4,
            [[1.0, 8.0], [2.0, 6.0], [3.0, 9.0], [4.0, 7.0]],
            [0, 1, 1, 0],
        ],
        mistakes=[
            (2, 'Income goes across, and age goes up.', [[6.0, 2.0], [7.0, 4.0], [8.0, 1.0], [9.0, 3.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(plot_joint, [np.array([[1.0, 8.0], [2.0, 6.0], [3.0, 9.0], [4.0, 7.0]]), np.array([1, 0, 0, 1])], 'plot_joint([[1.0, 8.0], [2.0, 6.0], [3.0, 9.0], [4.0, 7.0]], [1, 0, 0, 1])', 'Draw each row of the parameter X once, with income across and age up.', check=labelled_points)


@test_case(points=None, hidden=True, failure_message='Draw each row of the parameter X once, with income across and age up.')
def test_hidden(plot_joint):
    with Answers(
        values=[
            9,
            [[-0.73645409, -0.16290995], [-0.53695324, 0.5811181], [-0.48211931, 0.59884621], [0.028422241, 0.54671299], [0.039722107, -0.29245675], [0.33043708, -1.3031572], [0.34558419, 0.82161814], [0.3645724, 0.2941325], [0.90535587, 0.44637457]],
            [0, 0, 0, 0, 0, 0, 6, 6, 6],
        ],
        mistakes=[
            (2, 'Income goes across, and age goes up.', [[-1.3031572, 0.33043708], [-0.29245675, 0.039722107], [-0.16290995, -0.73645409], [0.2941325, 0.3645724], [0.44637457, 0.90535587], [0.54671299, 0.028422241], [0.5811181, -0.53695324], [0.59884621, -0.48211931], [0.82161814, 0.34558419]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(plot_joint, made_by(labelled_rows, rng, 9, 2), 'plot_joint(...)', 'Draw each row of the parameter X once, with income across and age up.', check=coloured_points)


def test_shown_1(plot_joint):
    with Answers(
        values=[
            4,
            [[-1.76, -0.938], [-0.816, -0.416], [0.149, -0.0588], [0.439, 1.1]],
            [0, 1, 0, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(plot_joint, [np.array([[0.149, -0.0588], [0.439, 1.1], [-1.76, -0.938], [-0.816, -0.416]]), np.array([1, 0, 1, 0])], 'plot_joint([[0.149, -0.0588], [0.439, 1.1], [-1.76, -0.938], [-0.816, -0.416]], [1, 0, 1, 0])', 'Draw each row of the parameter X once, with income across and age up.', check=coloured_points)


def test_shown_2(plot_joint):
    with Answers(
        values=[
            5,
            [[-0.521, 0.291], [0.219, 0.568], [0.233, -0.847], [0.35, 0.622], [1.24, 0.182]],
            [0, 1, 0, 1, 1],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(plot_joint, [np.array([[1.24, 0.182], [0.219, 0.568], [0.233, -0.847], [0.35, 0.622], [-0.521, 0.291]]), np.array([0, 0, 1, 0, 1])], 'plot_joint([[1.24, 0.182], [0.219, 0.568], [0.233, -0.847], [0.35, 0.622], [-0.521, 0.291]], [0, 0, 1, 0, 1])', 'Draw each row of the parameter X once, with income across and age up.', check=coloured_points)


labkit_shown = [test_shown_1, test_shown_2]
