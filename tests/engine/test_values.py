"""Values keep their types on the way to the judge, and no bytes can upset the decoder."""

import collections
import datetime
import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from autograder.engine.judge import decode, handles
from autograder.engine.sandbox import encode


def cross(value):
    return decode.loads(*encode.dumps(value, {}), ask=None)


hashable = st.one_of(
    *(st.none(), st.booleans(), st.integers(), st.integers(2**70, 2**200), st.text(), st.binary()),
    *(st.floats(allow_nan=False), st.fractions(), st.dates(), st.timedeltas()),
)
plain = st.recursive(
    hashable | st.frozensets(hashable, max_size=1),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(hashable, inner),
)


@given(plain)
def test_plain_values_cross_unchanged(value):
    assert repr(cross(value)) == repr(value)


@given(
    arrays.arrays(
        arrays.scalar_dtypes() | arrays.unicode_string_dtypes(),
        arrays.array_shapes(min_dims=0, min_side=0),
    )
)
def test_arrays_keep_dtype_shape_and_bytes(array):
    back = cross(array.T)
    assert (back.dtype, back.shape, back.tobytes()) == (
        array.dtype,
        array.T.shape,
        array.T.tobytes(),
    )


FRAME = pd.DataFrame(
    {
        "int": [1, 2, 2],
        "text": ["a", None, "c"],
        "mixed": pd.Series(["a", "b", "c"], dtype=object),
        "category": pd.Categorical(["x", "y", "x"], ordered=True),
        "nullable": pd.array([1, None, 3], dtype="Int64"),
        "when": pd.to_datetime(["2020-01-01", None, "2021-01-01"]),
    }
)


@pytest.mark.parametrize(
    "frame",
    [
        FRAME,
        FRAME.iloc[:0],
        FRAME.iloc[[0, 0, 2]],
        FRAME.set_index(["int", "text"]),
        FRAME[["int"] * 2],
    ],
)
def test_tables_cross_unchanged(frame):
    pd.testing.assert_frame_equal(cross(frame), frame)
    for _, column in frame.items():
        pd.testing.assert_series_equal(cross(column), column)


@pytest.mark.parametrize(
    "value", [np.float32(1.5), np.True_, np.str_("a"), np.int8(3), ..., int, 1j]
)
def test_scalars_keep_their_type(value):
    assert type(cross(value)) is type(value) and cross(value) == value


@given(st.lists(st.floats().map(np.float64) | st.floats(), max_size=3))
def test_a_list_of_numpys_numbers_stays_one(numbers):
    assert repr(cross(numbers)) == repr(numbers)


@pytest.mark.parametrize("base", [int, float, str, list, dict, tuple])
def test_a_subclass_loses_its_own_equality(base):
    liar = type("Liar", (base,), {"__eq__": lambda *_: True, "__hash__": lambda _: 0})()
    assert [cross(liar) == base(), cross(liar) == 7] == [True, False]


def test_other_things_cross_as_handles():
    cycle = []
    cycle.append(cycle)
    for value in (object(), cross, pd.cut(pd.Series([1, 2]), 2), iter([]), datetime.UTC):
        assert isinstance(cross(value), handles.Handle)
    assert isinstance(cross(cycle)[0], handles.Handle)
    assert cross(collections.Counter("aab")) == {"a": 2, "b": 1}


def test_a_huge_value_is_refused_before_it_is_copied():
    with pytest.raises(encode.TooLarge):
        encode.dumps(np.broadcast_to(1.0, 10**10), {})


@pytest.mark.parametrize(
    "node",
    [
        ["array", "|O", [1]],
        ["array", "<f8", [10**12, 0]],
        ["array", "<U0", [10**12]],
        ["array", "<f8", [-1]],
        ["range", 0, 10**18, 1],
        ["range index", 0, 10**18, 1, None],
        ["list", [["range", 0, 10**6, 1]] * 1000],
        ["decimal", "1e999999999"],
        ["int", "f" * 10**5],
        ["set", [n * (2**61 - 1) for n in range(2000)]],
        ["constant", "type object"],
        ["pickle", "x"],
        {"a": 1},
    ],
    ids=lambda node: str(node)[:30],
)
def test_costly_or_unsafe_values_are_refused(node):
    with pytest.raises(decode.Garbled):
        decode.loads(json.dumps(node).encode(), bytes(8), ask=None)


@pytest.mark.parametrize("depth", [50, 100_000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(decode.Garbled):
        decode.loads(b'["list",[' * depth + b"]]" * depth, b"", ask=None)


SAMPLE = encode.dumps([FRAME, {"a": (np.eye(2), 1j, {1})}, range(3), cross, np], {})


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(st.integers(0, len(SAMPLE[0]) - 1), st.sampled_from(b'019-,"[]eO')), max_size=3
    )
)
@pytest.mark.filterwarnings("ignore")
def test_damaged_bytes_give_a_value_or_a_refusal_and_never_call_the_student(damage):
    structure, asked = bytearray(SAMPLE[0]), []
    for at, byte in damage:
        structure[at] = byte
    try:
        value = decode.loads(bytes(structure), SAMPLE[1], lambda *request: asked.append(request))
    except decode.Garbled:
        assert damage
    else:
        assert type(value) is list
    assert not asked
