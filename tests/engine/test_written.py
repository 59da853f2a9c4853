"""A written answer is untouched only if the student wrote no unexplained words anywhere."""

import pytest
import small_lab
from hypothesis import given
from hypothesis import strategies as st
from small_lab import CENTRE, DISPLAY, MEAN, PLACEHOLDER, PROMPT, cells

from autograder.engine.plan import planner
from autograder.model.record import Cell, Work

WORDS = "the outlier pulls it up"
LONG = "The value six lies far from the others, and it pulls the mean up, but not the median."


def shown(**changes):
    work = Work("a", cells(**changes))
    answer = planner.make(work, small_lab.lab()).answers[1]
    return answer.untouched, "\n".join(work.cells[number - 1].source for number in answer.cells)


def at_end(source, kind="code"):
    return [Cell("markdown", "That is all."), Cell(kind, source)]


ELSEWHERE = {
    "comment-in-an-answer": {"q1": f"{MEAN}\n# {WORDS}"},
    "comment-after-code": {"q2": f"{CENTRE}  # {WORDS}"},
    "comment-in-a-check": {"check1": f'grader.check("q1")\n# {WORDS}'},
    "comment-in-a-display": {"display": f"{DISPLAY}\n# {WORDS}"},
    "comment-at-the-end": {"end": at_end(f"# Q1c: {WORDS}")},
    "print": {"end": at_end(f"print('{WORDS}')")},
    "f-string": {"end": at_end(f"print(f'{{mean}}: {WORDS}')")},
    "variable": {"end": at_end(f"why = '''{WORDS}'''")},
    "bare-words": {"end": at_end(WORDS)},
    "markdown-magic": {"end": at_end(f"%%markdown\n{WORDS}")},
    "text-cell": {"end": at_end(WORDS, "markdown")},
    "after-the-prompt": {"prompt": f"{PROMPT} {WORDS}"},
    "inside-the-prompt": {"prompt": PROMPT.replace("? ", f"? {WORDS} ")},
    "over-the-prompt": {"prompt": PROMPT.replace("Answer in two sentences.", WORDS)},
    "in-the-last-text": {"end": f"That is all. {WORDS}"},
}


@pytest.mark.parametrize("slot", [PLACEHOLDER, "See the end.", f"{LONG} More is further below."])
@pytest.mark.parametrize("name", ELSEWHERE)
def test_words_typed_elsewhere_reach_the_marker(name, slot):
    untouched, text = shown(q1c=slot, **ELSEWHERE[name])
    assert not untouched and WORDS in text


@pytest.mark.parametrize(
    "source", ["# outlier", "print('outlier')", "answer_1c = 'outlier'", "# 离群值"]
)
def test_one_word_is_enough(source):
    assert shown(end=at_end(source)) == (False, f"{PLACEHOLDER}\n{source}")


@pytest.mark.parametrize("prompt", [PROMPT.replace("? ", "? Skew "), f"{PROMPT} Skew"])
def test_one_word_after_a_sentence_of_the_prompt_is_enough(prompt):
    assert shown(prompt=prompt) == (False, f"{prompt}\n{PLACEHOLDER}")


def test_a_full_answer_is_shown_with_only_what_names_its_question():
    changes = {"q1": f"{MEAN}  # take the mean", "end": at_end("# 1c, also: skew")}
    assert shown(q1c=LONG, **changes) == (False, f"{LONG}\n# 1c, also: skew")


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"q1": f"{MEAN}\nprint('mean:', mean)\n# print(data)\n!pip install some thing"},
        {"q1": f"{MEAN}\nplt.plot(data, color='#abcdef')"},
        {"prompt": PROMPT.replace("median", "medain")},
        {"prompt": PROMPT.replace("the mean", "the the mean")},
        {"prompt": PROMPT.replace(" Answer in two sentences.", "")},
        {"display": DISPLAY.replace("compare", "compair")},
    ],
)
def test_code_and_an_earlier_release_are_not_the_students_words(changes):
    assert shown(**changes) == (True, PLACEHOLDER)


@given(st.integers(0, len(PROMPT) - 1))
def test_any_one_mended_letter_leaves_it_untouched(at):
    assert shown(prompt=PROMPT[:at] + "x" + PROMPT[at + 1 :]) == (True, PLACEHOLDER)
