import itertools
import keyword
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from small_class import (
    ESSAY,
    ESSAY_AT,
    MODEL_ESSAY,
    NATURAL,
    ODD,
    PROMPT_AT,
    either_bundle,
    honest,
    pairs,
    rows,
    stored,
    work,
)

from autograder.model.record import Cell
from autograder.similarity import spelling, tokens
from benchmarks.copies import classes, students

PAIR = {("ann", "bob")}
OWN_NAMES = r"\b(x|total|value|centre|spread|kept|scores|at|ordered|half|odd)\b"


def disguised(code):
    code = re.sub(OWN_NAMES, r"my_\1", code).replace('"', "'").replace(", ", ",")
    return code.replace("\n", "  # all my own work\n\n")


def shape(code):
    return [token.text for token in tokens.code(code).shape]


@either_bundle
def test_renaming_reformatting_comments_and_moved_cells_hide_nothing(tmp_path, stock):
    copy = [replace(cell, id="") for cell in reversed(work(map(disguised, ODD)))]
    works = honest() | {"ann": work(ODD, ESSAY), "bob": copy}
    assert pairs(stored(tmp_path / "r", works, stock)) == PAIR
    assert rows(tmp_path / "r")[0]["shared"] == "code in 3 cells"


@either_bundle
def test_a_script_is_compared_with_notebooks(tmp_path, stock):
    script = [Cell("code", "\n\n".join(["import numpy as np", *map(disguised, ODD)]))]
    assert (
        pairs(stored(tmp_path / "r", honest() | {"ann": work(ODD), "bob": script}, stock)) == PAIR
    )


@either_bundle
@pytest.mark.parametrize("size", [3, 40])
def test_one_copied_essay_is_enough(tmp_path, stock, size):
    copy = ESSAY.replace("normal", "usual").upper()
    works = honest(size) | {"ann": work(essay=ESSAY), "bob": work(essay=copy)}
    assert pairs(stored(tmp_path / "r", works, stock)) == PAIR


def test_a_class_of_two_can_hold_a_copy(tmp_path):
    works = {"ann": work(ODD, ESSAY), "bob": work(ODD, ESSAY)}
    assert pairs(stored(tmp_path / "r", works)) == PAIR


@either_bundle
def test_an_answer_in_two_cells_is_not_taken_for_given_text(tmp_path, stock):
    cells = work(essay=ESSAY[:137])
    cells.insert(ESSAY_AT + 1, Cell("markdown", ESSAY[137:]))
    assert pairs(stored(tmp_path / "r", honest() | {"ann": cells, "bob": cells}, stock)) == PAIR


def test_an_exact_copy_is_found_where_notebooks_have_no_set_form(tmp_path):
    works = {f"s{n}": [Cell("code", f"x = {n} + {m}") for m in range(n)] for n in range(7, 17)}
    cells = [*(Cell("code", code) for code in ODD), Cell("markdown", ESSAY)]
    assert pairs(stored(tmp_path / "r", works | {"ann": cells, "bob": cells}, stock=True)) == PAIR


@either_bundle
def test_odd_comments_on_natural_code_are_evidence(tmp_path, stock):
    code = [
        f"{NATURAL[0]}  # no idea why this works but my flatmate swears by it, do not touch ever",
        f'{NATURAL[1]}\n    """three sigma because the lecturer said so while eating a sandwich"""',
        NATURAL[2],
    ]
    works = honest() | {"ann": work(code), "bob": work(code, "Neither.")}
    assert pairs(stored(tmp_path / "r", works, stock)) == PAIR


def test_misspellings_outlast_rewording(tmp_path):
    slips = "avreage jouney typicla descirbes distrots qeustion beter"
    works = honest() | {
        "ann": work(essay=slips),
        "bob": work(essay=" and ".join(reversed(slips.split()))),
    }
    assert pairs(stored(tmp_path / "r", works)) == PAIR
    assert rows(tmp_path / "r")[0]["shared"] == "misspellings"


def test_american_spelling_and_plurals_are_not_misspellings():
    words = {"tumors", "minimize", "center", "labeled", "models", "recieve"}
    taught = {"tumours", "minimise", "centre", "labelled", "model", "receive"}
    assert spelling.misspelt([words, words], taught) == {"recieve"}


@either_bundle
@pytest.mark.parametrize("size", [0, 1, 2, 3, 60])
def test_natural_answers_count_for_nothing(tmp_path, stock, size):
    assert pairs(stored(tmp_path / "r", honest(size), stock)) == set()


@either_bundle
def test_two_odd_works_do_not_make_everybody_else_a_ring(tmp_path, stock):
    works = {f"s{number}": work() for number in range(30)}
    works |= {"ann": work(ODD), "bob": work(["a = 1", "b = 2", "c = 3"])}
    assert pairs(stored(tmp_path / "r", works, stock)) == set()


