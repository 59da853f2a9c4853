# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q2b"
points = 3


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent']}


def labelled_rows(rng, n, d):
    X = np.column_stack([np.ones(n), rng.normal(size=(n, d - 1))])
    return rng.normal(size=d), X, np.arange(n) % 2


def grad_is_theta(theta, X, Y):
    return np.array(theta)


def grad_is_the_row(theta, X, Y):
    return np.mean(X, axis=0)


def tanh_grad(theta, X, Y):
    return X.T @ (np.tanh(X @ theta) - Y) / len(Y)


def descent(rng, n, d, *settings):
    return tanh_grad, *labelled_rows(rng, n, d), *settings


KEEP_THETA = "Leave the caller's theta unchanged: `-=`, or assigning into it, overwrites it."


EVERY_ARGUMENT = "Use the grad, start, rows, rate and number of steps that are passed in."


def start_is_kept(batch_descent):
    start = np.array([1.0, -2.0])
    theta = start.copy()
    path = batch_descent(grad_is_the_row, theta, np.ones((2, 2)), np.array([0, 1]), 0.5, 3)
    same(expect.array(path, "The path", shape=(4, 2))[-1], "The end", EVERY_ARGUMENT)
    expect.close(theta, start, "theta", hint=KEEP_THETA)


@test_case(points=None, hidden=False, failure_message='Call the `grad` that is passed in, and scale its result by the rate.')
def test_example(batch_descent):
    with Answers(
        values=[
            [[16.0, 32.0], [12.0, 24.0], [9.0, 18.0]],
        ],
        mistakes=[
            (1, 'That climbs. Step against the gradient.', [[16.0, 32.0], [20.0, 40.0], [25.0, 50.0]]),
            (1, 'The path should begin with the start.', [[12.0, 24.0], [9.0, 18.0]]),
            (1, 'Start from the theta that is passed in.', [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]),
            (1, 'The path is one step short.', [[16.0, 32.0], [12.0, 24.0]]),
            (1, 'Return the whole path, not only its end.', [9.0, 18.0]),
            (1, 'Work out the gradient again after every step.', [[16.0, 32.0], [12.0, 24.0], [8.0, 16.0]]),
            (1, 'Call the `grad` that is passed in, not `gradient`.', [[16.0, 32.0], [15.875, 31.75], [15.75, 31.5]]),
            (1, '`-=` changes one array in place, so the path holds it several times. Make a new one at each step.', [[9.0, 18.0], [9.0, 18.0], [9.0, 18.0]]),
            (1, '`-=` changes one array in place, so the path holds it several times. Make a new one at each step.', [[16.0, 32.0], [9.0, 18.0], [9.0, 18.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(batch_descent, [grad_is_theta, np.array([16.0, 32.0]), np.array([[1.0, 2.0], [1.0, 3.0]]), np.array([0, 1]), 0.25, 2], 'batch_descent(grad_is_theta, [16.0, 32.0], [[1.0, 2.0], [1.0, 3.0]], [0, 1], 0.25, 2)', 'Call the `grad` that is passed in, and scale its result by the rate.')


@test_case(points=None, hidden=True, failure_message='Use the grad, start, rows, rate and number of steps that are passed in.')
def test_hidden(batch_descent):
    with Answers(
        values=[
            [[-0.73645409, -0.16290995, -0.48211931], [-0.38550844, -0.12372901, -0.39649919], [-0.10174972, -0.10006284, -0.32342853], [0.10636571, -0.093943529, -0.27348862], [0.25134439, -0.10227652, -0.24592562], [0.35281646, -0.12013818, -0.23420951], [0.42609925, -0.1436953, -0.23247662], [0.48104942, -0.17049986, -0.2368348]],
            [[0.59884621], [0.3959515], [0.35280524], [0.34727755], [0.34665195], [0.3465823], [0.34657456], [0.3465737], [0.3465736], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359], [0.34657359]],
            [[0.0081421805, -0.27560291], [0.016219427, -0.27725972]],
        ],
        mistakes=[
            (1, 'That climbs. Step against the gradient.', [[-0.73645409, -0.16290995, -0.48211931], [-1.0873997, -0.20209089, -0.56773944], [-1.4796756, -0.25071577, -0.6538271], [-1.8985807, -0.30565603, -0.73377586], [-2.3328933, -0.36444052, -0.80635875], [-2.7753879, -0.42535793, -0.87344795], [-3.2219215, -0.48736086, -0.93728937], [-3.6703502, -0.54988395, -0.999434]]),
            (1, 'The path should begin with the start.', [[-0.38550844, -0.12372901, -0.39649919], [-0.10174972, -0.10006284, -0.32342853], [0.10636571, -0.093943529, -0.27348862], [0.25134439, -0.10227652, -0.24592562], [0.35281646, -0.12013818, -0.23420951], [0.42609925, -0.1436953, -0.23247662], [0.48104942, -0.17049986, -0.2368348]]),
            (1, 'Start from the theta that is passed in.', [[0.0, 0.0, 0.0], [0.15, -0.0089046959, -0.008766307], [0.2565574, -0.027839089, -0.02641355], [0.33486699, -0.052764823, -0.048413597], [0.39457529, -0.081161, -0.072223853], [0.44173004, -0.11146662, -0.096450041], [0.48020349, -0.14269279, -0.12032435], [0.51253957, -0.17419848, -0.14342782]]),
            (1, 'The path is one step short.', [[-0.73645409, -0.16290995, -0.48211931], [-0.38550844, -0.12372901, -0.39649919], [-0.10174972, -0.10006284, -0.32342853], [0.10636571, -0.093943529, -0.27348862], [0.25134439, -0.10227652, -0.24592562], [0.35281646, -0.12013818, -0.23420951], [0.42609925, -0.1436953, -0.23247662]]),
            (1, 'Return the whole path, not only its end.', [0.48104942, -0.17049986, -0.2368348]),
            (1, 'Work out the gradient again after every step.', [[-0.73645409, -0.16290995, -0.48211931], [-0.38550844, -0.12372901, -0.39649919], [-0.034562791, -0.084548064, -0.31087906], [0.31638286, -0.045367121, -0.22525893], [0.6673285, -0.0061861792, -0.13963881], [1.0182742, 0.032994763, -0.05401868], [1.3692198, 0.072175705, 0.031601446], [1.7201654, 0.11135665, 0.11722157]]),
            (1, 'Call the `grad` that is passed in, not `gradient`.', [[-0.73645409, -0.16290995, -0.48211931], [-0.67522627, -0.19266371, -0.49579855], [-0.61719705, -0.22287167, -0.50960946], [-0.56221312, -0.25348074, -0.52353919], [-0.51011889, -0.28443934, -0.53757369], [-0.46075868, -0.31569784, -0.55169808], [-0.41397859, -0.34720893, -0.56589689], [-0.36962791, -0.3789278, -0.5801543]]),
            (1, '`-=` changes one array in place, so the path holds it several times. Make a new one at each step.', [[0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348]]),
            (1, '`-=` changes one array in place, so the path holds it several times. Make a new one at each step.', [[-0.73645409, -0.16290995, -0.48211931], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348], [0.48104942, -0.17049986, -0.2368348]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(batch_descent, made_by(descent, rng, 6, 3, 0.3, 7), 'batch_descent(...)', 'Use the grad, start, rows, rate and number of steps that are passed in.')
        call(batch_descent, made_by(descent, rng, 3, 1, 1.0, 150), 'batch_descent(...)', 'Use the grad, start, rows, rate and number of steps that are passed in.')
        call(batch_descent, made_by(descent, rng, 4, 2, 0.02, 1), 'batch_descent(...)', 'Use the grad, start, rows, rate and number of steps that are passed in.')


@test_case(points=None, hidden=True, failure_message='Use the grad, start, rows, rate and number of steps that are passed in.')
def test_start_is_kept(batch_descent):
    with Answers(
        values=[
            [-0.5, -3.5],
        ],
        mistakes=[
            (1, 'That climbs. Step against the gradient.', [2.5, -0.5]),
            (1, 'Start from the theta that is passed in.', [-1.5, -1.5]),
            (1, 'Call the `grad` that is passed in, not `gradient`.', [1.2783584, -1.7216416]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        start_is_kept(batch_descent)
