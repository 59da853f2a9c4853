import io
import json
import zipfile
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from packaging.requirements import Requirement

from autograder.authoring import packs, wheel
from autograder.lms.gradescope import grade, results_json
from autograder.model.lab import Lab
from autograder.model.record import CaseResult, QuestionResult, Result
from labkit import cases, files

CASES = st.lists(st.tuples(st.booleans(), st.floats(0, 9), st.booleans()), min_size=1, max_size=6)


def results_for(outcomes, all_or_nothing, strict=True, **config):
    found = [
        CaseResult("case", hidden, points, "passed" if passed else "wrong", "why", f"{hidden=}")
        for hidden, points, passed in outcomes
    ]
    test = cases.Test("q1", [], all_or_nothing)
    passed = [case for case in found if case.outcome == "passed"]
    score = 0 if all_or_nothing and passed != found else sum(case.points for case in passed)
    question = QuestionResult("q1", score, sum(case.points for case in found), found)
    bundle = SimpleNamespace(
        lab=Lab("lab", "Lab", [], strict=strict), tests={"q1": test}, config=config
    )
    return results_json.results(Result(questions=[question]), bundle)


@given(CASES, st.booleans())
def test_entries_add_up_and_what_is_visible_ignores_hidden_cases(outcomes, all_or_nothing):
    def visible(results):
        return results["output"], [t for t in results["tests"] if t["visibility"] == "visible"]

    results = results_for(outcomes, all_or_nothing)
    assert sum(t["score"] for t in results["tests"]) == pytest.approx(results["score"], abs=1e-5)
    assert {part["output_format"] for part in [results, *results["tests"]]} == {"text"}
    flipped = [(hidden, points, passed != hidden) for hidden, points, passed in outcomes]
    assert visible(results) == visible(results_for(flipped, all_or_nothing))


@pytest.mark.parametrize(
    ("is_ours", "config", "visibility"),
    [
        (False, {}, "hidden"),
        (False, {"show_hidden": True}, "after_published"),
        (True, {}, "after_published"),
        (True, {"show_hidden": False}, "hidden"),
    ],
)
def test_show_hidden_decides_whether_hidden_cases_are_published(is_ours, config, visibility):
    results = results_for([(False, 1, True), (True, 1, False)], False, is_ours, **config)
    assert [test["visibility"] for test in results["tests"]] == ["visible", visibility]
    assert ("published" in results["output"]) == (visibility == "after_published")


def test_the_cause_of_a_fault_is_kept_from_the_student():
    shown = results_json.not_graded(Result("f(3) should be 17", grader_fault=True))
    assert "17" not in json.dumps(shown)


@pytest.mark.parametrize(
    ("name", "limit", "megabytes"),
    [
        ("memory.max", 2**31, 2048),
        ("memory/memory.limit_in_bytes", 3 * 2**30, 3072),
        ("memory.max", "max", 768),
        ("memory/memory.limit_in_bytes", 2**63 - 4096, 768),
        ("cpu.max", 2**31, 768),
    ],
)
def test_a_larger_container_is_noticed(tmp_path, name, limit, megabytes):
    files.write(tmp_path / name, f"{limit}\n".encode())
    assert grade.container_mb(tmp_path) == megabytes


def test_the_zip_asks_for_its_own_wheel_and_pins_what_is_installed_here():
    environment = b"dependencies: [pip, {pip: [otter-grader==7.0.0, LabKit, 'hypothesis>=6']}]"
    with zipfile.ZipFile(io.BytesIO(packs.autograder_zip({"environment.yml": environment}))) as z:
        members = {name: z.read(name) for name in z.namelist()}
    name, content = wheel.for_grading()
    assert members[name] == content
    assert members["requirements.txt"].decode().split() == [f"./{name}", "hypothesis>=6"]
    pins = {pin.name: pin for pin in map(Requirement, members["constraints.txt"].decode().split())}
    assert str(pins["numpy"]) == f"numpy=={np.__version__}"
    assert "hypothesis" in pins
    assert not {"labkit", "ml-labkit", "pytest"}.intersection(pins)
    assert not any(pin.url for pin in pins.values())
