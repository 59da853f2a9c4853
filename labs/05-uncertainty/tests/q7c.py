# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import colours, drawing, expect, same
from labkit.models import unpenalised_logistic_regression


OK_FORMAT = False

name = "q7c"
hidden_cases = 1
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior'], 'q5b': ['metropolis'], 'q5c': ['r_hat'], 'q5e': ['posterior_predictive'], 'q7a': ['find_subgroups'], 'q7b': ['fit_by_group'], 'q7c': ['predict_by_group']}


def model_with(intercept, *slopes):
    model = unpenalised_logistic_regression()
    model.classes_, model.n_features_in_ = np.array([0, 1]), len(slopes)
    model.intercept_, model.coef_ = np.array([intercept]), np.array([slopes])
    return model


def two_models(predict_by_group):
    models = [model_with(np.log(p / (1 - p)), 0.0) for p in (0.2, 0.6)]
    got = predict_by_group(models, np.zeros((3, 1)), np.array([1, 0, 1]))
    same(got, "For the groups [1, 0, 1], with models that give 0.2 and 0.6, the result")


@test_case(points=None, hidden=False, failure_message="Give each row one probability, from its own subgroup's model.")
def test_two_models(predict_by_group):
    with Answers(
        values=[
            [0.6, 0.2, 0.6],
        ],
        mistakes=[
            (1, 'Keep the rows in the order of X, not sorted by subgroup.', [0.2, 0.6, 0.6]),
            (1, 'That is the probability of class 0.', [0.4, 0.8, 0.4]),
            (1, 'Return probabilities, not predicted classes.', [1.0, 0.0, 1.0]),
            (1, 'Integers cannot hold probabilities. Use an array of floats.', [0, 0, 0]),
        ],
        rtol=1e-06,
        atol=0.01,
    ):
        two_models(predict_by_group)
