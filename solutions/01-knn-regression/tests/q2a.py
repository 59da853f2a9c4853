# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2a"
points = 3


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary']}


def table(rng, rows, columns):
    """Columns may be negative, tiny or huge."""
    return rng.normal(-1, 1, (rows, columns)) * [30, -900, 0.02, 1][:columns]


def whole_numbers(rng, *shape):
    return rng.integers(-50, 50, shape)


@test_case(points=None, hidden=False, failure_message='Use np.percentile by column.')
def test_example(five_number_summary):
    with Answers(
        values=[
            ({'minimum': 1.0, 'first quartile': 2.5, 'median': 4.0, 'third quartile': 6.0, 'maximum': 9.0}, {'minimum': 10.0, 'first quartile': 17.5, 'median': 30.0, 'third quartile': 47.5, 'maximum': 70.0}),
            None,
        ],
        mistakes=[
            (1, 'That pools all the columns. Summarise each one separately.', ({'minimum': 1.0, 'first quartile': 4.5, 'median': 9.5, 'third quartile': 25.0, 'maximum': 70.0}, {'minimum': 1.0, 'first quartile': 4.5, 'median': 9.5, 'third quartile': 25.0, 'maximum': 70.0})),
            (1, 'Summarise each column separately, not the whole array.', ({'minimum': 1.0, 'first quartile': 4.5, 'median': 9.5, 'third quartile': 25.0, 'maximum': 70.0},)),
            (1, 'Summarise each column separately, not each row.', ({'minimum': 9.0, 'first quartile': 11.75, 'median': 14.5, 'third quartile': 17.25, 'maximum': 20.0}, {'minimum': 1.0, 'first quartile': 3.25, 'median': 5.5, 'third quartile': 7.75, 'maximum': 10.0}, {'minimum': 5.0, 'first quartile': 21.25, 'median': 37.5, 'third quartile': 53.75, 'maximum': 70.0}, {'minimum': 3.0, 'first quartile': 12.25, 'median': 21.5, 'third quartile': 30.75, 'maximum': 40.0})),
            (1, 'np.percentile takes percentages, not shares.', ({'minimum': 1.0, 'first quartile': 1.015, 'median': 4.0, 'third quartile': 1.045, 'maximum': 9.0}, {'minimum': 10.0, 'first quartile': 10.075, 'median': 30.0, 'third quartile': 10.225, 'maximum': 70.0})),
            (1, "That is another convention. Use numpy's default.", ({'minimum': 1.0, 'first quartile': 2.0, 'median': 4.0, 'third quartile': 7.0, 'maximum': 9.0}, {'minimum': 10.0, 'first quartile': 15.0, 'median': 30.0, 'third quartile': 55.0, 'maximum': 70.0})),
            (1, 'Take the median, not the mean.', ({'minimum': 1.0, 'first quartile': 2.5, 'median': 4.5, 'third quartile': 6.0, 'maximum': 9.0}, {'minimum': 10.0, 'first quartile': 17.5, 'median': 35.0, 'third quartile': 47.5, 'maximum': 70.0})),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[9.0, 20.0], [1.0, 10.0], [5.0, 70.0], [3.0, 40.0]])], 'five_number_summary([[9.0, 20.0], [1.0, 10.0], [5.0, 70.0], [3.0, 40.0]])', 'Use np.percentile by column.')
        call(five_number_summary, [np.array([0.0, 1.0, 2.0, 3.0])], 'five_number_summary([0.0, 1.0, 2.0, 3.0])', 'Return None unless x is 2-D.')


