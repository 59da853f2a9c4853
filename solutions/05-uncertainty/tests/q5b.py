# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from functools import partial
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q5b"
points = 6


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior'], 'q5b': ['metropolis']}


def follows_the_seed(run):
    first, again, other = (expect.array(run(seed), "The result") for seed in (0, 0, 5))
    hint = "Take all the randomness from a generator made from the parameter `seed`."
    expect.that(np.array_equal(first, again), "The same seed gave two different results.", hint)
    expect.that(not np.array_equal(first, other), "Two seeds gave the same result.", hint)


def chain_of(metropolis, log_density, start, proposal_cov, n_steps, seed):
    got = metropolis(log_density, np.asarray(start), proposal_cov.copy(), n_steps, seed)
    chain = expect.array(got, "The chain")
    hint = "Record one row for every step, whether it was accepted or not."
    expect.equal(chain.shape, (n_steps, len(start)), "The shape of the chain", hint=hint)
    return chain


def settles_on_a_normal(metropolis, mean, cov, start, n_steps, constant):
    precision, sd = np.linalg.inv(cov), np.sqrt(np.diag(cov))

    def log_density(theta):
        away = np.subtract(theta, mean)
        return constant - away.dot(precision).dot(away) / 2

    chain = chain_of(metropolis, log_density, start, 2.25 * cov, n_steps, 2)[200:]
    moved = np.diff(chain, axis=0).any(axis=1).mean()
    reason = f"On a Normal density, the chain moves at {moved:.0%} of its steps."
    hint = "Compare log u with the difference of the log densities. After a rejection, record the current point again."
    expect.that(0.05 < moved < 0.95, reason, hint)
    hint = "Check the acceptance test, and keep the current log density up to date after a move."
    what = f"of the chain on a Normal density with means {mean}, roughly,"
    expect.close(chain.mean(axis=0), mean, f"The mean {what}", hint=hint, atol=0.3 * sd)
    expect.close(chain.std(axis=0), sd, f"The standard deviation {what}", hint=hint, rtol=0.2)


def start_and_seed(metropolis):
    start, cov = np.ones(4), np.eye(4) / 4
    run = partial(chain_of, metropolis, lambda theta: -np.dot(theta, theta), start, cov, 60)
    run(seed=0)
    same(start, "After the call, start", "Leave `start` unchanged: `+=` changes an array in place.")
    follows_the_seed(run)


def proposals(metropolis):
    # A flat density accepts every proposal, so the chain's steps are the proposals themselves.
    start, cov = [500.0, -500.0], np.array([[9, 2.4], [2.4, 1]])
    chain = chain_of(metropolis, lambda theta: -1.0, start, cov, 2000, 1)
    steps = np.diff(chain, axis=0)
    hint = "Begin at `start`, and centre each proposal on the current point."
    expect.close(chain[0], start, "The first row, roughly,", hint=hint, atol=20)
    expect.that(chain[-1].any(), "The last row is all zeros.", "Fill every row of the chain.")
    expect.close(steps.mean(axis=0), np.zeros(2), "The mean step, roughly,", hint=hint, atol=0.4)
    found = np.cov(steps.T)
    mistakes = {
        "The chain never moves. Check the acceptance test, and that a move is kept.": 0 * cov,
        "Centre each proposal on the current point, and use `proposal_cov` unscaled.": 2 * cov,
        "`proposal_cov` holds variances and covariances, not standard deviations.": cov @ cov,
    }
    hint = "Each step should be Normal, with covariance `proposal_cov`."
    if abs(found[0, 1]) < 0.4:
        hint = "Use the whole of `proposal_cov`, not just its diagonal."
    what = "On a flat density, the covariance of the steps, roughly,"
    expect.close(found, cov, what, hint=hint, mistakes=mistakes, rtol=0.2)


def round_target(metropolis):
    # The constant makes the density itself round to 0.
    settles_on_a_normal(metropolis, [3, -1], 4 * np.eye(2), [-4.0, 6.0], 3000, constant=-2000)


def acceptance_rule(metropolis):
    # Wide proposals land on a high or a low stripe with equal chance, so the share is known.
    drop, cov = 1.5, 25 * np.eye(2)
    chain = chain_of(metropolis, lambda at: 7 - drop * (at[0] % 1 < 0.5), [0, 0], cov, 2500, 3)
    hint = "Store the chain as floats, even when `start` holds integers."
    expect.that(np.any(chain % 1) or not chain.any(), "The chain holds only integers.", hint)
    is_low, moved = chain[:, 0] % 1 < 0.5, np.diff(chain, axis=0).any(axis=1)
    hint = "A move that is not downhill must always be accepted."
    expect.that(moved[is_low[:-1]].all(), "A level or uphill move was rejected.", hint)
    hint = "A move downhill must be accepted with probability p(proposal) / p(current)."
    expect.close(is_low.mean(), 1 / (1 + np.exp(drop)), "The time low", hint=hint, atol=0.055)


def narrow_correlated_target(metropolis):
    cov = np.array([[0.04, 0.012, -0.015], [0.012, 0.08, 0.022], [-0.015, 0.022, 0.027]])
    settles_on_a_normal(metropolis, [0, 2.9, 1.2], cov, [0.5, 2.2, 1.5], 4000, constant=-100)


@test_case(points=None, hidden=False, failure_message=None)
def test_start_and_seed(metropolis):
    with Answers(
        values=[
            [1.0, 1.0, 1.0, 1.0],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        start_and_seed(metropolis)


@test_case(points=None, hidden=False, failure_message=None)
def test_proposals(metropolis):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        proposals(metropolis)


@test_case(points=None, hidden=False, failure_message=None)
def test_round_target(metropolis):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        round_target(metropolis)


@test_case(points=None, hidden=True, failure_message=None)
def test_acceptance_rule(metropolis):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        acceptance_rule(metropolis)


@test_case(points=None, hidden=True, failure_message=None)
def test_narrow_correlated_target(metropolis):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        narrow_correlated_target(metropolis)
