"""One mistake costs one question, and nothing of the model's comes back out of a replay."""

import json
import random

import chained_lab
import msgspec
import pytest
from chained_lab import ANSWERS, FALLBACK, FULL, TOO_SMALL, as_script, work
from small_lab import scores

from autograder.authoring import verify
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.lms.gradescope import results_json
from autograder.model.attempt import Attempt

TRIPLE = "def double(x):\n    return 3 * x"
BLANK = {question: blank for question, (_, blank, _) in ANSWERS.items()}
WRONG = {
    "q1": TRIPLE,
    "q2": "six = double(4)",
    "q3": "class Adder:\n    def add(self, x):\n        return x - six",
    "q4": "def shift(x):\n    return Adder().add(x)",
    "q5": "apart = 0",
}


@pytest.fixture(scope="module")
def pool():
    with Pool(chained_lab.bundle(), 1) as pool:
        yield pool


def grade(pool, **changes):
    return pool.grade(Job(work=work(**changes), keep_outputs=False))


def given_right(result):
    return {q.name: q.given_right for q in result.questions if q.given_right}


def question(result, name):
    return next(q for q in result.questions if q.name == name)


@pytest.mark.parametrize(
    "first",
    [
        TRIPLE,
        BLANK["q1"],
        "",
        "def double(x):\n    return x / 0",
        "def double(x)\n    return 2 * x",
        "import os\ndef double(x):\n    os._exit(0)",
        "def double(x):\n    while x == 3:\n        pass",
    ],
    ids=["wrong", "blank", "deleted", "raising", "unparsable", "crashing", "hanging"],
)
def test_a_chain_of_a_value_a_class_and_a_function_loses_only_its_first_link(pool, first):
    result = grade(pool, q1=first)
    assert scores(result) == FULL | {"q1": 0}
    assert given_right(result) == {name: ["q1"] for name in ["q2", "q3", "q4"]}
    assert [q.score_before_follow_through for q in result.questions] == [0, 0, 0, 0, 2, 2]
    assert not any(q.cause for q in result.questions[1:])


def test_seeded_pairs_of_wrong_and_blank_answers_cost_only_themselves(pool):
    draw = random.Random(0)
    for _ in range(8):
        changes = {name: draw.choice([WRONG, BLANK])[name] for name in draw.sample([*WRONG], 2)}
        assert scores(grade(pool, **changes)) == FULL | dict.fromkeys(changes, 0), changes


@pytest.mark.parametrize("first", [TRIPLE, "def double(x)\n    return 2 * x"])
def test_in_a_script(pool, first):
    filled_in = "found = []\nfound.append(double(3))\nsix = found[0]"
    result = pool.grade(Job(work=as_script(work(q1=first, q2=filled_in))))
    assert scores(result) == FULL | {"q1": 0}


@pytest.mark.parametrize("first", [TRIPLE, "double = 1 / 0", "def double(x)\n    return 2 * x"])
def test_the_rest_of_a_replaced_cell_stays(pool, first):
    result = grade(pool, q1=f"three = 3\n{first}\nsix = double(three)", q2="")
    assert scores(result) == FULL | {"q1": 0}


def test_a_second_mistake_costs_and_gets_its_true_hint(pool):
    result = grade(pool, q1=TRIPLE, q4=WRONG["q4"])
    assert scores(result) == FULL | {"q1": 0, "q4": 0}
    fourth = question(result, "q4")
    assert fourth.own_run.cases[0].hint != TOO_SMALL
    assert [case.hint for case in fourth.cases] == [TOO_SMALL, FALLBACK]


def test_an_error_of_its_own_is_still_shown(pool):
    result = grade(pool, q1=TRIPLE, q4="def shift(x):\n    return [][0] + Adder().add(x)")
    assert "IndexError" in question(result, "q4").cases[0].reason
    assert "q4" not in given_right(result)


def test_blank_answers_earn_nothing_and_a_mere_call_is_judged_on_its_merits(pool):
    blank = grade(pool, **BLANK)
    assert [q.own_run for q in blank.questions] == [None] * 6
    lazy = {"q2": "six = double", "q3": "Adder = double", "q4": "shift = double"}
    assert scores(grade(pool, q1=BLANK["q1"], **lazy)) == FULL | dict.fromkeys(["q1", *lazy], 0)


