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
hidden_cases = 1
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
