# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q7a"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior'], 'q5b': ['metropolis'], 'q5c': ['r_hat'], 'q5e': ['posterior_predictive'], 'q7a': ['find_subgroups']}


def clusters(seed, centres, sizes):
    rows = np.repeat(centres, sizes, axis=0)
    return rows + np.random.RandomState(seed).normal(size=rows.shape)


def centres_of(mixture):
    reason = f"find_subgroups should return a fitted mixture, not {expect.show(mixture)}."
    hint = "Return the fitted mixture itself, not its size or its score."
    expect.that(hasattr(mixture, "means_"), reason, hint)
    return mixture.means_


def two_clear_clusters(find_subgroups):
    mixture = find_subgroups(clusters(4, [[0, 0], [9, 9]], 20), 3, 0)
    same(len(centres_of(mixture)), "For two clear clusters, the number of subgroups")


@test_case(points=None, hidden=False, failure_message='Try every size from 1 to `max_groups`, both included, on the given X.')
def test_two_clear_clusters(find_subgroups):
    with Answers(
        values=[
            2,
        ],
        mistakes=[
            (1, 'A lower BIC is better.', 1),
            (1, 'That is the largest tried. Choose by BIC, which charges for parameters.', 3),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        two_clear_clusters(find_subgroups)
