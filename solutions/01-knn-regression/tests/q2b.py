# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q2b"
points = 2


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot']}


def whole_numbers(rng, *shape):
    return rng.integers(-50, 50, shape)


TITLE = "Use title_name as the title."


def named_ticks(drawn):
    """A blank tick, such as one that pads the axis, names nothing."""
    return sorted((round(place, 6), name) for place, name in drawn.xticks if name.strip())


def check_boxes(display_box_plot, data, names, title):
    drawn = drawing.read(display_box_plot(data.copy(), list(names), title), "display_box_plot")
    ticks = named_ticks(drawn)
    hint = "Draw an upright box for each column, and put its name under it."
    expect.equal([name for _, name in ticks], names, "The x tick labels", hint=hint)
    for (place, name), column in zip(ticks, data.T, strict=True):
        quartiles = np.percentile(column, [25, 50, 75]).tolist()
        levels = {y for line in drawn.lines for x, y in line if abs(x - place) < 0.5}
        reason = f"Above the name '{name}' there should be a box with lines at {quartiles}."
        hint = "Draw an unscaled box for each column. If you set ticks, boxes start at 1, not 0."
        expect.that(set(quartiles) <= levels, reason, hint)
    heights = {y for group in drawn.points + drawn.lines for _, y in group}
    expect.that(data.max() in heights, "The highest value is missing.", "Do not hide the outliers.")
    same(drawn.title, "The title", TITLE)
    expect.that(drawn.ylabel.strip(), "The y axis has no label.", "Give the y axis a label.")


def two_boxes(display_box_plot):
    data = np.array([[1.0, 30], [2, 10], [4, 50], [7, 20], [9, 45]])
    check_boxes(display_box_plot, data, ["low", "high"], "Two")


def boxes_with_an_outlier(display_box_plot):
    for names in (["d", "a", "c", "b"], ["only"]):
        data = whole_numbers(np.random.default_rng(2), 9, len(names))
        data[0, -1] = 900
        check_boxes(display_box_plot, data, names, names[0] * 2)


@test_case(points=None, hidden=False, failure_message=None)
def test_two_boxes(display_box_plot):
    with Answers(
        values=[
            'Two',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        two_boxes(display_box_plot)


@test_case(points=None, hidden=True, failure_message=None)
def test_boxes_with_an_outlier(display_box_plot):
    with Answers(
        values=[
            'dd',
            'onlyonly',
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        boxes_with_an_outlier(display_box_plot)
