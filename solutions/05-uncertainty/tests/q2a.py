# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same


OK_FORMAT = False

name = "q2a"
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model']}


def labelled_rows(rng, n, d):
    return rng.normal(size=(n, d)), rng.permutation(np.arange(n) % 3 == 0).astype(int)


UNPENALISED = "Fit the unpenalised model, with its intercept, to the parameters X and y."


def fitted_theta(model, hint=UNPENALISED):
    reason = f"The result should be a fitted model, but it is {expect.show(model)}."
    advice = "Call the model's `fit` method, and return the model itself."
    expect.that(hasattr(model, "coef_"), reason, advice)
    same(np.append(model.intercept_, model.coef_), "theta, the intercept and each slope,", hint)


def each_call_gives_a_new_model(fit_model):
    X, y = labelled_rows(np.random.default_rng(2), 20, 3)
    first, second = fit_model(X, y), fit_model(X, 1 - y)
    fitted_theta(second, "Fit the unpenalised model to all of X and y, unweighted.")
    fitted_theta(first, "Make a new model in each call.")


@test_case(points=None, hidden=False, failure_message='Fit the unpenalised model, with its intercept, to the parameters X and y.')
def test_example(fit_model):
    with Answers(
        values=[
            [-1.098, 2.197],
        ],
        mistakes=[
            (1, 'A penalty has shrunk the slopes. Switch it off.', [-0.334, 0.669]),
        ],
        rtol=1e-06,
        atol=0.02,
    ):
        call(fit_model, [np.array([[0.0], [0.0], [0.0], [0.0], [1.0], [1.0], [1.0], [1.0]]), np.array([0, 0, 0, 1, 0, 1, 1, 1])], 'fit_model([[0.0], [0.0], [0.0], [0.0], [1.0], [1.0], [1.0], [1.0]], [0, 0, 0, 1, 0, 1, 1, 1])', 'Fit the unpenalised model, with its intercept, to the parameters X and y.', check=fitted_theta)


@test_case(points=None, hidden=True, failure_message='Fit the unpenalised model, with its intercept, to the parameters X and y.')
def test_each_call_gives_a_new_model(fit_model):
    with Answers(
        values=[
            [0.738, 0.116, 0.176, -0.215],
            [-0.738, -0.116, -0.176, 0.215],
        ],
        mistakes=[
            (1, 'A penalty has shrunk the slopes. Switch it off.', [0.707, 0.079, 0.104, -0.158]),
        ],
        rtol=1e-06,
        atol=0.02,
    ):
        each_call_gives_a_new_model(fit_model)
