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


def other_classes(stratified_split):
    for column, sizes in (("kind", {"oak": 20, "ash": 200, "elm": 10}), ("grade", {4: 40})):
        labels = np.random.default_rng(3).permutation(np.repeat(list(sizes), list(sizes.values())))
        table = pd.DataFrame({column: labels, "height": np.arange(len(labels)) % 7})
        same_mix(stratified_split(table, column, 5), column)


def rows_stay_whole(stratified_split):
    table = flowers(20, 20).assign(size=np.arange(40) ** 2 / 4).set_axis(range(500, 380, -3))
    passed = table.copy()
    joined = pd.concat(parts_of(stratified_split(passed, "target", 8), table.columns))
    hint = "Each row of the table must be in exactly one part, with its values unchanged."
    expect.close(joined[table.columns].sort_values("row"), table, "The three parts", hint=hint)
    expect.that(passed.equals(table), "The table changed.", "Leave the caller's table as it was.")


def seed_decides_the_split(stratified_split):
    splits = (stratified_split(flowers(50, 50), "target", seed) for seed in (0, 0, 11, 12))
    first, again, second, third = ([set(p["row"]) for p in parts_of(s, ["row"])] for s in splits)
    expect.that(
        first == again, "One seed gave two splits.", "The same seed must give the same split."
    )
    hint = "Another seed must choose other rows. Shuffle, using the seed, before you cut."
    expect.that(all(map(set.__ne__, second, third)), "Two seeds gave the same rows.", hint)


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


@test_case(points=4, hidden=True, failure_message='Use the column that you are given, whatever its classes.')
def test_other_classes(stratified_split):
    with Answers(
        values=[
            [[140, 7, 14], [20, 1, 2], [40, 2, 4]],
            [[28], [4], [8]],
        ],
        mistakes=[
            (1, 'Return the validation rows before the test rows.', [[140, 7, 14], [40, 2, 4], [20, 1, 2]]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        other_classes(stratified_split)


@test_case(points=2, hidden=True, failure_message='The index of a table need not count up from 0.')
def test_rows_stay_whole(stratified_split):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        rows_stay_whole(stratified_split)


@test_case(points=3, hidden=True, failure_message=None)
def test_seed_decides_the_split(stratified_split):
    with Answers(
        rtol=1e-06,
        atol=1e-09,
    ):
        seed_decides_the_split(stratified_split)
