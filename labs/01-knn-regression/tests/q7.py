# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
from sklearn.datasets import load_breast_cancer
from labkit import drawing, expect, same


OK_FORMAT = False

name = "q7"
hidden_cases = 2
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier'], 'q5a': ['display_scatter'], 'q5b': ['linear_regression'], 'q5c': ['plot_linear_regression'], 'q6a': ['multiple_linear_regression'], 'q6b': ['order_table'], 'q7': ['knn_classifier_full']}


cancer = load_breast_cancer()


def matrix_in(metrics, what="the result"):
    matrix = expect.mapping(metrics, what, ["confusion matrix"])["confusion matrix"]
    return expect.array(matrix, "the confusion matrix", shape=(2, 2))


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
