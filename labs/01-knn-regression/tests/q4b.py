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

name = "q4b"
hidden_cases = 3
points = 4


labkit_answers = {'q1a': ['cat_accuracy', 'cat_false_positive_rate', 'cat_matrix', 'cat_sensitivity'], 'q1b': ['get_metrics'], 'q2a': ['five_number_summary'], 'q2b': ['display_box_plot'], 'q2c': ['display_histogram'], 'q3': ['normalize_minmax'], 'q4a': ['display_bar_chart'], 'q4b': ['knn_classifier']}


cancer = load_breast_cancer()


def matrix_in(metrics, what="the result"):
    matrix = expect.mapping(metrics, what, ["confusion matrix"])["confusion matrix"]
    return expect.array(matrix, "the confusion matrix", shape=(2, 2))


def scored_matrix(got):
    hint = "Score the test set alone, and use `size` as its share of the records in `bunchobject`."
    same(matrix_in(got).sum(), "the number of records scored", hint)
    same(matrix_in(got), "the confusion matrix")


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
