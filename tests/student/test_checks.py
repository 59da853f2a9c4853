"""What a check shows. Outside Jupyter it prints the plain text form of its card."""

import html.parser
import os
import shutil
import subprocess
import sys

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st

import labkit
from labkit import blanks, cases, checks, expect, progress
from labkit.cards import Card, Line

RIGHT = "def standardise(x): return (x - x.mean()) / x.std()"


@pytest.fixture
def lab(demo_course, tmp_path, monkeypatch):
    folder = shutil.copytree(demo_course / "labs/demo", tmp_path / "demo")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def run(lab, capsys):
    names = {"grader": labkit.Notebook("demo"), "os": os}

    def run(*cells):
        for cell in cells:
            exec(cell, names)
        printed = capsys.readouterr()
        return printed.out + printed.err

    return run


def card_for(*bodies, hidden=0):
    own = [cases.Case(f"case {n}", 1, False, body) for n, body in enumerate(bodies)]
    return repr(checks.run(cases.Test("q1", own, hidden_cases=hidden), {"x": 3}).card())


@pytest.mark.parametrize("answer", ["", "def standardise(x): ...", "standardise = ..."])
def test_an_untouched_question_is_not_answered_yet(run, answer):
    assert run(answer, "grader.check('q1')").startswith("[  ] q1: not answered yet\n")


def test_a_wrong_answer_gets_a_reason_and_a_hint(run):
    assert run(RIGHT.replace("std", "var"), "grader.check('q1')").splitlines() == [
        "[!!] q1: the public case does not pass",
        "  standardise([1, 5]) should be [-1, 1], but it is [-0.5, 0.5].",
        "  Hint: That divides by the variance. Take its square root.",
    ]


def test_a_pass_says_whether_hidden_cases_remain(run):
    assert "2 hidden cases will also be run" in run(RIGHT, "grader.check('q1')")
    assert "no hidden cases" in card_for(lambda x: None)
    assert "has no public cases\n  1 hidden case will" in card_for(hidden=1)


def test_one_mistake_is_told_once():
    shown = card_for(*[lambda x: expect.close(x, 9, "x", hint="Square it.")] * 4)
    assert shown.count("Square it.") == shown.count("should be") == 1
    assert "0 of 4 public cases pass" in shown


def test_a_crashed_case_blames_nobody():
    shown = card_for(lambda x: x.shape, lambda x: None)
    assert "1 of 2 public cases passes" in shown
    assert "the check may be at fault" in shown
    assert "Your code raised" not in shown


def test_a_check_survives_a_change_of_folder_and_rebound_builtins(run, tmp_path):
    shown = run(RIGHT, f"os.chdir({str(tmp_path)!r}); open = print = 0", "grader.check('q1')")
    assert shown.startswith("[ok]")


@pytest.mark.parametrize("name", ["Q1", "q1 ", "q11"])
def test_a_misspelt_question_gets_a_suggestion(run, name):
    assert 'Did you mean `grader.check("q1")`?' in run(f"grader.check({name!r})")


def test_missing_tests_are_explained(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    labkit.Notebook("demo").check("q1")
    assert "The checks for demo were not found" in capsys.readouterr().out


def test_progress_follows_a_renamed_notebook(run, lab):
    (lab / "demo.ipynb").rename(lab / "mine (1).ipynb")
    assert run(RIGHT, "grader.check_all()").splitlines() == [
        "[  ] Progress: 1 of 2 done",
        "  [ok] Question 1 (q1): the public case passes",
        "  [  ] Question 2: the written answer is still empty",
        "  Written answers are as last saved in `mine (1).ipynb`.",
    ]


@pytest.mark.parametrize(
    ("own", "added", "tone"),
    [
        ("{}", None, "waiting"),
        (" \n", "", "waiting"),
        ("The mean rises.", None, "good"),
        ("{}\n\nThe mean rises.", None, "good"),
        ("{}", "平均", "good"),
        (blanks.OTTER_PLACEHOLDER, None, "waiting"),
        (blanks.WRITTEN_PLACEHOLDER, None, "waiting"),
    ],
)
def test_a_written_answer_counts_wherever_in_its_question_it_is(lab, own, added, tone):
    cells = nbformat.read(lab / "demo.ipynb", 4).cells
    at = next(at for at, cell in enumerate(cells) if "Type your answer" in cell.source)
    cells[at].source = own.format(cells[at].source)
    cells[at + 1 : at + 1] = [] if added is None else [nbformat.v4.new_markdown_cell(added)]
    assert [row.tone for row in progress.rows(cells, {})] == [tone]


@pytest.mark.parametrize(
    ("heading", "label"),
    [
        ("Choose $k$ on **new** rows", "Choose k on new rows"),
        (r"$F_{\beta}$ and $\log p$", "F_β and log p"),
        ("From $5 to $10", "From $5 to $10"),
    ],
)
def test_a_heading_shows_no_raw_maths(heading, label):
    assert progress.heading_in(nbformat.v4.new_markdown_cell(f"### {heading}")) == label


@given(st.lists(st.sampled_from([*"<>&\"'`$ a\n", "<script>", "<img src=x>", "&lt;"])).map("".join))
def test_any_text_stays_text(text):
    tags, data = set(), []
    parser = html.parser.HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.update([tag, *dict(attributes)])
    parser.handle_data = data.append
    parser.feed(Card("bad", text, [Line(text, text, "good", text + ".zip")])._repr_html_())
    assert tags <= {"div", "b", "code", "span", "a", "class", "style", "href", "download"}
    assert "".join(data).replace("`", "").count(text.replace("`", "")) >= 3


def test_importing_labkit_loads_no_heavy_library():
    code = "import sys, labkit; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "otter", "IPython", "nbformat", "autograder"}.intersection(loaded)
