# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, reports, same


OK_FORMAT = False

name = "q4"
hidden_cases = 5
points = 20


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split'], 'q4': ['LogisticRegressor', 'bce']}


def flat(value):
    return expect.array(value, "The model's output").ravel()


def params_of(model):
    return expect.array(getattr(model, "params", None), "params").ravel()


def same_outputs(LogisticRegressor, params, rows, *n_features):
    model, x = LogisticRegressor(*n_features), np.array(rows)
    same(params_of(model), "A new model's params", "There are n_features + 1 of them, all zero.")
    model.params = np.reshape(params, np.shape(model.params))
    setting = f"With params {params} and x = {rows},"
    same(flat(model(x, True)), f"{setting} model(x, True)", "Return each row's linear output.")
    same(flat(model(x)), f"{setting} model(x)", "Return one probability for each row.")
    same(flat(model.predict(x)), f"{setting} predict(x)", "Compare each probability with 0.5.")


def fitted(LogisticRegressor, rows, labels, *settings, valid=None):
    x, y = np.array(rows), np.array(labels)
    model = LogisticRegressor(x.shape[1])
    model.fit(x, y, *(valid or (x[:2].copy(), y[:2].copy())), *settings)
    return params_of(model)


def new_model_and_its_outputs(LogisticRegressor):
    same_outputs(LogisticRegressor, [-1.0, 2.0, 0.5], [[1.0, 2.0], [0.0, -2.0], [0.5, 0.4]])


def fit_three_rows(LogisticRegressor):
    x, y = [[2.0, -1.0], [-1.0, 0.5], [1.0, 2.0]], [1, 0, 0]
    what = f"After 2 epochs at lr 0.5 on x = {x}, y = {y}, params"
    hint = "Get bce right first. Then take the rows in order, and undo each nudge."
    same(fitted(LogisticRegressor, x, y, 2, 0.5), what, hint, atol=0.01)


@test_case(points=2, hidden=False, failure_message='bce must follow the formula for any rows, and not round.')
def test_example(bce):
    with Answers(
        values=[
            0.36698,
        ],
        mistakes=[
            (1, 'That is the sum over the rows; the mean was asked for.', 0.734),
            (1, 'A loss is never negative. Check the sign in front.', -0.36698),
            (1, "That is each row's loss. Return their mean.", [0.22314, 0.5108]),
            (1, 'Use the natural logarithm, np.log.', 0.15938),
            (1, 'Use the natural logarithm, not base 2.', 0.5294),
            (1, 'The rows whose label is 0 have a loss too.', 0.11157),
        ],
        rtol=0.002,
        atol=0.0001,
    ):
        call(bce, [np.array([1, 0]), np.array([0.8, 0.4])], 'bce([1, 0], [0.8, 0.4])', 'bce must follow the formula for any rows, and not round.')


@test_case(points=2, hidden=False, failure_message=None)
def test_new_model_and_its_outputs(LogisticRegressor):
    with Answers(
        values=[
            [0.0, 0.0, 0.0],
            [2.0, -2.0, 0.2],
            [0.8808, 0.1192, 0.54983],
            [1.0, 0.0, 1.0],
        ],
        mistakes=[
            (2, 'With logits=True, leave out the logistic function.', [0.8808, 0.1192, 0.54983]),
            (3, 'Those are the logits. By default, return probabilities.', [2.0, -2.0, 0.2]),
            (2, 'The intercept is the first parameter, not the last.', [3.5, -3.5, 0.8]),
            (2, 'Add the intercept.', [3.0, -1.0, 1.2]),
            (3, 'Check the sign of z in the logistic function.', [0.1192, 0.8808, 0.45017]),
            (4, 'Those are probabilities. Turn them into labels.', [0.8808, 0.1192, 0.54983]),
            (4, 'Compare the probability with 0.5, not the logit.', [1.0, 0.0, 0.0]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        new_model_and_its_outputs(LogisticRegressor)


@test_case(points=3, hidden=False, failure_message=None)
def test_fit_three_rows(LogisticRegressor):
    with Answers(
        values=[
            [-0.326, 0.647, -1.188],
        ],
        mistakes=[
            (1, 'A loss is never negative. Check the sign in front.', [0.732, -1.406, 2.382]),
            (1, 'Use the natural logarithm, np.log.', [-0.179, 0.355, -0.636]),
            (1, 'Use the natural logarithm, not base 2.', [-0.399, 0.803, -1.523]),
            (1, 'The rows whose label is 0 have a loss too.', [0.341, 0.682, -0.341]),
            (1, 'Those are the logits. By default, return probabilities.', [nan, nan, nan]),
            (1, 'The intercept is the first parameter, not the last.', [0.647, -1.188, -0.326]),
            (1, 'Add the intercept.', [0.0, 0.6, -1.203]),
            (1, 'Check the sign of z in the logistic function.', [0.326, -0.647, 1.188]),
            (1, 'That is one step an epoch. Take a step for each row.', [-0.152, 0.293, -0.512]),
            (1, 'Each step must use the loss of one row, not of all.', [-0.338, 0.601, -1.034]),
            (1, 'That is one epoch too few.', [-0.209, 0.448, -0.863]),
            (1, 'That is one epoch too many.', [-0.41, 0.776, -1.391]),
            (1, 'params hardly moved. Store floats, and divide by (2 * h).', [0.0, 0.0, 0.0]),
            (1, 'The steps go uphill. Subtract lr * slopes.', [0.732, -1.406, 2.382]),
            (1, 'The steps are twice too long. Divide by 2h, not by h.', [-0.466, 0.946, -1.937]),
            (1, 'The steps are half as long as they should be. Nudge h each way.', [-0.2, 0.397, -0.713]),
            (1, 'The intercept never moves. It needs a slope too.', [0.0, 0.6, -1.203]),
            (1, 'The last row is left out.', [-0.024, 0.985, -0.493]),
            (1, 'Only the last row takes a step. Check your indentation.', [-0.341, -0.341, -0.682]),
            (1, 'A loss is not a number. Give bce the label first.', [nan, nan, nan]),
        ],
        alternatives=[
            (1, [-0.383, 0.601, -0.978]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        fit_three_rows(LogisticRegressor)
