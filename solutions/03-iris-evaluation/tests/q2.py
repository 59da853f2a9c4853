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

name = "q2"
points = 10


labkit_answers = {'q2': ['iris', 'load_data']}


def measurements_and_species(table):
    table = expect.frame(table, "The result")
    if "target" in table:
        is_setosa = table.drop(columns="target").iloc[:, -1].astype(str).str.contains("(?i)setosa")
        hint = "The target is 1 for each setosa, wherever in the file it is."
        expect.close(table["target"], is_setosa, "target", hint=hint)
        table = table.drop(columns="target")
    same(
        len(table),
        "the number of rows",
        "Read the file that filepath names, and keep all of its lines.",
    )
    same(table.shape[1], "the number of columns", "Keep four measurements, then the species.")
    is_text = any(isinstance(value, str) for value in table.iloc[0, :4])
    expect.that(not is_text, "The first row starts with text.", "Read the measurements as numbers.")
    same(table.iloc[:4, :4].to_numpy(float), "the first rows", "Keep the file's order.")
    # A student may tidy "Iris-setosa" into "setosa".
    species = [str(name).lower().removeprefix("iris-") for name in table.iloc[:4, 4]]
    same(species, "the first species", "Keep the name of each species.")


def target_of(load_data, iris):
    """The column may be added inside load_data, or afterwards."""
    table = expect.frame(load_data("iris.data"), "load_data(filepath)")
    if isinstance(iris, pd.DataFrame) or "target" not in table:
        table = expect.frame(iris, "iris", ["target"])
    return expect.array(table["target"], "The target column")


def target_is_zero_or_one(load_data, iris):
    same(np.unique(target_of(load_data, iris)), "The set of targets", "Every target is 1 or 0.")


def target_marks_setosa(load_data, iris):
    same(target_of(load_data, iris), "target", "It is 1 for each setosa, and for no other flower.")


def another_file(load_data, pathlib):
    setosa = "5.05,3.45,1.55,0.25,Iris-setosa\n"
    others = "6.15,2.85,4.75,1.25,Iris-versicolor\n7.25,3.05,6.15,2.35,Iris-virginica\n"
    # The notebook's own pathlib writes the file where the student's code can read it.
    pathlib.Path("other-flowers.data").write_text((setosa + others + setosa) * 40)
    measurements_and_species(load_data("other-flowers.data"))


@test_case(points=3, hidden=False, failure_message=None)
def test_example(load_data):
    with Answers(
        values=[
            150,
            5,
            [[5.1, 3.5, 1.4, 0.2], [4.9, 3.0, 1.4, 0.2], [4.7, 3.2, 1.3, 0.2], [4.6, 3.1, 1.5, 0.2]],
            ('setosa', 'setosa', 'setosa', 'setosa'),
        ],
        mistakes=[
            (1, 'The file has no header, so its first line is a flower too.', 149),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(load_data, ['iris.data'], "load_data('iris.data')", '', check=measurements_and_species)


@test_case(points=2, hidden=False, failure_message=None)
def test_target_is_zero_or_one(load_data, iris):
    with Answers(
        values=[
            [0.0, 1.0],
        ],
        mistakes=[
            (1, 'No flower matched. See how the file spells the species.', [0.0]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        target_is_zero_or_one(load_data, iris)


@test_case(points=3, hidden=True, failure_message=None)
def test_target_marks_setosa(load_data, iris):
    with Answers(
        values=[
            [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        ],
        mistakes=[
            (1, 'The file has no header, so its first line is a flower too.', [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
            (1, 'No flower matched. See how the file spells the species.', [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
            (1, 'The labels are the wrong way round: setosa is 1.', [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        target_marks_setosa(load_data, iris)


@test_case(points=2, hidden=True, failure_message=None)
def test_another_file(load_data, pathlib):
    with Answers(
        values=[
            160,
            5,
            [[5.05, 3.45, 1.55, 0.25], [6.15, 2.85, 4.75, 1.25], [7.25, 3.05, 6.15, 2.35], [5.05, 3.45, 1.55, 0.25]],
            ('setosa', 'versicolor', 'virginica', 'setosa'),
        ],
        mistakes=[
            (1, 'The file has no header, so its first line is a flower too.', 159),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        another_file(load_data, pathlib)
