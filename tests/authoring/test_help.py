"""What a mistake that no author foresaw is told, in the notebook and by the judge."""

import contextlib
import linecache

import matplotlib.pyplot as plt
import pytest
from labs_for_tests import SET_UP, write_lab

import labkit
from autograder.authoring import build, bundles
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool

GIVEN = "import math\nimport matplotlib.pyplot as plt\ndata = np.array([5.0, 7.0])\n"
ANSWERS = {
    "q1": "def grow(x, rate=2):\n    return np.exp(x) * rate  # SOLUTION",
    "q2": "def total(x):\n    return grow(x).sum()  # SOLUTION",
    "q3": "low = data.min()  # SOLUTION\nhigh = data.max()  # SOLUTION",
    "q4": "def count(x):\n    return len(x)  # SOLUTION",
}
CHECKS = """import numpy as np
from autograder.checks import question

def numbers(rng, size):
    return rng.normal(size=size), 3

def unseen(rng, size):
    return np.loadtxt("private/rows.txt")[:size]

q1 = question("q1", hint="A fallback.")
q1.example([0.0, 1.0]).also([0.0, 1.0], 5)
q1.hidden(numbers, shapes=[40]).also([1.25, 2.25, 3.25, 4.25])
q1.mistake("That adds the rate.", "* rate", "+ rate")
q1.mistake("There is no tenth.", "* rate", "* x[9]")
q1.mistake("That divides 0 by 0.", "* rate", "* (x - x) / 0")
question("q2").example([0.0, 1.0])
question("q3").value("low", "high")
q4 = question("q4")
q4.example([1.0])
q4.hidden(unseen, shapes=[9])
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    master = SET_UP + GIVEN
    for name, code in ANSWERS.items():
        master += f"\n# %% [markdown]\n# <!-- QUESTION {name} points: 2 -->\n# Do it.\n"
        master += f"\n# %%\n{code}\n"
    sources = {"master.py": master, "checks.py": CHECKS, "private/rows.txt": "0.125\n" * 9}
    folder = write_lab(tmp_path_factory.mktemp("course"), sources)
    build.write(folder, build.make(folder))
    return folder


@pytest.fixture(scope="module")
def graded(folder):
    bundle = bundles.current(folder)
    with Pool(bundle, 1) as pool:

        def graded(**answers):
            cells = {bundle.lab.answer_cells(name)[0]: code for name, code in answers.items()}
            return pool.grade(Job(work=bundle.lab.model_work(cells)))

        yield graded


@pytest.fixture
def checked(folder, capsys):
    def checked(question, **answers):
        source = "\n".join(["import numpy as np", GIVEN, *(ANSWERS | answers).values(), ""])
        linecache.cache["<cell>"] = (len(source), None, source.splitlines(True), "<cell>")
        with contextlib.chdir(folder.student):
            code = compile(f"{source}grader.check({question!r})", "<cell>", "exec")
            exec(code, {"grader": labkit.Notebook("small")})
        return capsys.readouterr().out

    return checked


def grow(*lines):
    return "\n    ".join(["def grow(x, rate=2):", *lines])


def failures(result, question="q1"):
    cases = next(each.cases for each in result.questions if each.name == question)
    return [case for case in cases if case.outcome != "passed"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return np.exp(x) + rate", "That adds the rate."),
        ("return np.exp(data) * rate", "uses `data` in place of what is passed in as `x`"),
        ("return np.exp(x) * 2", "uses `2` in place of what is passed in as `rate`"),
        ("return np.exp(x) + np.exp(x)", "never reads its parameter `rate`"),
        ("print(np.exp(x) * rate)", "has no `return`"),
        ("return math.exp(x) * rate", "`math.exp` takes one number"),
        ("return rate if x == 0 else np.exp(x) * rate", "`if` needs one True or False"),
    ],
)
def test_a_slip_is_named_alike_in_the_notebook_and_by_the_judge(checked, graded, body, words):
    assert words in checked("q1", q1=grow(body))
    public = failures(graded(q1=grow(body)))[0]
    assert words in public.hint and public.is_named_mistake


@pytest.mark.parametrize("body", ["return np.sin(data) * rate", "return x * 2"])
def test_a_slip_that_is_not_the_cause_is_not_named(checked, body):
    assert "Hint: A fallback." in checked("q1", q1=grow(body))


def test_only_the_same_error_has_a_likely_cause(checked):
    assert "A likely cause: There is no tenth." in checked("q1", q1=grow("return x[4]"))
    assert "likely" not in checked("q1", q1=grow("return x[0, 0]"))


def test_a_result_of_nan_alone_establishes_no_mistake(checked):
    assert "A likely cause: That divides 0" in checked("q1", q1=grow("return np.log(x - 9)"))


def test_an_exception_shows_the_call_what_was_expected_and_the_line(checked, graded):
    answer = grow("y = x", "return y[:, 0]")
    for told in (checked("q1", q1=answer), failures(graded(q1=answer))[0].reason):
        assert "grow([0.0, 1.0]) should be [2.0, 5.4365637], but it raised IndexError" in told
        assert "\nLine 3 of grow: return y[:, 0]" in told


def test_a_failed_hidden_case_shows_another_input_on_which_the_answer_is_wrong(graded):
    (hidden,) = failures(graded(q1=grow("return np.exp(abs(x)) * rate")))
    opening, shown = hidden.reason.split("\n")
    assert "not graded" in opening
    call = shown.partition(" should ")[0]
    assert "-" in call and call.startswith("grow([") and call.count(",") <= 6


def test_a_function_that_keeps_hidden_inputs_cannot_show_them(graded):
    body = ["seen.append(len(x))", "assert len(x) == 2, seen", "return np.exp(x) * rate"]
    (hidden,) = failures(graded(q1="seen = []\n" + grow(*body)))
    assert "AssertionError: [" in hidden.reason and "40" not in hidden.reason.split("Error")[1]


def test_no_graded_or_private_input_is_shown_and_students_get_none(folder):
    whole = (folder.source / "tests/q1.py").read_text()
    shown = whole[whole.index("def test_shown") :]
    assert "[1.25, 2.25, 3.25]" in shown and "[1.25, 2.25, 3.25, 4.25]" not in shown
    assert "shown" not in (folder.source / "tests/q4.py").read_text()
    assert "shown" not in (folder.student / "tests/q1.py").read_text()


@pytest.mark.parametrize("body", ["...", "return -np.exp(x) * rate", "return x.y"])
def test_a_check_asks_for_the_earlier_answer_to_be_mended_first(checked, body):
    told = checked("q2", q1=grow(body))
    assert "q2: mend question 1 first" in told and "Error" not in told and "Hint" not in told


def test_an_answer_that_does_not_use_the_wrong_one_is_judged_itself(checked):
    assert "should be" in checked("q2", q1=grow("..."), q2="def total(x): return 1")
    assert "should be" in checked("q2", q2="def total(x): return grow(x).mean()")
    assert "q2: not answered yet" in checked("q2", q1=grow("..."), q2="def total(x): ...")


def test_the_name_that_is_left_blank_is_given(checked):
    assert "q3: `high` not answered yet" in checked("q3", q3="low = 5\nhigh = ...")


def test_an_overwritten_function_is_put_down_to_the_answer_that_did_it(
    checked, graded, monkeypatch
):
    damaging = grow("plt.xlabel = 'x'", "return np.exp(x) * rate")
    notes = [note for note in graded(q1=damaging).notes if "xlabel" in note]
    assert notes[0].startswith("The answer to q1 overwrote")
    assert not any(note.startswith("Cell") for note in notes)
    monkeypatch.setattr(plt, "xlabel", "x")
    assert "`plt.xlabel` is no longer a function" in checked("q1", q1=grow("plt.xlabel('x')"))


def test_with_no_input_to_show_an_unread_parameter_is_a_likely_cause(graded):
    [ignoring] = failures(graded(q4="def count(rows):\n    return 1"), "q4")
    assert (
        "A likely cause: `count` never reads the value that is passed in as `rows`" in ignoring.hint
    )
    assert not ignoring.is_named_mistake
    [reading] = failures(graded(q4="def count(rows):\n    return min(len(rows), 3)"), "q4")
    assert "never reads" not in reading.hint
