# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q1a"
points = 2


labkit_answers = {'q1a': ['bernoulli_likelihood']}


def coin_and_flips(rng, heads, tails):
    return rng.uniform(0.1, 0.9), rng.permutation([1] * heads + [0] * tails)


@test_case(points=None, hidden=False, failure_message='Multiply together one probability for each flip passed in.')
def test_example(bernoulli_likelihood):
    with Answers(
        values=[
            0.032,
        ],
        mistakes=[
            (1, 'Heads and tails are swapped: p is the chance of a 1.', 0.128),
            (1, 'That counts every order of the flips. Only this order was asked for.', 0.096),
            (1, 'Multiply the probabilities of the flips; do not add them.', 1.2),
            (1, 'That is the log of the likelihood.', -3.4420194),
            (1, 'The tails have a probability too.', 0.04),
            (1, "Count the flips that are passed in, not the lesson's.", 0.0004194304),
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.2, np.array([1, 0, 1])], 'bernoulli_likelihood(0.2, [1, 0, 1])', 'Multiply together one probability for each flip passed in.')


@test_case(points=None, hidden=True, failure_message='Use the p and the flips passed in, which may be all heads or all tails. Do not round.')
def test_hidden(bernoulli_likelihood):
    with Answers(
        values=[
            0.0018424015,
            0.76216208,
            0.1075298,
            5.8388618e-10,
        ],
        mistakes=[
            (1, 'Heads and tails are swapped: p is the chance of a 1.', 0.0020638455),
            (1, 'That counts every order of the flips. Only this order was asked for.', 0.15476172),
            (1, 'Multiply the probabilities of the flips; do not add them.', 4.4716281),
            (1, 'That is the log of the likelihood.', -6.2966854),
            (1, 'The tails have a probability too.', 0.13222798),
            (1, "Count the flips that are passed in, not the lesson's.", 0.00093862488),
        ],
        rtol=1e-06,
        atol=0,
    ):
        rng = np.random.default_rng(1)
        call(bernoulli_likelihood, made_by(coin_and_flips, rng, 3, 6), 'bernoulli_likelihood(...)', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')
        call(bernoulli_likelihood, made_by(coin_and_flips, rng, 1, 0), 'bernoulli_likelihood(...)', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')
        call(bernoulli_likelihood, made_by(coin_and_flips, rng, 0, 4), 'bernoulli_likelihood(...)', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')
        call(bernoulli_likelihood, made_by(coin_and_flips, rng, 19, 12), 'bernoulli_likelihood(...)', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')


def test_shown_1(bernoulli_likelihood):
    with Answers(
        values=[
            0.45,
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.45, np.array([1])], 'bernoulli_likelihood(0.45, [1])', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')


def test_shown_2(bernoulli_likelihood):
    with Answers(
        values=[
            0.672,
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.672, np.array([1])], 'bernoulli_likelihood(0.672, [1])', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')


def test_shown_3(bernoulli_likelihood):
    with Answers(
        values=[
            0.00036267394,
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.862, np.array([0, 0, 0, 0])], 'bernoulli_likelihood(0.862, [0, 0, 0, 0])', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')


def test_shown_4(bernoulli_likelihood):
    with Answers(
        values=[
            0.01229637,
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.667, np.array([0, 0, 0, 0])], 'bernoulli_likelihood(0.667, [0, 0, 0, 0])', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')


def test_shown_5(bernoulli_likelihood):
    with Answers(
        values=[
            0.0031880193,
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.365, np.array([0, 1, 0, 1, 0, 0, 0, 1, 0])], 'bernoulli_likelihood(0.365, [0, 1, 0, 1, 0, 0, 0, 1, 0])', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')


def test_shown_6(bernoulli_likelihood):
    with Answers(
        values=[
            0.0010929392,
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.269, np.array([0, 0, 1, 0, 0, 1, 1, 1, 0])], 'bernoulli_likelihood(0.269, [0, 0, 1, 0, 0, 1, 1, 1, 0])', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')


def test_shown_7(bernoulli_likelihood):
    with Answers(
        values=[
            1.7660268e-06,
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.883, np.array([1, 1, 0, 0, 0, 1, 0, 0, 0])], 'bernoulli_likelihood(0.883, [1, 1, 0, 0, 0, 1, 0, 0, 0])', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')


def test_shown_8(bernoulli_likelihood):
    with Answers(
        values=[
            0.00022613327,
        ],
        rtol=1e-06,
        atol=0,
    ):
        call(bernoulli_likelihood, [0.841, np.array([0, 1, 1, 1, 0, 1, 0, 0, 1, 1])], 'bernoulli_likelihood(0.841, [0, 1, 1, 1, 0, 1, 0, 0, 1, 1])', 'Use the p and the flips passed in, which may be all heads or all tails. Do not round.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8]