@test_case(points=None, hidden=True, failure_message='Use every value, even negative or outlying ones, and do not round.')
def test_hidden(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -111.33487, 'first quartile': -44.397181, 'median': -29.282036, 'third quartile': -19.20524, 'maximum': -2.839324}, {'minimum': -938.49445, 'first quartile': 532.51735, 'median': 930.34211, 'third quartile': 1304.2748, 'maximum': 2600.1119}, {'minimum': -0.035638169, 'first quartile': -0.0229818, 'median': -0.01796949, 'third quartile': -0.0086472697, 'maximum': 0.022356775}, {'minimum': -2.3031572, 'first quartile': -1.9131213, 'median': -1.3396913, 'third quartile': -0.42748318, 'maximum': 0.0067243153}),
            ({'minimum': -59.465644, 'first quartile': -49.441314, 'median': -39.416984, 'third quartile': -20.991484, 'maximum': -2.5659839}, {'minimum': 851.30795, 'first quartile': 884.68253, 'median': 918.05711, 'third quartile': 1407.3464, 'maximum': 1896.6357}, {'minimum': -0.044974978, 'first quartile': -0.030491644, 'median': -0.016008309, 'third quartile': -0.015276241, 'maximum': -0.014544173}),
            ({'minimum': -35.0, 'first quartile': -10.0, 'median': 5.0, 'third quartile': 22.5, 'maximum': 47.0}, {'minimum': -48.0, 'first quartile': -33.25, 'median': 1.0, 'third quartile': 35.25, 'maximum': 46.0}, {'minimum': -2.0, 'first quartile': 5.5, 'median': 24.0, 'third quartile': 32.25, 'maximum': 41.0}),
        ],
        mistakes=[
            (1, 'That pools all the columns. Summarise each one separately.', ({'minimum': -938.49445, 'first quartile': -4.1421009, 'median': -0.1862874, 'third quartile': 0.01063243, 'maximum': 2600.1119}, {'minimum': -938.49445, 'first quartile': -4.1421009, 'median': -0.1862874, 'third quartile': 0.01063243, 'maximum': 2600.1119}, {'minimum': -938.49445, 'first quartile': -4.1421009, 'median': -0.1862874, 'third quartile': 0.01063243, 'maximum': 2600.1119}, {'minimum': -938.49445, 'first quartile': -4.1421009, 'median': -0.1862874, 'third quartile': 0.01063243, 'maximum': 2600.1119})),
            (1, 'Summarise each column separately, not the whole array.', ({'minimum': -938.49445, 'first quartile': -4.1421009, 'median': -0.1862874, 'third quartile': 0.01063243, 'maximum': 2600.1119},)),
            (1, 'Summarise each column separately, not each row.', ({'minimum': -19.632474, 'first quartile': -6.6354865, 'median': -1.1582742, 'third quartile': 40.125874, 'maximum': 160.54367}, {'minimum': -2.839324, 'first quartile': -1.0239924, 'median': -0.22481048, 'third quartile': 124.54267, 'maximum': 498.26288}, {'minimum': -19.062828, 'first quartile': -5.1056723, 'median': -0.23635928, 'third quartile': 158.80561, 'maximum': 635.28075}, {'minimum': -52.093623, 'first quartile': -13.324271, 'median': -0.21539809, 'third quartile': 261.63251, 'maximum': 1046.619}, {'minimum': -28.808337, 'first quartile': -8.1449784, 'median': -0.6464152, 'third quartile': 290.77604, 'maximum': 1163.2111}, {'minimum': -29.755735, 'first quartile': -7.4345227, 'median': 0.0063027958, 'third quartile': 287.0157, 'maximum': 1148.0426}, {'minimum': -111.33487, 'first quartile': -28.900361, 'median': -0.72284293, 'third quartile': 650.01036, 'maximum': 2600.1119}, {'minimum': -23.59071, 'first quartile': -7.4816931, 'median': -1.044832, 'third quartile': 176.11933, 'maximum': 704.41026}, {'minimum': -938.49445, 'first quartile': -265.61972, 'median': -20.832543, 'third quartile': -0.25446896, 'maximum': -0.0070659401}, {'minimum': -45.420191, 'first quartile': -12.023287, 'median': -0.45381831, 'third quartile': 595.80443, 'maximum': 2383.2677}, {'minimum': -66.820562, 'first quartile': -18.163704, 'median': -0.98309625, 'third quartile': 378.70992, 'maximum': 1514.904}, {'minimum': -32.948099, 'first quartile': -9.3667435, 'median': -0.76278997, 'third quartile': 203.50185, 'maximum': 814.06528}, {'minimum': -12.187558, 'first quartile': -4.4105621, 'median': -0.91590663, 'third quartile': 24.477248, 'maximum': 97.949741}, {'minimum': -8.0504315, 'first quartile': -3.5664484, 'median': -1.0371021, 'third quartile': 337.82219, 'maximum': 1351.296})),
            (1, 'np.percentile takes percentages, not shares.', ({'minimum': -111.33487, 'first quartile': -109.88816, 'median': -29.282036, 'third quartile': -106.99473, 'maximum': -2.839324}, {'minimum': -938.49445, 'first quartile': -904.81001, 'median': 930.34211, 'third quartile': -837.44114, 'maximum': 2600.1119}, {'minimum': -0.035638169, 'first quartile': -0.035478948, 'median': -0.01796949, 'third quartile': -0.035160507, 'maximum': 0.022356775}, {'minimum': -2.3031572, 'first quartile': -2.2969453, 'median': -1.3396913, 'third quartile': -2.2845214, 'maximum': 0.0067243153})),
            (1, "That is another convention. Use numpy's default.", ({'minimum': -111.33487, 'first quartile': -43.374171, 'median': -29.282036, 'third quartile': -19.347651, 'maximum': -2.839324}, {'minimum': -938.49445, 'first quartile': 566.77182, 'median': 930.34211, 'third quartile': 1257.2535, 'maximum': 2600.1119}, {'minimum': -0.035638169, 'first quartile': -0.022468158, 'median': -0.01796949, 'third quartile': -0.010228599, 'maximum': 0.022356775}, {'minimum': -2.3031572, 'first quartile': -1.8814909, 'median': -1.3396913, 'third quartile': -0.43608445, 'maximum': 0.0067243153})),
            (1, 'Take the median, not the mean.', ({'minimum': -111.33487, 'first quartile': -44.397181, 'median': -35.276635, 'third quartile': -19.20524, 'maximum': -2.839324}, {'minimum': -938.49445, 'first quartile': 532.51735, 'median': 941.39074, 'third quartile': 1304.2748, 'maximum': 2600.1119}, {'minimum': -0.035638169, 'first quartile': -0.0229818, 'median': -0.014610389, 'third quartile': -0.0086472697, 'maximum': 0.022356775}, {'minimum': -2.3031572, 'first quartile': -1.9131213, 'median': -1.2092959, 'third quartile': -0.42748318, 'maximum': 0.0067243153})),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(five_number_summary, made_by(table, rng, 14, 4), 'five_number_summary(...)', 'Use every value, even negative or outlying ones, and do not round.')
        call(five_number_summary, made_by(table, rng, 3, 3), 'five_number_summary(...)', 'Use every value, even negative or outlying ones, and do not round.')
        call(five_number_summary, made_by(whole_numbers, rng, 8, 3), 'five_number_summary(...)', 'Use every value, even negative or outlying ones, and do not round.')


@test_case(points=None, hidden=True, failure_message='A 2-D array may have a single row or a single column.')
def test_hidden_2(five_number_summary):
    with Answers(
        values=[
            ({'minimum': 33.0, 'first quartile': 33.0, 'median': 33.0, 'third quartile': 33.0, 'maximum': 33.0}, {'minimum': -24.0, 'first quartile': -24.0, 'median': -24.0, 'third quartile': -24.0, 'maximum': -24.0}),
            ({'minimum': -40.0, 'first quartile': -30.5, 'median': -21.0, 'third quartile': -15.0, 'maximum': -9.0},),
            None,
            None,
        ],
        mistakes=[
            (1, 'That pools all the columns. Summarise each one separately.', ({'minimum': -24.0, 'first quartile': -9.75, 'median': 4.5, 'third quartile': 18.75, 'maximum': 33.0}, {'minimum': -24.0, 'first quartile': -9.75, 'median': 4.5, 'third quartile': 18.75, 'maximum': 33.0})),
            (1, 'Summarise each column separately, not the whole array.', ({'minimum': -24.0, 'first quartile': -9.75, 'median': 4.5, 'third quartile': 18.75, 'maximum': 33.0},)),
            (1, 'Summarise each column separately, not each row.', ({'minimum': -24.0, 'first quartile': -9.75, 'median': 4.5, 'third quartile': 18.75, 'maximum': 33.0},)),
            (2, 'np.percentile takes percentages, not shares.', ({'minimum': -40.0, 'first quartile': -39.905, 'median': -21.0, 'third quartile': -39.715, 'maximum': -9.0},)),
            (2, 'Take the median, not the mean.', ({'minimum': -40.0, 'first quartile': -30.5, 'median': -23.333333, 'third quartile': -15.0, 'maximum': -9.0},)),
            (2, 'Put even one dict in a list.', {'minimum': -40.0, 'first quartile': -30.5, 'median': -21.0, 'third quartile': -15.0, 'maximum': -9.0}),
            (2, 'A 2-D array may have a single row or a single column.', None),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(2)
        call(five_number_summary, made_by(whole_numbers, rng, 1, 2), 'five_number_summary(...)', 'A 2-D array may have a single row or a single column.')
        call(five_number_summary, made_by(whole_numbers, rng, 3, 1), 'five_number_summary(...)', 'A 2-D array may have a single row or a single column.')
        call(five_number_summary, made_by(whole_numbers, rng, 2), 'five_number_summary(...)', 'Return None for fewer than two dimensions, and also for more.')
        call(five_number_summary, made_by(whole_numbers, rng, 2, 3, 2), 'five_number_summary(...)', 'Return None for fewer than two dimensions, and also for more.')


def test_shown_1(five_number_summary):
    with Answers(
        values=[
            None,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([-48, -3])], 'five_number_summary([-48, -3])', 'A 2-D array may have a single row or a single column.')


def test_shown_2(five_number_summary):
    with Answers(
        values=[
            None,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([32, -35])], 'five_number_summary([32, -35])', 'A 2-D array may have a single row or a single column.')


def test_shown_3(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -21.0, 'first quartile': -21.0, 'median': -21.0, 'third quartile': -21.0, 'maximum': -21.0}, {'minimum': 39.0, 'first quartile': 39.0, 'median': 39.0, 'third quartile': 39.0, 'maximum': 39.0}),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[-21, 39]])], 'five_number_summary([[-21, 39]])', 'A 2-D array may have a single row or a single column.')


