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


def the_largest_size_is_best(find_subgroups):
    # On the first rows, two subgroups score worse than one, and three score best.
    dip = clusters(0, [[-8], [0], [8]], [6, 24, 6])
    three = clusters(2, [[0, 0], [9, 0], [0, 9]], 15)
    for X, max_groups, seed in [(dip, 3, 1), (three, 2, 7), (three, 1, 3)]:
        mixture = find_subgroups(X, max_groups, seed)
        expect.equal(np.shape(centres_of(mixture)), (max_groups, X.shape[1]), "The centres' shape")
        same(str(mixture.random_state), "The seed", "Pass `seed` to `fit_mixture`.")
        hint = "Use `fit_mixture`: a mixture with the default tolerance stops too soon."
        same(mixture.tol, "The tolerance", hint, better="lower")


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


@test_case(points=None, hidden=True, failure_message='Try every size from 1 to `max_groups`, both included, on the given X.')
def test_the_largest_size_is_best(find_subgroups):
    with Answers(
        values=[
            '1',
            1e-05,
            '7',
            1e-05,
            '3',
            1e-05,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        the_largest_size_is_best(find_subgroups)