def test_only_what_is_needed_is_put_in_and_never_a_later_answer(pool):
    uses_later = "def shift(x):\n    return x + 2 + apart + 0 * six"
    result = grade(pool, q2=WRONG["q2"], q4=uses_later, q5=WRONG["q5"])
    assert scores(result) == FULL | {"q2": 0, "q4": 0, "q5": 0}
    assert given_right(result) == {"q3": ["q2"]}


def test_right_work_and_a_mistake_that_nothing_builds_on_are_not_replayed(pool):
    for result in [grade(pool), grade(pool, q5=WRONG["q5"])]:
        assert not any(q.own_run for q in result.questions)


@pytest.mark.parametrize(
    "telling", ["return source", "raise ValueError(source)", "print(source); return source"]
)
def test_what_code_reads_in_a_replay_reaches_no_student(pool, telling):
    reader = (
        f"import inspect\ndef shift(x=0):\n    source = inspect.getsource(double)\n    {telling}"
    )
    result = grade(pool, q1=TRIPLE, q4=f"{reader}\nraise ValueError(shift())")
    assert question(result, "q4").given_right == ["q1"]
    assert b"3 * x" in msgspec.json.encode(question(result, "q4").own_run)
    assert b"MODEL" not in msgspec.json.encode(result)


def test_the_marker_sees_the_students_own_plot_of_the_right_values(pool):
    def figures(**changes):
        outputs = pool.grade(Job(work=work(**changes))).answers[-1].outputs
        return [output.data for output in outputs if output.kind == "png"]

    dotted = ANSWERS["q6"][2].replace("[0, y]", "[0, y], ':'")
    [right], (redrawn, own) = figures(q6=dotted), figures(q1=TRIPLE, q6=dotted)
    assert redrawn == right != own
    assert figures() != [right]
    script = pool.grade(Job(work=as_script(work(q1=TRIPLE, q6=dotted))))
    assert [o.data for o in script.answers[-1].outputs if o.kind == "png"] == [right, own]


def test_gradescope_shows_nothing_of_a_replay_before_grades_are_published(pool):
    def entries(fourth):
        results = results_json.results(grade(pool, q1=BLANK["q1"], q4=fourth), chained_lab.bundle())
        assert sum(test["score"] for test in results["tests"]) == results["score"]
        visible = [test for test in results["tests"] if test["visibility"] == "visible"]
        return results, [results["output"], visible]

    # Both raise on the same line in their own run, and differ only in the replay.
    shift = "def shift(x):\n    added = Adder().add(x)\n    return added + "
    right, seen_if_right = entries(shift + "1")
    wrong, seen_if_wrong = entries(shift + "0")
    assert (right["score"], wrong["score"]) == (10, 8)
    assert seen_if_right == seen_if_wrong
    assert "Mend that first" in json.dumps(seen_if_right)
    assert "This answer is right, given a right answer to question 1." in json.dumps(right)


@pytest.mark.parametrize(
    ("is_ours", "setting", "score"), [(True, False, 0), (False, None, 0), (False, True, 2)]
)
def test_the_setting_and_other_courses(is_ours, setting, score):
    with Pool(chained_lab.bundle(is_ours, follow_through=setting), 1) as pool:
        assert scores(grade(pool, q1=TRIPLE))["q4"] == score


def test_verify_names_a_wrong_attempt_that_costs_another_question(pool):
    bundle, found = chained_lab.bundle(), verify.Report()
    attempts = [
        Attempt(False, "q1", "triples", (TRIPLE,), "", "checks.py:1"),
        Attempt(False, "q1", "rebinds plt", (f"{TRIPLE}\nplt = None",), "", "here"),
    ]
    verify._attempts(pool, attempts, set(), bundle, found)
    [problem] = found.problems
    assert problem.startswith("here: q1, rebinds plt: also lost points on q6,")


def test_an_answer_with_all_its_points_is_drawn_again_but_not_judged_again(pool):
    drawn = question(pool.grade(Job(work=work(q1=TRIPLE))), "q6")
    assert (drawn.score, drawn.own_run.model_answers, drawn.own_run.replay_score) == (
        2,
        ["q1"],
        None,
    )