def test_shown_4(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -30.0, 'first quartile': -30.0, 'median': -30.0, 'third quartile': -30.0, 'maximum': -30.0}, {'minimum': -47.0, 'first quartile': -47.0, 'median': -47.0, 'third quartile': -47.0, 'maximum': -47.0}),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[-30, -47]])], 'five_number_summary([[-30, -47]])', 'A 2-D array may have a single row or a single column.')


def test_shown_5(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -46.0, 'first quartile': -1.5, 'median': 43.0, 'third quartile': 44.5, 'maximum': 46.0},),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[46], [43], [-46]])], 'five_number_summary([[46], [43], [-46]])', 'A 2-D array may have a single row or a single column.')


def test_shown_6(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -37.0, 'first quartile': -28.5, 'median': -20.0, 'third quartile': 7.5, 'maximum': 35.0},),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[-20], [35], [-37]])], 'five_number_summary([[-20], [35], [-37]])', 'A 2-D array may have a single row or a single column.')


def test_shown_7(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -35.0, 'first quartile': -5.0, 'median': 5.5, 'third quartile': 7.75, 'maximum': 13.0}, {'minimum': -50.0, 'first quartile': -11.0, 'median': 6.0, 'third quartile': 13.25, 'maximum': 23.0}, {'minimum': -12.0, 'first quartile': 3.0, 'median': 21.0, 'third quartile': 37.75, 'maximum': 49.0}),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[6, -50, 34], [13, 23, 49], [-35, 2, 8], [5, 10, -12]])], 'five_number_summary([[6, -50, 34], [13, 23, 49], [-35, 2, 8], [5, 10, -12]])', 'Use every value, even negative or outlying ones, and do not round.')


