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


def logistic_function(LogisticRegressor):
    same(LogisticRegressor(2).logistic(np.array([-7.0, -0.3, 0, 1.2, 9])), "logistic", atol=1e-6)


def outputs_for_other_shapes(LogisticRegressor):
    same_outputs(LogisticRegressor, [0.3, -0.1], [[2], [4], [-30], [9]], 1)
    same_outputs(LogisticRegressor, [-0.5, 1.0, -2.0, 0.25, 3.0], [[0.2, 0.1, -1.0, 0.5]], 4)
    same_outputs(LogisticRegressor, [0.7, -1.5, 0.4], [[1.5, 0.3], [-0.2, 2.0]], 2)


def fit_other_data(LogisticRegressor):
    x = [[1, -2, 0], [2, 1, -1], [-1, 0, 2], [0, 2, 1], [1, 1, 1]]
    same(fitted(LogisticRegressor, x, [0, 1, 1, 0, 1], 3, 0.8), "params")
    same(fitted(LogisticRegressor, [[-1.5]], [0], 4, 0.3), "params")
    x, y = [[1.0, -0.5], [-0.6, 1.4]], [1, 0]
    same(fitted(LogisticRegressor, x, y), "params", "Keep the question's default epochs and lr.")
    hint = "At a learning rate of 0 nothing should move. Put each parameter back after its nudges."
    same(fitted(LogisticRegressor, x, y, 5, 0.0), "params", hint, atol=1e-9)


def validation_rows_are_only_watched(LogisticRegressor):
    x, valid_x = [[1.0, 0.5], [-1.0, 0.2]], np.array([[0.9, 0.1], [-1.2, 0.3], [0.4, -0.8]])
    one, other = (
        fitted(LogisticRegressor, x, [1, 0], 15, 0.2, valid=(valid_x, np.array(valid_y)))
        for valid_y in ([1, 0, 1], [0, 1, 0])
    )
    expect.that(one.any(), "params is still zero.", "fit must move the parameters.")
    hint = (
        "The result must depend on the training rows alone: not on validation rows, or on chance."
    )
    expect.close(other, one, "params", hint=hint)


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


@test_case(points=3, hidden=True, failure_message='bce must follow the formula for any rows, and not round.')
def test_hidden(bce):
    with Answers(
        values=[
            0.35667,
            2.2769,
            1.4832,
        ],
        mistakes=[
            (2, 'That is the sum over the rows; the mean was asked for.', 6.831),
            (1, 'A loss is never negative. Check the sign in front.', -0.35667),
            (2, "That is each row's loss. Return their mean.", [0.5108, 6.215, 0.10536]),
            (1, 'Use the natural logarithm, np.log.', 0.1549),
            (1, 'Use the natural logarithm, not base 2.', 0.5146),
            (1, 'The rows whose label is 0 have a loss too.', 0.0),
        ],
        rtol=0.002,
        atol=0.0001,
    ):
        call(bce, [np.array([0]), np.array([0.3])], 'bce([0], [0.3])', 'bce must follow the formula for any rows, and not round.')
        call(bce, [np.array([1, 1, 1]), np.array([0.6, 0.002, 0.9])], 'bce([1, 1, 1], [0.6, 0.002, 0.9])', 'bce must follow the formula for any rows, and not round.')
        call(bce, [np.array([0, 1, 0, 0, 1]), np.array([0.997, 0.45, 0.1, 0.5, 0.99])], 'bce([0, 1, 0, 0, 1], [0.997, 0.45, 0.1, 0.5, 0.99])', 'bce must follow the formula for any rows, and not round.')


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


