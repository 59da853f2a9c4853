"""What is run, and what the marker is shown, for each way of rearranging each lab."""

import pytest
from conftest import ROOT, bundle_of
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder.authoring import bundles
from autograder.authoring.course import LabFolder
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.plan import answers, flags, planner
from autograder.engine.plan.code import study
from autograder.model.record import Cell, Work

LABS = sorted(path.parent.name for path in ROOT.glob("solutions/*/master.py"))


def solved(name):
    lab = bundle_of(name).lab
    written = {
        at: f"My answer to {c.question}." for at, c in enumerate(lab.cells) if c.role == "written"
    }
    return lab, lab.work_with(lab.solutions() | written).cells


def statements(lab, cells):
    plan = planner.make(Work("a", cells), lab)
    return [statement for step in plan.steps for statement in step.code.statements]


@pytest.mark.parametrize("name", LABS)
@settings(max_examples=15)
@given(st.randoms(use_true_random=True))
def test_deleting_any_released_cells_changes_nothing_that_runs(name, chance):
    lab, cells = solved(name)
    pairs = zip(cells, lab.cells, strict=True)
    kept = [replace(c, id="") for c, own in pairs if own.role == "answer" or chance.random() < 0.5]
    assert statements(lab, kept) == statements(lab, cells)


@pytest.mark.parametrize("name", LABS)
def test_each_written_answer_is_found_alone_and_blank_ones_are_untouched(name):
    lab, cells = solved(name)
    plan = planner.make(Work("a", [replace(cell, id="") for cell in cells]), lab)
    assert plan.notes == []
    for answer in plan.answers:
        shown = [cells[n - 1].source for n in answer.cells if cells[n - 1].kind == "markdown"]
        wanted = [c for c in lab.cells if (c.role, c.question) == ("written", answer.question)]
        assert shown == [f"My answer to {answer.question}."] * len(wanted)
    blank = planner.make(lab.work_with({}), lab).answers
    assert all(answer.untouched or lab.question(answer.question).whole_notebook for answer in blank)


def test_an_answer_typed_elsewhere_is_not_taken_for_untouched():
    lab = bundle_of("02-logistic-regression").lab
    cells = [*lab.work_with({}).cells, Cell("markdown", "1c: it is a valley")]
    answer = next(a for a in planner.make(Work("a", cells), lab).answers if a.question == "q1c")
    assert len(cells) in answer.cells and not answer.untouched


@pytest.mark.parametrize("name", LABS)
def test_untidy_forms_of_every_lab_keep_their_points_and_figures(name):
    lab, cells = solved(name)
    bare = []
    for cell, own in zip(cells, lab.cells, strict=True):
        lines = [s for s in study(cell.source).statements if s != answers.closing_call(own)]
        bare += [Cell("code", "\n".join(lines))] * (own.role == "answer")
    whole = [Cell("code", "\n".join(cell.source for cell in cells if cell.kind == "code"))]
    works = [Work("a", cells), Work("a", bare), Work("a", whole), Work("a", whole, is_script=True)]
    with Pool(bundle_of(name), 1) as pool:
        results = [pool.grade(Job(work=work)) for work in works]
    figures = [{o.data for a in r.answers for o in a.outputs if o.kind == "png"} for r in results]
    assert len(figures[0]) >= sum(
        bool(c.question and answers.closing_call(c)) and lab.question(c.question).manual_points > 0
        for c in lab.cells
    )
    for result, drawn in zip(results, figures, strict=True):
        assert (result.not_graded, result.errors) == ("", [])
        assert all(question.score == question.possible for question in result.questions)
        assert drawn >= figures[0]


def test_a_scripts_figure_is_drawn_whole(demo_course):
    bundle = bundles.current(LabFolder(demo_course, "demo"))
    code = "standardise = 1\nplt.plot([1, 2])\nplt.plot([2, 1])\nplt.title('Both')"
    with Pool(bundle, 1) as pool:
        result = pool.grade(Job(work=Work("a.py", [Cell("code", code)], is_script=True)))
    assert [output.kind for output in result.answers[1].outputs].count("png") == 1


def test_a_librarys_metric_is_flagged_with_its_line():
    lab = bundle_of("03-iris-evaluation").lab
    code = (
        "import numpy as np\nfrom sklearn import metrics as m\nnp.mean([1])\nm.recall_score(a, b)"
    )
    found = flags.find(Work("a", [Cell("code", code)]), lab)
    assert [(flag.line_number, flag.name) for flag in found] == [
        (2, "sklearn.metrics"),
        (4, "sklearn.metrics.recall_score"),
    ]