def test_shown_8(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -10.0, 'first quartile': -3.25, 'median': 10.5, 'third quartile': 25.75, 'maximum': 37.0}, {'minimum': -15.0, 'first quartile': -1.5, 'median': 19.0, 'third quartile': 36.0, 'maximum': 39.0}, {'minimum': -40.0, 'first quartile': -34.75, 'median': -19.5, 'third quartile': -0.75, 'maximum': 15.0}),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[-10, -15, 15], [22, 3, -6], [-1, 35, -40], [37, 39, -33]])], 'five_number_summary([[-10, -15, 15], [22, 3, -6], [-1, 35, -40], [37, 39, -33]])', 'Use every value, even negative or outlying ones, and do not round.')


def test_shown_9(five_number_summary):
    with Answers(
        values=[
            None,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[[-19, 23], [-12, 48], [1, 21]], [[36, 21], [22, 48], [-41, 22]]])], 'five_number_summary([[[-19, 23], [-12, 48], [1, 21]], [[36, 21], [22, 48], [-41, 22]]])', 'A 2-D array may have a single row or a single column.')


def test_shown_10(five_number_summary):
    with Answers(
        values=[
            None,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[[-2, -46], [42, 20], [29, -40]], [[-18, -46], [-38, 42], [-31, -20]]])], 'five_number_summary([[[-2, -46], [42, 20], [29, -40]], [[-18, -46], [-38, 42], [-31, -20]]])', 'A 2-D array may have a single row or a single column.')


