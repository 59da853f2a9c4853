import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.authoring.oracle.literals import freeze
from labkit import same
from labkit.expect import Mismatch
from labkit.frozen import Answers, Comparison, matches

NUMBERS = st.floats(-1e12, 1e12) | st.integers(-99, 99) | st.sampled_from([np.nan, np.inf])
LEAVES = NUMBERS | st.none() | st.text("ab", max_size=2) | st.lists(NUMBERS).map(np.array)
VALUES = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(st.text("k"), inner),
    max_leaves=8,
)
TOLERANCES = st.sampled_from([(1e-6, 1e-9), (0, 0.00051), (0.2, 0)])


def comparison(rtol=1e-6, atol=1e-9):
    return Comparison("it", "", rtol, atol)


@given(VALUES, TOLERANCES)
def test_a_value_matches_its_own_frozen_text(value, tolerance):
    how = comparison(*tolerance)
    assert matches(value, eval(repr(freeze(value, how)), {"nan": np.nan, "inf": np.inf}), how)


@given(st.integers(-(10**6), 10**6), st.sampled_from([1, 3, 7, 8, 256, 1000]), TOLERANCES)
def test_the_last_bits_do_not_change_the_text(top, bottom, tolerance):
    value, how = top / bottom, comparison(*tolerance)
    assert len({repr(freeze(value * (1 + noise), how)) for noise in (-4e-16, 0, 4e-16)}) == 1


@given(st.floats(-1e6, 1e6), TOLERANCES)
def test_a_value_well_outside_the_tolerance_does_not_match(value, tolerance):
    how = comparison(*tolerance)
    gap = 1.5 * (how.atol + how.rtol * abs(value)) + 1e-12
    assert not matches(value + gap, freeze(value, how), how)


def test_a_table_is_compared_by_its_columns():
    table = pd.DataFrame({"kind": ["a", "b"], "size": [1.5, 2]})
    frozen = freeze(table, comparison())
    assert matches(table[["size", "kind"]].assign(extra=0), frozen, comparison())
    assert not matches(table[::-1], frozen, comparison())


@pytest.mark.parametrize(("seen", "reason"), [([1], "too few"), ([1, 2, 3], "too many")])
def test_a_case_must_see_as_many_values_as_it_did_for_the_solution(seen, reason):
    with pytest.raises(Mismatch, match=reason), Answers([1, 2]):
        for value in seen:
            same(value, "it")


def test_a_score_may_beat_the_solutions_but_not_be_nan():
    with Answers([0.8, 0.8], atol=0.05):
        same(0.99, "it", better="higher")
        same(0.76, "it", better="higher")
    for score in (0.7, np.nan):
        with pytest.raises(Mismatch, match="about 0.8 or higher"), Answers([0.8], atol=0.05):
            same(score, "it", better="higher")
