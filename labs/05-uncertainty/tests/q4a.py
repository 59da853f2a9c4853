# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q4a"
hidden_cases = 2
points = 4


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap']}


def labelled_rows(rng, n, d):
    return rng.normal(size=(n, d)), rng.permutation(np.arange(n) % 3 == 0).astype(int)


def follows_the_seed(run):
    first, again, other = (expect.array(run(seed), "The result") for seed in (0, 0, 5))
    hint = "Take all the randomness from a generator made from the parameter `seed`."
    expect.that(np.array_equal(first, again), "The same seed gave two different results.", hint)
    expect.that(not np.array_equal(first, other), "Two seeds gave the same result.", hint)


AS_MANY = "A resample has as many rows as the data."


def resamples(bootstrap):
    def describe(X, y):
        ids = np.asarray(X)[:, 0]
        return np.array([len(ids), len(set(ids)), np.sum(ids % 2 != y), np.sum(2.0**ids)])

    got = bootstrap(describe, np.c_[np.arange(10), np.ones(10)], np.arange(10) % 2, 12, 0)
    results = expect.array(got, "The result")
    same(str(results.shape), "For 12 resamples of a statistic with 4 values, the shape")
    sizes, distinct, mislabelled, fingerprints = results.T
    same(sizes, "The list of resample sizes", AS_MANY)
    expect.that(any(distinct < sizes), "No row was ever drawn twice.", "Draw with replacement.")
    hint = "Use the same row numbers for X and y."
    expect.that(not mislabelled.any(), "Some rows were given another row's label.", hint)
    hint = "Make the generator once, and draw new rows inside the loop."
    expect.that(np.ptp(fingerprints) > 0, "Every resample is the same.", hint)


def seeded_resamples(bootstrap):
    X, y = labelled_rows(np.random.RandomState(4), 20, 2)
    follows_the_seed(lambda seed: bootstrap(lambda X, y: np.mean(X, axis=0), X, y, 3, seed))


@test_case(points=None, hidden=False, failure_message='Return one row for each resample, with all that `statistic` gave.')
def test_resamples(bootstrap):
    with Answers(
        values=[
            '(12, 4)',
            [10.0, 10.0, 10.0, 10.0, 10.0, 10.0, 10.0, 10.0, 10.0, 10.0, 10.0, 10.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        resamples(bootstrap)


@test_case(points=None, hidden=False, failure_message='Return one row for each resample, with all that `statistic` gave.')
def test_seeded_resamples(bootstrap):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        seeded_resamples(bootstrap)