def test_shown_11(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -80.9, 'first quartile': -61.7, 'median': -42.5, 'third quartile': -11.65, 'maximum': 19.2}, {'minimum': -161.0, 'first quartile': 410.0, 'median': 981.0, 'third quartile': 1105.5, 'maximum': 1230.0}, {'minimum': -0.0123, 'first quartile': -0.00075, 'median': 0.0108, 'third quartile': 0.01665, 'maximum': 0.0225}),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[-42.5, 1230.0, -0.0123], [-80.9, 981.0, 0.0225], [19.2, -161.0, 0.0108]])], 'five_number_summary([[-42.5, 1230.0, -0.0123], [-80.9, 981.0, 0.0225], [19.2, -161.0, 0.0108]])', 'Use every value, even negative or outlying ones, and do not round.')


def test_shown_12(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -22.1, 'first quartile': -17.8, 'median': -13.5, 'third quartile': -12.85, 'maximum': -12.2}, {'minimum': -522.0, 'first quartile': 197.5, 'median': 917.0, 'third quartile': 1258.5, 'maximum': 1600.0}, {'minimum': -0.0395, 'first quartile': -0.02865, 'median': -0.0178, 'third quartile': -0.008458, 'maximum': 0.000884}),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[-22.1, 1600.0, 0.000884], [-12.2, 917.0, -0.0395], [-13.5, -522.0, -0.0178]])], 'five_number_summary([[-22.1, 1600.0, 0.000884], [-12.2, 917.0, -0.0395], [-13.5, -522.0, -0.0178]])', 'Use every value, even negative or outlying ones, and do not round.')


def test_shown_13(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -63.7, 'first quartile': -23.4175, 'median': -7.015, 'third quartile': 0.645, 'maximum': 14.7}, {'minimum': 5.44, 'first quartile': 1373.86, 'median': 1940.0, 'third quartile': 2105.0, 'maximum': 2270.0}, {'minimum': -0.0312, 'first quartile': -0.01605, 'median': -0.00988, 'third quartile': -0.00635925, 'maximum': 0.000843}, {'minimum': -1.01, 'first quartile': -0.93425, 'median': -0.42335, 'third quartile': 0.081975, 'maximum': 0.141}),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[-4.04, 1830.0, 0.000843, 0.0623], [14.7, 5.44, -0.00876, 0.141], [-9.99, 2270.0, -0.011, -1.01], [-63.7, 2050.0, -0.0312, -0.909]])], 'five_number_summary([[-4.04, 1830.0, 0.000843, 0.0623], [14.7, 5.44, -0.00876, 0.141], [-9.99, 2270.0, -0.011, -1.01], [-63.7, 2050.0, -0.0312, -0.909]])', 'Use every value, even negative or outlying ones, and do not round.')


def test_shown_14(five_number_summary):
    with Answers(
        values=[
            ({'minimum': -45.6, 'first quartile': -42.5, 'median': -23.0, 'third quartile': 3.14, 'maximum': 7.27}, {'minimum': 638.0, 'first quartile': 736.0, 'median': 766.0, 'third quartile': 1660.0, 'maximum': 2490.0}, {'minimum': -0.0388, 'first quartile': -0.0212, 'median': -0.0156, 'third quartile': -0.013, 'maximum': -0.00533}, {'minimum': -1.82, 'first quartile': -0.561, 'median': -0.432, 'third quartile': -0.378, 'maximum': -0.0378}),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(five_number_summary, [np.array([[7.27, 736.0, -0.0156, -0.432], [-23.0, 1660.0, -0.013, -0.378], [-45.6, 638.0, -0.00533, -0.0378], [-42.5, 766.0, -0.0212, -0.561], [3.14, 2490.0, -0.0388, -1.82]])], 'five_number_summary([[7.27, 736.0, -0.0156, -0.432], [-23.0, 1660.0, -0.013, -0.378], [-45.6, 638.0, -0.00533, -0.0378], [-42.5, 766.0, -0.0212, -0.561], [3.14, 2490.0, -0.0388, -1.82]])', 'Use every value, even negative or outlying ones, and do not round.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10, test_shown_11, test_shown_12, test_shown_13, test_shown_14]
