# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q7c"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy'], 'q7a': ['roc_rates'], 'q7b': ['plot_roc'], 'q7c': ['area_under']}


@test_case(points=None, hidden=False, failure_message="Add a trapezoid for each pair of neighbours. Check your loop's ends.")
def test_example(area_under):
    with Answers(
        values=[
            0.7,
        ],
        mistakes=[
            (1, "Those are rectangles. Use the mean of each strip's two heights.", 0.48),
            (1, "Those are rectangles. Use the mean of each strip's two heights.", 0.92),
            (1, 'Take the width of each strip from x.', 1.1),
            (1, 'x and y are swapped.', 0.3),
            (1, "A trapezoid's height is the mean of its two sides, not their sum.", 1.4),
            (1, 'The widths are negative. Subtract each x from the next one.', -0.7),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(area_under, [np.array([0.0, 0.2, 1.0]), np.array([0.0, 0.6, 1.0])], 'area_under([0.0, 0.2, 1.0], [0.0, 0.6, 1.0])', "Add a trapezoid for each pair of neighbours. Check your loop's ends.")
