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
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model']}


UNPENALISED = "Fit the unpenalised model, with its intercept, to the parameters X and y."


def fitted_theta(model, hint=UNPENALISED):
    reason = f"The result should be a fitted model, but it is {expect.show(model)}."
    advice = "Call the model's `fit` method, and return the model itself."
    expect.that(hasattr(model, "coef_"), reason, advice)
    same(np.append(model.intercept_, model.coef_), "theta, the intercept and each slope,", hint)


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
