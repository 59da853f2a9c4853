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

name = "q4b"
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier']}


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


def knn_metrics(knn_classifier, get_metrics):
    got = knn_classifier(cancer, range(20), 0.4, 2752, 3)
    scored_matrix(got)
    check_metrics(got, get_metrics)


@test_case(points=None, hidden=False, failure_message='Follow the steps in order, use every argument, `seed` too, and keep the defaults.')
def test_example(knn_classifier):
    with Answers(
        values=[
            171.0,
            [[100.0, 10.0], [4.0, 57.0]],
        ],
        mistakes=[
            (2, 'Use min-max scaling, not standard scores.', [[99.0, 11.0], [4.0, 57.0]]),
            (2, 'That scales the two sets separately. Scale once, before you split.', [[108.0, 2.0], [16.0, 45.0]]),
            (2, 'That uses every feature. Select those in `feature_list`.', [[105.0, 5.0], [3.0, 58.0]]),
            (2, 'Select the listed columns, not the first few.', [[99.0, 11.0], [6.0, 55.0]]),
            (2, 'Do not stratify the split in this lab.', [[98.0, 9.0], [6.0, 58.0]]),
            (2, 'In this question, scale all the records before you split.', [[101.0, 9.0], [4.0, 57.0]]),
            (2, 'Scale each selected column before measuring distances.', [[101.0, 9.0], [7.0, 54.0]]),
            (2, 'That model has seen the test set. Fit it to the training set alone.', [[104.0, 6.0], [3.0, 58.0]]),
            (2, 'That uses the default number of neighbours. Use `k`.', [[102.0, 8.0], [5.0, 56.0]]),
            (2, 'That takes benign as positive. Malignant is coded 0.', [[57.0, 4.0], [10.0, 100.0]]),
            (2, "Keep the target's own coding: recoding it changes who wins a tie.", [[104.0, 6.0], [8.0, 53.0]]),
            (2, 'get_metrics takes the actual targets first, then the predictions.', [[100.0, 4.0], [10.0, 57.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(knn_classifier, [cancer, [1, 3, 4, 8], 0.3, 5, 6], 'knn_classifier(cancer, [1, 3, 4, 8], 0.3, 5, 6)', 'Follow the steps in order, use every argument, `seed` too, and keep the defaults.', check=scored_matrix)


@test_case(points=None, hidden=True, failure_message='Follow the steps in order, use every argument, `seed` too, and keep the defaults.')
def test_hidden(knn_classifier):
    with Answers(
        values=[
            80.0,
            [[36.0, 11.0], [7.0, 26.0]],
        ],
        mistakes=[
            (2, 'That scales the two sets separately. Scale once, before you split.', [[34.0, 13.0], [5.0, 28.0]]),
            (2, 'That uses every feature. Select those in `feature_list`.', [[44.0, 3.0], [3.0, 30.0]]),
            (2, 'Select the listed columns, not the first few.', [[39.0, 8.0], [3.0, 30.0]]),
            (2, 'Do not stratify the split in this lab.', [[36.0, 13.0], [6.0, 25.0]]),
            (2, 'In this question, scale all the records before you split.', [[36.0, 11.0], [6.0, 27.0]]),
            (2, 'Scale each selected column before measuring distances.', [[25.0, 22.0], [7.0, 26.0]]),
            (2, 'That model has seen the test set. Fit it to the training set alone.', [[41.0, 6.0], [0.0, 33.0]]),
            (2, 'That uses the default number of neighbours. Use `k`.', [[45.0, 2.0], [13.0, 20.0]]),
            (2, 'That takes benign as positive. Malignant is coded 0.', [[26.0, 7.0], [11.0, 36.0]]),
            (2, "Keep the target's own coding: recoding it changes who wins a tie.", [[46.0, 1.0], [13.0, 20.0]]),
            (2, 'get_metrics takes the actual targets first, then the predictions.', [[36.0, 7.0], [11.0, 26.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(knn_classifier, made_by(some_tumours, rng, 160, [28, 9, 21], 0.5, 0, 2), 'knn_classifier(...)', 'Follow the steps in order, use every argument, `seed` too, and keep the defaults.', check=scored_matrix)


@test_case(points=None, hidden=True, failure_message='Follow the steps in order, use every argument, `seed` too, and keep the defaults.')
def test_hidden_2(knn_classifier):
    with Answers(
        values=[
            45.0,
            [[25.0, 4.0], [1.0, 15.0]],
        ],
        mistakes=[
            (2, 'That scales the two sets separately. Scale once, before you split.', [[26.0, 3.0], [9.0, 7.0]]),
            (2, 'That uses every feature. Select those in `feature_list`.', [[28.0, 1.0], [1.0, 15.0]]),
            (2, 'Select the listed columns, not the first few.', [[24.0, 5.0], [5.0, 11.0]]),
            (2, 'Do not stratify the split in this lab.', [[25.0, 5.0], [2.0, 13.0]]),
            (2, 'That model has seen the test set. Fit it to the training set alone.', [[29.0, 0.0], [0.0, 16.0]]),
            (2, 'That takes benign as positive. Malignant is coded 0.', [[15.0, 1.0], [4.0, 25.0]]),
            (2, 'get_metrics takes the actual targets first, then the predictions.', [[25.0, 1.0], [4.0, 15.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(2)
        call(knn_classifier, made_by(some_tumours, rng, 100, [26], 0.45, 13, 1), 'knn_classifier(...)', 'Follow the steps in order, use every argument, `seed` too, and keep the defaults.', check=scored_matrix)


@test_case(points=None, hidden=True, failure_message='Follow the steps in order, use every argument, `seed` too, and keep the defaults.')
def test_knn_metrics(knn_classifier, get_metrics):
    with Answers(
        values=[
            228.0,
            [[141.0, 5.0], [9.0, 73.0]],
        ],
        mistakes=[
            (2, 'Use min-max scaling, not standard scores.', [[142.0, 4.0], [9.0, 73.0]]),
            (2, 'That scales the two sets separately. Scale once, before you split.', [[142.0, 4.0], [7.0, 75.0]]),
            (2, 'That uses every feature. Select those in `feature_list`.', [[143.0, 3.0], [4.0, 78.0]]),
            (2, 'Do not stratify the split in this lab.', [[138.0, 5.0], [10.0, 75.0]]),
            (2, 'In this question, scale all the records before you split.', [[143.0, 3.0], [7.0, 75.0]]),
            (2, 'Scale each selected column before measuring distances.', [[135.0, 11.0], [21.0, 61.0]]),
            (2, 'That model has seen the test set. Fit it to the training set alone.', [[143.0, 3.0], [3.0, 79.0]]),
            (2, 'That uses the default number of neighbours. Use `k`.', [[142.0, 4.0], [6.0, 76.0]]),
            (2, 'That takes benign as positive. Malignant is coded 0.', [[73.0, 9.0], [5.0, 141.0]]),
            (2, 'get_metrics takes the actual targets first, then the predictions.', [[141.0, 9.0], [5.0, 73.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        knn_metrics(knn_classifier, get_metrics)
