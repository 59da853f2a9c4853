# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q7b"
points = 1


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior'], 'q5b': ['metropolis'], 'q5c': ['r_hat'], 'q5e': ['posterior_predictive'], 'q7a': ['find_subgroups'], 'q7b': ['fit_by_group']}


def labelled_rows(rng, n, d):
    return rng.normal(size=(n, d)), rng.permutation(np.arange(n) % 3 == 0).astype(int)


def one_model_each(models):
    hint = "Return a list with one model for each subgroup."
    expect.that(hasattr(models, "__len__"), f"The result is {expect.show(models)}.", hint)
    same(len(models), "the number of models", hint)
    if isinstance(models, dict):
        models = [models.get(group) for group in range(len(models))]
    same(models, "the list of what `fit` returned")


def count_rows(X, y):
    return len(y)


def grouped_rows(rng, n, d, count):
    def fingerprint(X, y):
        return np.sum(np.transpose(X) * np.add(y, 1))

    return fingerprint, *labelled_rows(rng, n, d), rng.permutation(n) % count


@test_case(points=None, hidden=False, failure_message="Call the parameter `fit` on each subgroup's rows and labels, and keep its result.")
def test_example(fit_by_group):
    with Answers(
        values=[
            2,
            [2, 3],
        ],
        mistakes=[
            (2, "Fit each model to its own subgroup's rows only.", [5, 5]),
            (2, 'Item k of the list must belong to subgroup k.', [3, 2]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(fit_by_group, [count_rows, np.array([[0.0, 1.0], [2.0, 3.0], [4.0, 5.0], [6.0, 7.0], [8.0, 9.0]]), np.array([0, 0, 1, 1, 0]), np.array([1, 0, 1, 0, 1])], 'fit_by_group(count_rows, [[0.0, 1.0], [2.0, 3.0], [4.0, 5.0], [6.0, 7.0], [8.0, 9.0]], [0, 0, 1, 1, 0], [1, 0, 1, 0, 1])', "Call the parameter `fit` on each subgroup's rows and labels, and keep its result.", check=one_model_each)


@test_case(points=None, hidden=True, failure_message="Call the parameter `fit` on each subgroup's rows and labels, and keep its result.")
def test_hidden(fit_by_group):
    with Answers(
        values=[
            5,
            [-5.5861709, 1.2226261, 4.9289433, 3.9145402, -14.662763],
            1,
            [-4.458396],
        ],
        mistakes=[
            (2, "Fit each model to its own subgroup's rows only.", [-10.182824, -10.182824, -10.182824, -10.182824, -10.182824]),
            (2, 'Item k of the list must belong to subgroup k.', [3.9145402, 4.9289433, -5.5861709, -14.662763, 1.2226261]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(fit_by_group, made_by(grouped_rows, rng, 30, 3, 5), 'fit_by_group(...)', "Call the parameter `fit` on each subgroup's rows and labels, and keep its result.", check=one_model_each)
        call(fit_by_group, made_by(grouped_rows, rng, 6, 3, 1), 'fit_by_group(...)', "Call the parameter `fit` on each subgroup's rows and labels, and keep its result.", check=one_model_each)
