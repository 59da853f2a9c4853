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
points = 2


labkit_answers = {'q1a': ['plot_joint'], 'q1b': ['plot_marginal'], 'q2a': ['fit_model'], 'q2b': ['odds_ratios'], 'q3a': ['accuracy'], 'q3b': ['baseline_accuracy'], 'q3c': ['plot_calibration'], 'q4a': ['bootstrap'], 'q4b': ['summarise'], 'q5a': ['log_posterior'], 'q5b': ['metropolis'], 'q5c': ['r_hat'], 'q5e': ['posterior_predictive'], 'q7a': ['find_subgroups'], 'q7b': ['fit_by_group'], 'q7c': ['predict_by_group']}


def model_with(intercept, *slopes):
    model = unpenalised_logistic_regression()
    model.classes_, model.n_features_in_ = np.array([0, 1]), len(slopes)
    model.intercept_, model.coef_ = np.array([intercept]), np.array([slopes])
    return model


def models_and_rows(rng, groups):
    models = [model_with(*theta) for theta in rng.normal(size=(5, 3))]
    return models, rng.integers(-2, 3, (len(groups), 2)), np.array(groups)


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


@test_case(points=None, hidden=True, failure_message="Give every row a float from its own subgroup's model. X may hold integers, and a subgroup may have one row or none: `predict_proba` refuses an empty array.")
def test_hidden(predict_by_group):
    with Answers(
        values=[
            [0.39876006, 0.79050073, 0.24636921, 0.358897, 0.43718845, 0.27543596, 0.11266919],
            [0.096341058],
        ],
        mistakes=[
            (1, 'Keep the rows in the order of X, not sorted by subgroup.', [0.79050073, 0.27543596, 0.24636921, 0.11266919, 0.43718845, 0.39876006, 0.358897]),
            (1, 'That is the probability of class 0.', [0.60123994, 0.20949927, 0.75363079, 0.641103, 0.56281155, 0.72456404, 0.88733081]),
            (1, 'Return probabilities, not predicted classes.', [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
            (1, 'Integers cannot hold probabilities. Use an array of floats.', [0, 0, 0, 0, 0, 0, 0]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(predict_by_group, made_by(models_and_rows, rng, [4, 0, 2, 4, 3, 0, 2]), 'predict_by_group(...)', "Give every row a float from its own subgroup's model. X may hold integers, and a subgroup may have one row or none: `predict_proba` refuses an empty array.")
        call(predict_by_group, made_by(models_and_rows, rng, [1]), 'predict_by_group(...)', "Give every row a float from its own subgroup's model. X may hold integers, and a subgroup may have one row or none: `predict_proba` refuses an empty array.")
