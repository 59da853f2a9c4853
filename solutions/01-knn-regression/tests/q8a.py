# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from sklearn.datasets import load_breast_cancer
from sklearn.utils import Bunch
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q8a"
points = 3


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier'], 'q5a': ['display_scatter'], 'q5b': ['linear_regression'], 'q5c': ['plot_linear_regression'], 'q6a': ['multiple_linear_regression'], 'q6b': ['order_table'], 'q7': ['knn_classifier_full'], 'q8a': ['knn_classifier_pipeline']}


RATES = ["accuracy", "sensitivity", "false positive rate"]


cancer = load_breast_cancer()


def tumours(rows):
    return Bunch(**{**cancer, "data": cancer.data[rows], "target": cancer.target[rows]})


def some_tumours(rng, count, *other_arguments):
    """For kNN, no two neighbours may tie. tests/labs/test_knn_regression.py checks each case."""
    return tumours(rng.choice(len(cancer.target), count, replace=False)), *other_arguments


def matrix_in(metrics, what="the result"):
    matrix = expect.mapping(metrics, what, ["confusion matrix"])["confusion matrix"]
    return expect.array(matrix, "the confusion matrix", shape=(2, 2))


def scored_matrix(got):
    hint = "Score the test set alone, and use `size` as its share of the records in `bunchobject`."
    same(matrix_in(got).sum(), "the number of records scored", hint)
    same(matrix_in(got), "the confusion matrix")


def check_metrics(got, get_metrics):
    """The student's own get_metrics is the yardstick, so that a slip in it costs points once."""
    cells = matrix_in(got).astype(int).ravel()
    own = get_metrics(np.repeat([1, 1, 0, 0], cells), np.repeat([1, 0, 1, 0], cells), [1, 0])
    own = expect.mapping(own, "get_metrics", [])
    hint = "Return the whole of get_metrics, with malignant as positive."
    for key in ["total records", *RATES]:
        if key in own:
            expect.that(key in got, f"There is no {key!r}.", hint)
            expect.close(got[key], expect.array(own[key], key), key, hint=hint)


every_second_tumour = tumours(slice(0, None, 2))


def pipeline_metrics(knn_classifier_pipeline, get_metrics):
    got = knn_classifier_pipeline(every_second_tumour, range(9, 20), 0.6, 0, 3)
    scored_matrix(got)
    check_metrics(got, get_metrics)


@test_case(points=None, hidden=False, failure_message='Split first, then fit the pipeline to the training set. Use every argument.')
def test_example(knn_classifier_pipeline):
    with Answers(
        values=[
            86.0,
            [[52.0, 4.0], [8.0, 22.0]],
        ],
        mistakes=[
            (2, 'That still leaks: learn the scale from the training set alone.', [[53.0, 3.0], [6.0, 24.0]]),
            (2, 'Give the test set the training scale, not a scale of its own.', [[48.0, 8.0], [5.0, 25.0]]),
            (2, 'That does not scale at all. Put a scaler before the classifier.', [[54.0, 2.0], [5.0, 25.0]]),
            (2, 'Use min-max scaling, not standard scores.', [[53.0, 3.0], [5.0, 25.0]]),
            (2, 'Do not clip: a test value may land outside 0 to 1.', [[52.0, 4.0], [7.0, 23.0]]),
            (2, 'That model has seen the test set. Fit it to the training set alone.', [[55.0, 1.0], [3.0, 27.0]]),
            (2, 'That uses the default number of neighbours. Use `k`.', [[54.0, 2.0], [14.0, 16.0]]),
            (2, 'That takes benign as positive. Malignant is coded 0.', [[22.0, 8.0], [4.0, 52.0]]),
            (2, "Keep the target's own coding: recoding it changes who wins a tie.", [[56.0, 0.0], [14.0, 16.0]]),
            (2, 'get_metrics takes the actual targets first, then the predictions.', [[52.0, 8.0], [4.0, 22.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(knn_classifier_pipeline, [every_second_tumour, [1, 13, 14, 16], 0.3, 6, 6], 'knn_classifier_pipeline(every_second_tumour, [1, 13, 14, 16], 0.3, 6, 6)', 'Split first, then fit the pipeline to the training set. Use every argument.', check=scored_matrix)


@test_case(points=None, hidden=True, failure_message='Split first, then fit the pipeline to the training set. Use every argument.')
def test_hidden(knn_classifier_pipeline):
    with Answers(
        values=[
            112.0,
            [[33.0, 33.0], [8.0, 38.0]],
        ],
        mistakes=[
            (2, 'That still leaks: learn the scale from the training set alone.', [[37.0, 29.0], [9.0, 37.0]]),
            (2, 'Give the test set the training scale, not a scale of its own.', [[29.0, 37.0], [15.0, 31.0]]),
            (2, 'That does not scale at all. Put a scaler before the classifier.', [[19.0, 47.0], [7.0, 39.0]]),
            (2, 'Use min-max scaling, not standard scores.', [[33.0, 33.0], [9.0, 37.0]]),
            (2, 'That model has seen the test set. Fit it to the training set alone.', [[55.0, 11.0], [0.0, 46.0]]),
            (2, 'That uses the default number of neighbours. Use `k`.', [[63.0, 3.0], [23.0, 23.0]]),
            (2, 'That takes benign as positive. Malignant is coded 0.', [[38.0, 8.0], [33.0, 33.0]]),
            (2, "Keep the target's own coding: recoding it changes who wins a tie.", [[60.0, 6.0], [23.0, 23.0]]),
            (2, 'get_metrics takes the actual targets first, then the predictions.', [[33.0, 8.0], [33.0, 38.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(knn_classifier_pipeline, made_by(some_tumours, rng, 140, [19, 21, 10], 0.8, 9, 2), 'knn_classifier_pipeline(...)', 'Split first, then fit the pipeline to the training set. Use every argument.', check=scored_matrix)


@test_case(points=None, hidden=True, failure_message='Split first, then fit the pipeline to the training set. Use every argument.')
def test_pipeline_metrics(knn_classifier_pipeline, get_metrics):
    with Answers(
        values=[
            171.0,
            [[104.0, 9.0], [18.0, 40.0]],
        ],
        mistakes=[
            (2, 'That still leaks: learn the scale from the training set alone.', [[102.0, 11.0], [19.0, 39.0]]),
            (2, 'Give the test set the training scale, not a scale of its own.', [[111.0, 2.0], [36.0, 22.0]]),
            (2, 'That does not scale at all. Put a scaler before the classifier.', [[102.0, 11.0], [14.0, 44.0]]),
            (2, 'Use min-max scaling, not standard scores.', [[103.0, 10.0], [18.0, 40.0]]),
            (2, 'Do not clip: a test value may land outside 0 to 1.', [[102.0, 11.0], [18.0, 40.0]]),
            (2, 'That model has seen the test set. Fit it to the training set alone.', [[106.0, 7.0], [8.0, 50.0]]),
            (2, 'That uses the default number of neighbours. Use `k`.', [[104.0, 9.0], [19.0, 39.0]]),
            (2, 'That takes benign as positive. Malignant is coded 0.', [[40.0, 18.0], [9.0, 104.0]]),
            (2, 'get_metrics takes the actual targets first, then the predictions.', [[104.0, 18.0], [9.0, 40.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        pipeline_metrics(knn_classifier_pipeline, get_metrics)