@either_bundle
def test_a_popular_wrong_answer_counts_for_nothing(tmp_path, stock):
    wrong = "The mean is better because it uses all of the data, and the median throws most away."
    works = honest() | {f"w{n}": work([ODD[0], *NATURAL[1:]], wrong) for n in range(5)}
    assert pairs(stored(tmp_path / "r", works, stock)) == set()


@either_bundle
def test_the_only_two_to_finish_are_not_accused(tmp_path, stock):
    blank = [f"answer_{number} = ..." for number in (1, 2, 3)]
    works = {f"s{number}": work(blank, "x" * number) for number in range(60)}
    works |= {"ann": work(ODD), "bob": work(ODD, "Neither.")}
    assert pairs(stored(tmp_path / "r", works, stock)) == set()


@either_bundle
@pytest.mark.parametrize("early", [2, 10])
@pytest.mark.parametrize(
    "place",
    [slice(PROMPT_AT, ESSAY_AT), slice(ESSAY_AT, ESSAY_AT), slice(12, 12), slice(1, 1)],
    ids=["as the prompt", "above the answer", "below the answer", "elsewhere"],
)
def test_an_earlier_release_counts_for_nothing(tmp_path, stock, early, place):
    works = honest()
    for cells in list(works.values())[:early]:
        cells[place] = [Cell("markdown", ESSAY)]
        cells[0] = Cell("code", "\n".join(ODD))
        at = cells.index(work()[2])
        cells[at] = replace(cells[at], source=f"# {' '.join(ESSAY.split()[::-1])}\n{NATURAL[0]}")
    assert pairs(stored(tmp_path / "r", works, stock)) == set()


@either_bundle
def test_an_earlier_hint_is_given_even_above_the_same_short_answer(tmp_path, stock):
    early = work()
    early[ESSAY_AT:ESSAY_AT] = [Cell("markdown", ESSAY)]
    early[1] = Cell("markdown", "### Exercise 1")
    assert pairs(stored(tmp_path / "r", honest() | {"ann": early, "bob": early}, stock)) == set()


@either_bundle
def test_half_a_class_with_one_copy_is_found_and_the_outputs_stay_small(tmp_path, stock):
    works = honest(60) | {f"c{number}": work(ODD, ESSAY) for number in range(60)}
    found = pairs(stored(tmp_path / "r", works, stock))
    assert {key for pair in found for key in pair} == {f"c{number}" for number in range(60)}
    assert len(found) <= 60 * 25
    assert (tmp_path / "r/similar.html").read_text("utf-8").count("<details") == 15


@either_bundle
def test_a_ring_that_copied_only_code_is_found(tmp_path, stock):
    ring = {
        f"c{n}": work([re.sub(OWN_NAMES, rf"\1_{n}", c) for c in ODD], "y" * n) for n in range(8)
    }
    found = pairs(stored(tmp_path / "r", honest() | ring, stock))
    assert found == set(itertools.combinations(ring, 2))


def test_where_everybody_quotes_somebody_only_a_closer_pair_is_listed(tmp_path):
    chance = random.Random(0)
    quotes = [" ".join(chance.sample(ESSAY.split(), 35)) for _ in range(20)]
    works = {f"s{n}": work(essay=f"{quotes[n - 1]}. {quotes[n]}") for n in range(20)}
    copies = {"ann": work(ODD, ESSAY + MODEL_ESSAY), "bob": work(ODD, ESSAY + MODEL_ESSAY)}
    assert pairs(stored(tmp_path / "r", works | copies)) == PAIR


def test_a_varied_class_gives_only_planted_pairs(tmp_path):
    made = classes.simulate(students.exercises("development"), size=40, pairs=5, seed=1)
    found = set(map(frozenset, pairs(classes.store(made, tmp_path / "r"))))
    assert found <= made.copies.keys()
    assert {"Exact", "All, disguised"} <= {made.copies[pair] for pair in found}


@settings(max_examples=30)
@given(
    st.text("abfinorsu_é", min_size=1, max_size=4).filter(lambda name: not keyword.iskeyword(name)),
    st.sampled_from(ODD),
)
def test_no_choice_of_name_changes_the_shape_of_code(name, code):
    assert shape(re.sub(OWN_NAMES, name, code)) == shape(code)


@settings(max_examples=100)
@given(st.text("\"'\\#()=$`<!-> \n.1e_afé²{}", max_size=40))
def test_any_text_can_be_read(text):
    for found in (*tokens.code(text), tokens.words(text)):
        assert all(0 <= token.start < token.end <= len(text) for token in found)
