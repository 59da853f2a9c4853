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
