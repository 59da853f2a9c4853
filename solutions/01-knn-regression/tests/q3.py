# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q3"
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax']}


def table(rng, rows, columns):
    """Columns may be negative, tiny or huge."""
    return rng.normal(-1, 1, (rows, columns)) * [30, -900, 0.02, 1][:columns]


def whole_numbers(rng, *shape):
    return rng.integers(-50, 50, shape)


def unrounded(got):
    """The tolerance allows for a tiny number added to the range, so it would let rounding pass."""
    scaled = expect.array(got, "the result")
    hint = "Keep every decimal place: do not round, or store in an array of integers."
    expect.that(np.any(scaled != scaled.round(10)), "the result is rounded.", hint)
    same(scaled, "the result")


def original_is_kept(normalize_minmax):
    data = np.array([[2.0, 8], [4, 6]])
    expect.array(normalize_minmax(data), "The result", shape=(2, 2))
    same(data, "After the call, the caller's array")


@test_case(points=None, hidden=False, failure_message="Take away each column's minimum, then divide by its range.")
def test_example(normalize_minmax):
    with Answers(
        values=[
            [[0.0, 1.0], [0.25, 0.0], [1.0, 0.5]],
            [[0.0, 1.0], [0.25, 0.0], [1.0, 0.5]],
            None,
        ],
        mistakes=[
            (1, "Each column has its own minimum and maximum, not the whole array's.", [[0.0, 1.0], [0.03448, 0.31034], [0.13793, 0.65517]]),
            (1, 'That scales each row. Scale each column.', [[0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]),
            (1, 'That divides by the maximum. Divide by the range.', [[0.0, 0.66667], [0.2, 0.0], [0.8, 0.33333]]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[1.0, 30.0], [2.0, 10.0], [5.0, 20.0]])], 'normalize_minmax([[1.0, 30.0], [2.0, 10.0], [5.0, 20.0]])', "Take away each column's minimum, then divide by its range.")
        call(normalize_minmax, [np.array([[1, 30], [2, 10], [5, 20]])], 'normalize_minmax([[1, 30], [2, 10], [5, 20]])', 'An array of integers cannot hold fractions.')
        call(normalize_minmax, [np.array([0.0, 1.0, 2.0, 3.0])], 'normalize_minmax([0.0, 1.0, 2.0, 3.0])', 'Return None unless data is 2-D.')


