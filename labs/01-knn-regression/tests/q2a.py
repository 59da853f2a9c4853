# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q2a"
hidden_cases = 2
points = 3


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary']}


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
