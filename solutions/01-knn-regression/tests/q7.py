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

name = "q7"
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier'], 'q5a': ['display_scatter'], 'q5b': ['linear_regression'], 'q5c': ['plot_linear_regression'], 'q6a': ['multiple_linear_regression'], 'q6b': ['order_table'], 'q7': ['knn_classifier_full']}


RATES = ["accuracy", "sensitivity", "false positive rate"]


cancer = load_breast_cancer()


def tumours(rows):
    return Bunch(**{**cancer, "data": cancer.data[rows], "target": cancer.target[rows]})


def matrix_in(metrics, what="the result"):
    matrix = expect.mapping(metrics, what, ["confusion matrix"])["confusion matrix"]
    return expect.array(matrix, "the confusion matrix", shape=(2, 2))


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


SETS = ["validation set", "test set"]


def chosen_k(got):
    got = expect.mapping(got, "the result", ["best k", *SETS])
    matrices = {name: matrix_in(got[name], repr(name)) for name in SETS}
    sizes = [matrix.sum() for matrix in matrices.values()]
    same(sizes, "the two sets' sizes", "Hold out a share `size` of the records, then halve it.")
    hint = "Use `seed` in both splits, try k from 1 to 20 inclusive, and take the smallest best."
    same(got["best k"], "the best k", hint)
    for name, matrix in matrices.items():
        same(matrix, f"the {name}'s matrix", "Score the best k, with the actual targets first.")


odd_rows = tumours(slice(1, None, 2))


def one_neighbour_ties_for_best(knn_classifier_full, get_metrics):
    got = knn_classifier_full(tumours(np.arange(0, len(cancer.target), 3)), [22, 4, 11], 0.3, 21)
    chosen_k(got)
    for name in SETS:
        check_metrics(got[name], get_metrics)


@test_case(points=1, hidden=False, failure_message='Follow the steps in order, use every argument, `seed` too, and keep the defaults.')
def test_example(knn_classifier_full):
    with Answers(
        values=[
            [85.0, 86.0],
            11,
            [[54.0, 0.0], [2.0, 29.0]],
            [[60.0, 2.0], [1.0, 23.0]],
        ],
        mistakes=[
            (1, 'The first half is the validation set, and the second the test set.', [86.0, 85.0]),
            (2, 'Of equally good k, take the smallest.', 16),
            (2, 'Choose k on the validation set, not the test set.', 5),
            (2, 'Choose k by accuracy, not by sensitivity.', 2),
            (2, 'Report k itself, not its place in a list.', 10),
            (4, 'That tests the last model, not the best one.', [[61.0, 1.0], [3.0, 21.0]]),
            (4, 'Fit the chosen model to the training set alone.', [[59.0, 3.0], [1.0, 23.0]]),
            (2, 'In this question, scale all the records before you split.', 7),
            (2, 'Scale each selected column before measuring distances.', 9),
            (3, 'That takes benign as positive. Malignant is coded 0.', [[29.0, 2.0], [0.0, 54.0]]),
            (2, "Keep the target's own coding: recoding it changes who wins a tie.", 8),
            (4, 'get_metrics takes the actual targets first, then the predictions.', [[60.0, 1.0], [2.0, 23.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(knn_classifier_full, [cancer, range(8, 24), 0.3, 13], 'knn_classifier_full(cancer, range(8, 24), 0.3, 13)', 'Follow the steps in order, use every argument, `seed` too, and keep the defaults.', check=chosen_k)


@test_case(points=None, hidden=True, failure_message='Follow the steps in order, use every argument, `seed` too, and keep the defaults.')
def test_hidden(knn_classifier_full):
    with Answers(
        values=[
            [85.0, 86.0],
            20,
            [[42.0, 7.0], [14.0, 22.0]],
            [[48.0, 7.0], [7.0, 24.0]],
        ],
        mistakes=[
            (1, 'The first half is the validation set, and the second the test set.', [86.0, 85.0]),
            (2, 'Choose k on the validation set, not the test set.', 15),
            (2, 'Choose k by accuracy, not by sensitivity.', 2),
            (2, 'Report k itself, not its place in a list.', 19),
            (4, 'Fit the chosen model to the training set alone.', [[50.0, 5.0], [10.0, 21.0]]),
            (2, 'That stops at 19. Try each k from 1 to 20 inclusive.', 5),
            (2, 'In this question, scale all the records before you split.', 18),
            (2, 'Scale each selected column before measuring distances.', 18),
            (3, 'That takes benign as positive. Malignant is coded 0.', [[22.0, 14.0], [7.0, 42.0]]),
            (2, "Keep the target's own coding: recoding it changes who wins a tie.", 5),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(knn_classifier_full, [odd_rows, [1, 8, 9, 11, 14], 0.6, 107], 'knn_classifier_full(odd_rows, [1, 8, 9, 11, 14], 0.6, 107)', 'Follow the steps in order, use every argument, `seed` too, and keep the defaults.', check=chosen_k)


@test_case(points=None, hidden=True, failure_message='Follow the steps in order, use every argument, `seed` too, and keep the defaults.')
def test_one_neighbour_ties_for_best(knn_classifier_full, get_metrics):
    with Answers(
        values=[
            [28.0, 29.0],
            1,
            [[16.0, 0.0], [2.0, 10.0]],
            [[20.0, 1.0], [1.0, 7.0]],
        ],
        mistakes=[
            (1, 'The first half is the validation set, and the second the test set.', [29.0, 28.0]),
            (2, 'Of equally good k, take the smallest.', 18),
            (2, 'Choose k on the validation set, not the test set.', 3),
            (2, 'Choose k by accuracy, not by sensitivity.', 4),
            (2, 'Report k itself, not its place in a list.', 0),
            (4, 'That tests the last model, not the best one.', [[21.0, 0.0], [1.0, 7.0]]),
            (4, 'Fit the chosen model to the training set alone.', [[21.0, 0.0], [1.0, 7.0]]),
            (2, 'Scale each selected column before measuring distances.', 3),
            (3, 'That takes benign as positive. Malignant is coded 0.', [[10.0, 2.0], [0.0, 16.0]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        one_neighbour_ties_for_best(knn_classifier_full, get_metrics)