@test_case(points=None, hidden=False, failure_message="Return a new array. Assigning into `data`, or -= or /= on it, changes the caller's.")
def test_original_is_kept(normalize_minmax):
    with Answers(
        values=[
            [[2.0, 8.0], [4.0, 6.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        original_is_kept(normalize_minmax)


@test_case(points=None, hidden=True, failure_message="Take away each column's minimum, then divide by its range.")
def test_hidden(normalize_minmax):
    with Answers(
        values=[
            [[0.54361, 0.62926, 0.0, 0.0], [1.0, 0.0, 0.03549, 1.0], [0.56972, 0.64099, 0.56306, 0.66275], [0.39687, 0.73096, 0.35146, 0.72848], [0.64455, 0.66114, 0.2186, 0.48182], [0.72848, 0.36094, 0.3011, 0.88701], [0.20364, 0.13627, 1.0, 0.24975], [0.0, 1.0, 0.50795, 0.79937], [0.7956, 0.15921, 0.25251, 0.84767]],
            [[1.0, 0.0, 1.0, 0.88889], [0.76923, 0.92105, 0.0, 0.0], [0.78846, 1.0, 0.40351, 1.0], [0.0, 0.81579, 0.40351, 0.33333]],
        ],
        mistakes=[
            (1, "Each column has its own minimum and maximum, not the whole array's.", [[0.04422, 0.62926, 0.05441, 0.05298], [0.06449, 0.0, 0.05441, 0.05433], [0.04538, 0.64099, 0.05442, 0.05387], [0.0377, 0.73096, 0.05442, 0.05396], [0.0487, 0.66114, 0.05442, 0.05363], [0.05243, 0.36094, 0.05442, 0.05418], [0.02912, 0.13627, 0.05443, 0.05332], [0.02008, 1.0, 0.05442, 0.05406], [0.05541, 0.15921, 0.05442, 0.05412]]),
            (1, 'That scales each row. Scale each column.', [[0.0, 1.0, 0.01742, 0.01497], [1.0, 0.0, 0.84378, 0.84248], [0.0, 1.0, 0.01519, 0.01426], [0.0, 1.0, 0.02411, 0.02345], [0.0, 1.0, 0.00933, 0.00805], [0.0, 1.0, 0.00645, 0.00566], [0.0, 1.0, 0.23622, 0.22581], [0.0, 1.0, 0.03505, 0.03468], [0.01224, 1.0, 0.00279, 0.0]]),
            (1, 'That divides by the maximum. Divide by the range.', [[2.39896, 0.66548, 0.0, 0.0], [4.41301, 0.0, 0.08294, -14.21471], [2.5142, 0.67789, 1.31601, -9.42075], [1.75138, 0.77303, 0.82144, -10.35516], [2.84442, 0.69919, 0.51092, -6.84898], [3.21477, 0.38171, 0.70373, -12.60855], [0.89865, 0.14412, 2.33724, -3.55017], [0.0, 1.05756, 1.1872, -11.36277], [3.51098, 0.16837, 0.59017, -12.04945]]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        rng = np.random.default_rng(2)
        call(normalize_minmax, made_by(table, rng, 9, 4), 'normalize_minmax(...)', "Take away each column's minimum, then divide by its range.", check=unrounded)
        call(normalize_minmax, made_by(whole_numbers, rng, 4, 4), 'normalize_minmax(...)', "Take away each column's minimum, then divide by its range.", check=unrounded)


@test_case(points=None, hidden=True, failure_message='Keep one column 2-D.')
def test_hidden_2(normalize_minmax):
    with Answers(
        values=[
            [[1.0], [0.0], [0.64695]],
            None,
            None,
        ],
        mistakes=[
            (1, 'That scales each row. Scale each column.', [[nan], [nan], [nan]]),
            (1, 'That divides by the maximum. Divide by the range.', [[4.41589], [0.0], [2.85686]]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        rng = np.random.default_rng(3)
        call(normalize_minmax, made_by(table, rng, 3, 1), 'normalize_minmax(...)', 'Keep one column 2-D.', keeps_inputs=True)
        call(normalize_minmax, made_by(whole_numbers, rng, 2), 'normalize_minmax(...)', 'Return None for fewer than two dimensions, and also for more.', keeps_inputs=True)
        call(normalize_minmax, made_by(whole_numbers, rng, 2, 3, 2), 'normalize_minmax(...)', 'Return None for fewer than two dimensions, and also for more.', keeps_inputs=True)


def test_shown_1(normalize_minmax):
    with Answers(
        values=[
            None,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([13, 43])], 'normalize_minmax([13, 43])', 'Keep one column 2-D.', keeps_inputs=True)


def test_shown_2(normalize_minmax):
    with Answers(
        values=[
            None,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([-34, -18])], 'normalize_minmax([-34, -18])', 'Keep one column 2-D.', keeps_inputs=True)


def test_shown_3(normalize_minmax):
    with Answers(
        values=[
            [[1.0], [0.71786], [0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[-29.5], [-45.3], [-85.5]])], 'normalize_minmax([[-29.5], [-45.3], [-85.5]])', 'Keep one column 2-D.', keeps_inputs=True)


def test_shown_4(normalize_minmax):
    with Answers(
        values=[
            [[1.0], [0.66493], [0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[-9.38], [-18.4], [-36.3]])], 'normalize_minmax([[-9.38], [-18.4], [-36.3]])', 'Keep one column 2-D.', keeps_inputs=True)


def test_shown_5(normalize_minmax):
    with Answers(
        values=[
            None,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[[5, 2], [35, 24], [17, 12]], [[-43, 8], [18, -22], [43, -17]]])], 'normalize_minmax([[[5, 2], [35, 24], [17, 12]], [[-43, 8], [18, -22], [43, -17]]])', 'Keep one column 2-D.', keeps_inputs=True)


def test_shown_6(normalize_minmax):
    with Answers(
        values=[
            None,
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[[15, -50], [5, -23], [8, 25]], [[38, 6], [-28, -24], [23, -30]]])], 'normalize_minmax([[[15, -50], [5, -23], [8, 25]], [[38, 6], [-28, -24], [23, -30]]])', 'Keep one column 2-D.', keeps_inputs=True)


def test_shown_7(normalize_minmax):
    with Answers(
        values=[
            [[0.0, 1.0, 1.0, 0.0], [0.52632, 0.06061, 0.0, 1.0], [1.0, 0.66667, 0.81481, 0.27907], [0.44737, 0.0, 0.91358, 0.53488]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[-35, 45, 40, 4], [5, 14, -41, 47], [41, 34, 25, 16], [-1, 12, 33, 27]])], 'normalize_minmax([[-35, 45, 40, 4], [5, 14, -41, 47], [41, 34, 25, 16], [-1, 12, 33, 27]])', "Take away each column's minimum, then divide by its range.", check=unrounded)


def test_shown_8(normalize_minmax):
    with Answers(
        values=[
            [[0.55556, 0.30159, 1.0, 0.94872], [1.0, 1.0, 0.27586, 1.0], [0.0, 0.01587, 0.0, 0.02564], [1.0, 0.0, 0.0, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[39, -6, -12, -9], [43, 38, -33, -7], [34, -24, -41, -45], [43, -25, -41, -46]])], 'normalize_minmax([[39, -6, -12, -9], [43, 38, -33, -7], [34, -24, -41, -45], [43, -25, -41, -46]])', "Take away each column's minimum, then divide by its range.", check=unrounded)


def test_shown_9(normalize_minmax):
    with Answers(
        values=[
            [[0.0, 0.0, 1.0, 0.654], [0.92379, 1.0, 0.0, 1.0], [0.70327, 0.15268, 0.55983, 0.60198], [1.0, 0.05817, 0.06897, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[-90.0, 37.3, 0.0179, -0.389], [1.03, 651.0, -0.0401, 0.622], [-20.7, 131.0, -0.00763, -0.541], [8.54, 73.0, -0.0361, -2.3]])], 'normalize_minmax([[-90.0, 37.3, 0.0179, -0.389], [1.03, 651.0, -0.0401, 0.622], [-20.7, 131.0, -0.00763, -0.541], [8.54, 73.0, -0.0361, -2.3]])', "Take away each column's minimum, then divide by its range.", check=unrounded)


def test_shown_10(normalize_minmax):
    with Answers(
        values=[
            [[0.0, 0.0, 1.0, 0.6767], [0.79255, 1.0, 0.17925, 1.0], [1.0, 0.36863, 0.0, 0.83504], [0.90549, 0.69373, 0.07412, 0.21829], [0.09907, 0.79255, 0.46226, 0.37935], [0.46562, 0.7251, 0.64057, 0.0]],
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        call(normalize_minmax, [np.array([[-59.6, -1100.0, 0.0242, -0.333], [-19.6, 1450.0, -0.0367, 0.215], [-9.13, -160.0, -0.05, -0.0646], [-13.9, 669.0, -0.0445, -1.11], [-54.6, 921.0, -0.0157, -0.837], [-36.1, 749.0, -0.00247, -1.48]])], 'normalize_minmax([[-59.6, -1100.0, 0.0242, -0.333], [-19.6, 1450.0, -0.0367, 0.215], [-9.13, -160.0, -0.05, -0.0646], [-13.9, 669.0, -0.0445, -1.11], [-54.6, 921.0, -0.0157, -0.837], [-36.1, 749.0, -0.00247, -1.48]])', "Take away each column's minimum, then divide by its range.", check=unrounded)


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10]
