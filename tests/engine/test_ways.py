"""A repair never costs points, a stop costs only what came after it, and surprises are told."""

import json

import pytest
import small_lab
from small_lab import CENTRE, FULL, GIVEN, MEAN, cells, scores

from autograder.authoring.simulate import as_notebook
from autograder.engine.judge import ways
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.model.record import Cell, Work
from labkit import files, packing

NOTE_ON_AS_WRITTEN = "exactly as they were handed in, so that score counts."


@pytest.fixture(scope="module")
def pool():
    with Pool(small_lab.bundle(seconds=1, student_files=["mine.py"]), 1) as pool:
        yield pool


def grade(pool, beside=(), **changes):
    return pool.grade(Job(work=Work("a", cells(**changes), files={"mine.py": b""} | dict(beside))))


@pytest.mark.parametrize("header", ["", "%%time\n", "%%capture\n"])
def test_statements_that_finished_before_a_limit_count(pool, header):
    result = grade(pool, q2=f"{header}{CENTRE}\nfor _ in iter(int, 1):\n    pass\ncentre = None")
    assert scores(result) == FULL
    [error] = result.errors
    assert (error.stopped, error.line) == (True, "for _ in iter(int, 1):")
    assert error.message == "It ran for more than 1 seconds, so it was left out from this line on."


@pytest.mark.parametrize(
    "ending", ["os._exit(0)", "os.kill(os.getpid(), 9)", "bytearray(2**40)", "os.abort()"]
)
def test_so_do_those_before_any_other_stop_and_no_later_ones(pool, ending):
    result = grade(pool, q1=f"import os\n{MEAN}\n{ending}\n{CENTRE}", q2=[])
    assert scores(result) == FULL | {"q2": 0}
    assert [error.line for error in result.errors] == [ending]


def test_given_values_win_while_a_widened_function_stays(pool):
    edited = GIVEN.replace("6.0", "60.0").replace("(values):", "(values, unused=0):")
    result = grade(pool, given=edited, q1="mean = average(data, unused=1)")
    assert (scores(result), result.errors) == (FULL, [])
    assert result.notes[-1].endswith("The edited average was kept.")


def test_each_question_keeps_its_own_best_way(pool):
    edited = GIVEN.replace("6.0", "60.0") + "\ntable['one'] = 1"
    result = grade(
        pool, given=edited, q2="def centre(x):\n    return x - average(x) * table.one[0]"
    )
    assert scores(result) == FULL
    assert result.notes[-1].startswith("q2 did better") and NOTE_ON_AS_WRITTEN in result.notes[-1]


def test_a_plain_wrong_answer_is_run_only_once():
    lab = small_lab.lab()
    work = Work("a", cells(q1="%matplotlib inline\n!ls\nfor _ in data:\n    mean = _"))
    assert (
        list(
            ways.others(
                work,
                lab,
                ways.first(work, lab, {}, True),
                was_restored=False,
                is_contradicted=False,
            )
        )
        == []
    )


def test_an_old_attempt_kept_as_text_is_not_run(pool):
    result = grade(pool, q1=[Cell("code", "mean = 7"), Cell("markdown", MEAN)])
    assert (scores(result), result.notes) == (FULL | {"q1": 0}, [])


@pytest.mark.parametrize(("module", "score"), [(b"mean = 3", 2), (b"mean = 4", 0)])
def test_a_module_that_students_edit_is_graded_as_handed_in(pool, module, score):
    result = grade(pool, {"mine.py": module}, q1="from mine import mean")
    assert (scores(result)["q1"], result.notes) == (score, [])


def test_another_file_is_replaced_with_a_note_unless_that_costs_points(pool):
    own = {"helpers.py": b"def half(x):\n    return 0\nthree = 3"}
    replaced = grade(pool, own, q1="from helpers import half\nmean = half(6)")
    assert scores(replaced) == FULL
    assert replaced.notes == [
        "The submitted helpers.py differs from the lab's, so it was replaced by the lab's."
    ]
    assert scores(grade(pool, own, q1="from helpers import three as mean")) == FULL
    windows = {"helpers.py": small_lab.SUPPORT["helpers.py"].replace(b"\n", b"\r\n")}
    assert grade(pool, windows).notes == []


def check(question, outcome):
    return {"question": question, "verdicts": [{"outcome": outcome}]}


def saved_with(output, **changes):
    notebook = json.loads(as_notebook(cells(**changes)))
    notebook["cells"][4]["outputs"] = [output]
    return json.dumps(notebook).encode()


ELSEWHERE = "mean = float(open('/home/zoe/mean.txt').read())"


@pytest.mark.parametrize(
    "output",
    [
        {"metadata": {"labkit_check": check("q1", "passed")}},
        {"data": {"text/plain": ["[ok] q1: the public case passes"]}},
        {"data": {"text/plain": ["q1 results: All test cases passed!"]}},
    ],
)
def test_a_saved_pass_that_fails_here_is_told_and_earns_nothing(pool, output):
    result = pool.grade(Job({"a.ipynb": saved_with(output, q1=ELSEWHERE)}))
    assert scores(result) == FULL | {"q1": 0}
    [sentence] = result.disagreements
    assert sentence.startswith("q1 passed the student's saved check but failed in grading")
    assert "cell 4: FileNotFoundError" in sentence and "/home/zoe/mean.txt" in sentence


def test_a_pass_at_hand_in_is_told_too(pool):
    record = json.dumps({"labkit_hand_in": [check("q1", "passed"), check("q2", "passed")]})
    members = {"a.ipynb": as_notebook(cells(q1=ELSEWHERE)), packing.RECORD: record.encode()}
    [sentence] = pool.grade(Job({"a.zip": files.zipped(members)})).disagreements
    assert sentence.startswith("q1 passed at hand-in")


@pytest.mark.parametrize(
    ("output", "answer"),
    [
        ({"metadata": {"labkit_check": check("q1", "wrong")}}, "mean = 9"),
        ({"metadata": {"labkit_check": check("q1", "passed")}}, "mean = 3.1"),
        ({"metadata": {"labkit_check": {"question": 1, "verdicts": "x"}}}, "mean = 9"),
    ],
)
def test_an_agreed_failure_a_hidden_one_or_a_garbled_record_is_not(pool, output, answer):
    result = pool.grade(Job({"a.ipynb": saved_with(output, q1=answer)}))
    assert (scores(result)["q1"] < 2, result.disagreements) == (True, [])


def test_the_result_records_what_each_run_did(pool):
    edited = GIVEN.replace("6.0", "60.0") + "\ntable['one'] = 1"
    centre = "def centre(x):\n    return x - average(x) * table.one[0]\n---\n1 / 0"
    first, second = grade(pool, given=edited, q2=centre).runs
    assert [(step.cell, step.outcome) for step in first.steps[:6]] == [
        (1, "ran"),
        (2, "ran"),
        (0, "ran"),
        (3, "ran"),
        (4, "ran"),
        (5, "check"),
    ]
    assert first.steps[2].first_line == GIVEN.splitlines()[0]
    [raised] = [step for step in first.steps if step.outcome == "raised"]
    assert (raised.cell, raised.detail) == (10, "ZeroDivisionError: division by zero\nAt: 1 / 0")
    assert [(q.question, q.score, q.after_cell, q.counts) for q in first.judged[:2]] == [
        ("q1", 2, 5, True),
        ("q2", 0, 11, False),
    ]
    assert [(q.question, q.score, q.counts) for q in second.judged] == [("q2", 2, True)]
    [only] = grade(pool).runs
    assert 3 in [step.cell for step in only.steps if step.outcome == "skipped"]
