# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same
import pandas as pd
from labkit import drawing, expect, reports, same


OK_FORMAT = False

name = "q3"
hidden_cases = 3
points = 15


labkit_answers = {'q2': ['iris', 'load_data'], 'q3': ['stratified_split']}


def parts_of(result, columns):
    return [expect.frame(part, "Each part", columns) for part in expect.items(result, "It", 3)]


def sizes_and_no_shared_rows(result):
    parts = parts_of(result, ["row", "target"])
    hint = "Take each share of the whole class, not of what is left. Use round, not int."
    same([len(part) for part in parts], "the list of sizes", hint)
    hint = "Some rows are in two parts. Shuffle once, then cut into slices that do not overlap."
    same(pd.concat(parts)["row"].nunique(), "the number of different rows", hint)


def same_mix(result, column="target"):
    counts = [part[column].value_counts().sort_index() for part in parts_of(result, [column])]
    hint = "Cut each class separately, however many there are, then join the pieces."
    same([part.tolist() for part in counts], "each part's class sizes", hint)


def flowers(*sizes):
    return pd.DataFrame({"row": range(sum(sizes)), "target": np.repeat([1, 0], sizes)})


rows_50_100, rows_10_20, rows_90_90 = flowers(50, 100), flowers(10, 20), flowers(90, 90)


@test_case(points=3, hidden=False, failure_message=None)
def test_example(stratified_split):
    with Answers(
        values=[
            [105, 15, 30],
            150,
            [126, 18, 36],
            180,
        ],
        mistakes=[
            (1, 'Return the validation rows before the test rows.', [105, 30, 15]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(stratified_split, [rows_50_100, 'target', 0], "stratified_split(rows_50_100, 'target', 0)", '', check=sizes_and_no_shared_rows)
        call(stratified_split, [rows_90_90, 'target', 1], "stratified_split(rows_90_90, 'target', 1)", '', check=sizes_and_no_shared_rows)


@test_case(points=3, hidden=False, failure_message=None)
def test_example_2(stratified_split):
    with Answers(
        values=[
            [[14, 7], [2, 1], [4, 2]],
            [[14, 7], [2, 1], [4, 2]],
            [[14, 7], [2, 1], [4, 2]],
        ],
        mistakes=[
            (1, 'Return the validation rows before the test rows.', [[14, 7], [4, 2], [2, 1]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(stratified_split, [rows_10_20, 'target', 1], "stratified_split(rows_10_20, 'target', 1)", '', check=same_mix)
        call(stratified_split, [rows_10_20, 'target', 2], "stratified_split(rows_10_20, 'target', 2)", '', check=same_mix)
        call(stratified_split, [rows_10_20, 'target', 3], "stratified_split(rows_10_20, 'target', 3)", '', check=same_mix)
