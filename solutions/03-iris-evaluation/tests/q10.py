# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from labkit import drawing, expect, reports, same


OK_FORMAT = False

name = "q10"
points = 5


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split'], 'q4': ['LogisticRegressor', 'bce'], 'q5': ['loss_curves', 'plot_losses'], 'q6': ['confusion_counts'], 'q7': ['f_beta', 'precision', 'recall'], 'q8': ['report'], 'q9': ['plot_roc', 'roc'], 'q10': ['evaluate', 'petal_curve', 'sepal_curve']}


def flat(value):
    return expect.array(value, "The model's output").ravel()


def own_evaluation(evaluate, LogisticRegressor, report, roc, data, epochs, lr):
    """The student's own functions are the yardstick, so an earlier slip is not counted twice."""
    returned = []
    text = expect.printed(lambda: returned.append(evaluate(data, epochs, lr)))
    curve = expect.items(returned[0], "evaluate(...)", 2)
    *seen, x, y = data
    model = LogisticRegressor(x.shape[1])
    model.fit(*seen, epochs, lr)
    forms = flat(model.predict(x)).astype(int), model.predict(x)
    is_printed = any(expect.printed(report, y, labels).strip() in text for labels in forms)
    hint = (
        "Fit the training rows. Give report the test rows' true labels, then their predicted ones."
    )
    expect.that(is_printed, "evaluate does not print the report for the test rows.", hint)
    hint = (
        "Fit the training rows with the given epochs and lr. Give roc the test rows, and no step."
    )
    if np.unique(expect.array(curve, "The curve"), axis=-1).shape[-1] <= 3:
        hint = "The curve has at most one bend. Give roc the probabilities, not labels or logits."
    expect.close(curve, roc(y, np.ravel(model(x))), "The curve", hint=hint)


def reports_on_the_test_rows(evaluate, LogisticRegressor, report, roc):
    train = np.array([[1.0, 0.5], [-1.0, 0.0], [-0.5, -1.0]]), np.array([1, 0, 0])
    valid = np.array([[2.0, 1.0], [-2.0, 1.0]]), np.array([1, 0])
    x = np.array([[2.0, 1.0], [1.0, 0.0], [1.5, -0.2], [-1.0, 1.0], [-2.0, 0.0], [-0.6, -0.3]])
    data = *train, *valid, x, np.array([1, 1, 0, 1, 0, 1])
    own_evaluation(evaluate, LogisticRegressor, report, roc, data, 2, 0.5)


def two_curves(sepal_curve, petal_curve):
    sepals = expect.array(expect.items(sepal_curve, "sepal_curve", 2), "sepal_curve")
    petals = expect.array(expect.items(petal_curve, "petal_curve", 2), "petal_curve")
    are_two = not np.array_equal(sepals, petals)
    expect.that(are_two, "The two curves are the same.", "Give each model its own data.")


def other_data_and_settings(evaluate, LogisticRegressor, report, roc):
    rng = np.random.default_rng(10)
    x = rng.normal(size=(46, 3))
    y = (x[:, 0] + rng.normal(size=46) > 0).astype(int)
    data = x[:4], np.array([1, 0, 0, 1]), x[4:6], np.array([0, 1]), x[6:], y[6:]
    own_evaluation(evaluate, LogisticRegressor, report, roc, data, 3, 0.7)


def sepals_and_petals(sepal_curve, petal_curve, evaluate, sepal_data, petal_data):
    curves = [expect.items(curve, "Each curve", 2) for curve in (sepal_curve, petal_curve)]
    # The areas hardly change with the epochs or the rate, but the mean rates do.
    means = [[expect.array(rates, "Each curve").mean() for rates in curve] for curve in curves]
    try:
        same(means, "The mean rates", atol=0.01)
    except expect.Mismatch:
        # An earlier slip is not counted twice: they may be whatever the student's evaluate gives.
        sepals, petals = (evaluate(data, 5, 0.2) for data in (sepal_data, petal_data))
        mistakes = {"The two curves have each other's names.": petals}
        hint = "Evaluate sepal_data and petal_data, with EPOCHS and RATE."
        expect.close(curves[0], sepals, "sepal_curve", mistakes=mistakes, hint=hint)
        expect.close(curves[1], petals, "petal_curve", hint=hint)


@test_case(points=1, hidden=False, failure_message=None)
def test_reports_on_the_test_rows(evaluate, LogisticRegressor, report, roc):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        reports_on_the_test_rows(evaluate, LogisticRegressor, report, roc)


@test_case(points=1, hidden=False, failure_message=None)
def test_two_curves(sepal_curve, petal_curve):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        two_curves(sepal_curve, petal_curve)


@test_case(points=2, hidden=True, failure_message='Give the new model as many features as the data has.')
def test_other_data_and_settings(evaluate, LogisticRegressor, report, roc):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        other_data_and_settings(evaluate, LogisticRegressor, report, roc)


@test_case(points=1, hidden=True, failure_message=None)
def test_sepals_and_petals(sepal_curve, petal_curve, evaluate, sepal_data, petal_data):
    with Answers(
        values=[
            [[0.41, 0.182], [0.816, 0.074]],
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        sepals_and_petals(sepal_curve, petal_curve, evaluate, sepal_data, petal_data)