@test_case(points=1, hidden=True, failure_message='logistic(z) applies the formula to each number of an array.')
def test_logistic_function(LogisticRegressor):
    with Answers(
        values=[
            [0.0009111, 0.4255575, 0.5, 0.7685248, 0.9998766],
        ],
        mistakes=[
            (1, 'Check the sign of z in the logistic function.', [0.9990889, 0.5744425, 0.5, 0.2314752, 0.0001234]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        logistic_function(LogisticRegressor)


@test_case(points=3, hidden=True, failure_message='The model must work for any number of rows and of features.')
def test_outputs_for_other_shapes(LogisticRegressor):
    with Answers(
        values=[
            [0.0, 0.0],
            [0.1, -0.1, 3.3, -0.6],
            [0.52498, 0.47502, 0.96443, 0.35434],
            [1.0, 0.0, 1.0, 0.0],
            [0.0, 0.0, 0.0, 0.0, 0.0],
            [0.75],
            [0.67918],
            [1.0],
            [0.0, 0.0, 0.0],
            [-1.43, 1.8],
            [0.1931, 0.85815],
            [0.0, 1.0],
        ],
        mistakes=[
            (2, 'With logits=True, leave out the logistic function.', [0.52498, 0.47502, 0.96443, 0.35434]),
            (3, 'Those are the logits. By default, return probabilities.', [0.1, -0.1, 3.3, -0.6]),
            (2, 'The intercept is the first parameter, not the last.', [0.5, 1.1, -9.1, 2.6]),
            (2, 'Add the intercept.', [-0.2, -0.4, 3.0, -0.9]),
            (3, 'Check the sign of z in the logistic function.', [0.47502, 0.52498, 0.03557, 0.64566]),
            (4, 'Those are probabilities. Turn them into labels.', [0.52498, 0.47502, 0.96443, 0.35434]),
            (4, 'Compare the probability with 0.5, not the logit.', [0.0, 0.0, 1.0, 0.0]),
        ],
        rtol=1e-06,
        atol=0.0001,
    ):
        outputs_for_other_shapes(LogisticRegressor)


@test_case(points=4, hidden=True, failure_message='Step once for each row, in order, for any epochs, lr, number of features and type of array.')
def test_fit_other_data(LogisticRegressor):
    with Answers(
        values=[
            [0.066, 0.632, 0.244, 0.68],
            [-0.426, 0.638],
            [0.038, 0.578, -0.661],
            [0.0, 0.0, 0.0],
        ],
        mistakes=[
            (1, 'A loss is never negative. Check the sign in front.', [-2.966, -3.128, -7.712, -2.046]),
            (1, 'Use the natural logarithm, np.log.', [0.12, 0.318, 0.203, 0.287]),
            (1, 'Use the natural logarithm, not base 2.', [0.057, 0.879, 0.331, 1.09]),
            (1, 'The rows whose label is 0 have a loss too.', [1.543, 0.665, 0.771, 0.984]),
            (1, 'Those are the logits. By default, return probabilities.', [nan, nan, nan, nan]),
            (1, 'The intercept is the first parameter, not the last.', [0.632, 0.244, 0.68, 0.066]),
            (1, 'Add the intercept.', [0.0, 0.599, 0.088, 0.677]),
            (1, 'Check the sign of z in the logistic function.', [-0.066, -0.632, -0.244, -0.68]),
            (1, 'That is one step an epoch. Take a step for each row.', [0.122, 0.168, 0.284, 0.155]),
            (1, 'Each step must use the loss of one row, not of all.', [-0.044, 0.372, 0.33, 0.339]),
            (1, 'That is one epoch too few.', [0.232, 0.551, 0.283, 0.549]),
            (1, 'That is one epoch too many.', [-0.077, 0.735, 0.208, 0.784]),
            (1, 'params hardly moved. Store floats, and divide by (2 * h).', [0.0, 0.0, 0.0, 0.0]),
            (1, 'The steps go uphill. Subtract lr * slopes.', [-2.966, -3.128, -7.712, -2.046]),
            (1, 'The steps are twice too long. Divide by 2h, not by h.', [0.236, 1.461, 0.361, 1.672]),
            (1, 'The steps are half as long as they should be. Nudge h each way.', [0.116, 0.357, 0.195, 0.328]),
            (1, 'The intercept never moves. It needs a slope too.', [0.0, 0.599, 0.088, 0.677]),
            (1, 'The last row is left out.', [-0.079, -0.073, -0.305, -0.006]),
            (1, 'Only the last row takes a step. Check your indentation.', [0.619, 0.619, 0.619, 0.619]),
            (1, 'A loss is not a number. Give bce the label first.', [nan, nan, nan, nan]),
            (4, 'Put each parameter back after its nudges.', [0.0, 0.0, -0.0001]),
        ],
        alternatives=[
            (1, [-0.156, 0.976, -0.524, 1.092]),
            (2, [-0.432, 0.605]),
            (3, [0.038, 0.578, -0.659]),
        ],
        rtol=1e-06,
        atol=0.015,
    ):
        fit_other_data(LogisticRegressor)


@test_case(points=2, hidden=True, failure_message=None)
def test_validation_rows_are_only_watched(LogisticRegressor):
    with Answers(
        rtol=1e-06,
        atol=0.0001,
    ):
        validation_rows_are_only_watched(LogisticRegressor)


def test_shown_1(bce):
    with Answers(
        values=[
            0.35667,
        ],
        rtol=0.002,
        atol=0.0001,
    ):
        call(bce, [np.array([0, 0]), np.array([0.3, 0.3])], 'bce([0, 0], [0.3, 0.3])', 'bce must follow the formula for any rows, and not round.')


def test_shown_2(bce):
    with Answers(
        values=[
            1.8354,
        ],
        rtol=0.002,
        atol=0.0001,
    ):
        call(bce, [np.array([1, 1, 1, 1]), np.array([0.6, 0.6, 0.002, 0.9])], 'bce([1, 1, 1, 1], [0.6, 0.6, 0.002, 0.9])', 'bce must follow the formula for any rows, and not round.')


def test_shown_3(bce):
    with Answers(
        values=[
            1.734,
        ],
        rtol=0.002,
        atol=0.0001,
    ):
        call(bce, [np.array([1, 1, 1, 1]), np.array([0.6, 0.002, 0.9, 0.9])], 'bce([1, 1, 1, 1], [0.6, 0.002, 0.9, 0.9])', 'bce must follow the formula for any rows, and not round.')


def test_shown_4(bce):
    with Answers(
        values=[
            0.40177,
        ],
        rtol=0.002,
        atol=0.0001,
    ):
        call(bce, [np.array([1, 0, 0, 1]), np.array([0.45, 0.1, 0.5, 0.99])], 'bce([1, 0, 0, 1], [0.45, 0.1, 0.5, 0.99])', 'bce must follow the formula for any rows, and not round.')


def test_shown_5(bce):
    with Answers(
        values=[
            1.8515,
        ],
        rtol=0.002,
        atol=0.0001,
    ):
        call(bce, [np.array([0, 1, 0, 0]), np.array([0.997, 0.45, 0.1, 0.5])], 'bce([0, 1, 0, 0], [0.997, 0.45, 0.1, 0.5])', 'bce must follow the formula for any rows, and not round.')


def test_shown_6(bce):
    with Answers(
        values=[
            1.2377,
        ],
        rtol=0.002,
        atol=0.0001,
    ):
        call(bce, [np.array([0, 1, 0, 0, 1, 1]), np.array([0.997, 0.45, 0.1, 0.5, 0.99, 0.99])], 'bce([0, 1, 0, 0, 1, 1], [0.997, 0.45, 0.1, 0.5, 0.99, 0.99])', 'bce must follow the formula for any rows, and not round.')


def test_shown_7(bce):
    with Answers(
        values=[
            2.2042,
        ],
        rtol=0.002,
        atol=0.0001,
    ):
        call(bce, [np.array([0, 0, 1, 0, 0, 1]), np.array([0.997, 0.997, 0.45, 0.1, 0.5, 0.99])], 'bce([0, 0, 1, 0, 0, 1], [0.997, 0.997, 0.45, 0.1, 0.5, 0.99])', 'bce must follow the formula for any rows, and not round.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7]
