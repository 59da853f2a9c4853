"""The notebook, script and zip readers, on odd files and on random ones."""

import base64
import contextlib
import json
import tracemalloc
import zipfile
from pathlib import PurePosixPath

import msgspec
import pytest
from handed_in import LAB, SCRIPT, SOLVED, notebook, zip_of
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.model.errors import NotGradable
from autograder.submissions import entries, pictures, unpack
from autograder.submissions import notebook as limits
from autograder.submissions.work import read_work

SOURCE = "θ = 'Zoë 李明'\nprint(θ)"
PLAIN = notebook(SOURCE)
PICTURE = base64.b64encode(b"\x89PNG and so on").decode()


def read(data, name="a.ipynb"):
    return read_work({name: data}, LAB)


def cells_of(data, name="a.ipynb"):
    return [(cell.kind, cell.source) for cell in read(data, name).cells]


def code(**fields):
    return {"cell_type": "code", "source": SOURCE} | fields


ODD_NOTEBOOKS = {
    "a byte order mark": b"\xef\xbb\xbf" + PLAIN,
    "CRLF": notebook(SOURCE.replace("\n", "\r\n")).replace(b"\n", b"\r\n"),
    "UTF-16": PLAIN.decode().encode("utf-16"),
    "lines in a list": notebook(code(source=SOURCE.splitlines(True))),
    "odd metadata": notebook(code(id=7, metadata=["otter"]), metadata={"otter": None}),
    "odd tags": notebook(code(metadata={"tags": "otter_ignored", "otter": {"tests": 1}})),
    "NaN in an output": notebook(code(outputs=[{"data": float("nan")}])),
    "half a surrogate in an output": notebook(code(outputs=["HALF"])).replace(b"HALF", rb"\ud83d"),
    "nbformat 3": json.dumps(
        {"worksheets": [{"cells": [{"cell_type": "code", "input": SOURCE}]}]}
    ).encode(),
}


@pytest.mark.parametrize("data", ODD_NOTEBOOKS.values(), ids=ODD_NOTEBOOKS)
def test_odd_notebooks(data):
    assert cells_of(data) == [("code", SOURCE)]


@pytest.mark.parametrize(
    "name", ["A.IPYNB", "a.ipynb.txt", "a.json", "a.txt", "a", "a.py", "a.zip"]
)
def test_a_notebook_by_any_name(name):
    assert cells_of(PLAIN, name) == [("code", SOURCE)]


def test_text_that_cannot_be_stored_is_replaced():
    assert cells_of(notebook("a\0bHALF").replace(b"HALF", rb"\ud83d")) == [("code", "a\ufffdb?")]


def test_otters_metadata_is_kept():
    tagged = code(id="x", metadata={"tags": ["otter_ignore"]})
    checked = code(id="x", metadata={"otter": {"tests": ["q1"]}})
    work = read(notebook(tagged, checked, metadata={"otter": {"assignment_name": "hw"}}))
    assert work.claimed_lab == "hw"
    seen = [(cell.id, cell.otter_ignore, cell.otter_checks) for cell in work.cells]
    assert seen == [("x", True, []), ("x", False, ["q1"])]


def test_only_plain_pictures_are_kept():
    url = f"data:image/png;base64,{PICTURE}"
    attached = {
        "good": {"image/png": [PICTURE[:8] + "\n", PICTURE[8:]]},
        "svg": {"image/svg+xml": PICTURE},
        "quoted": {"image/png": '" onerror="x'},
    }
    cell = {"cell_type": "markdown", "source": f"![]({url})", "attachments": attached}
    (found,) = read(notebook(cell)).cells
    assert found.source == "![](attachment:pasted-1)"
    assert found.attachments == {"good": url, "pasted-1": url}


def test_a_huge_picture_costs_only_itself():
    url = f"data:image/png;base64,{'A' * pictures.MAX_CHARACTERS}"
    work = read(notebook(SOURCE, {"cell_type": "markdown", "source": f"![]({url})"}))
    assert not work.cells[1].attachments
    assert work.notes == ["A picture in cell 2 was left out: it is too large."]


def test_limits_of_a_notebook():
    assert len(read(notebook(*["1"] * limits.MAX_CELLS)).cells) == limits.MAX_CELLS
    with pytest.raises(NotGradable, match="more than 2,000 cells"):
        read(notebook(*["1"] * (limits.MAX_CELLS + 1)))
    with pytest.raises(NotGradable, match="more than 1,000,000 characters"):
        read(notebook(*["1" * 400_000] * 3))
    with pytest.raises(NotGradable, match="damaged"):
        read(b'{"cells": [], "x": ' + b"[" * 100_000)


def test_a_script_is_cut_at_its_marks():
    script = (
        "import os\n# %% [markdown]\n# Title\n#\n# Text\nx = 1\n#%% Next\n# %%time\ny = 2\n"
        '# %% [md]\n"""\nQuoted\n"""\n\n# In[ ]:\n\n\nz = 3\n'
    )
    assert cells_of(script.encode(), "a.py") == [
        ("code", "import os\n"),
        ("markdown", "Title\n\nText"),
        ("code", "x = 1"),
        ("code", "# %%time\ny = 2"),
        ("markdown", "Quoted"),
        ("code", "z = 3"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["a.py", "a.PY.txt"])
def test_a_script_in_any_encoding(encoding, name):
    source = "# Zoë's answer, ± 1\nspread = 2\n"
    assert cells_of(source.replace("\n", "\r\n").encode(encoding), name) == [("code", source)]


def test_a_script_renamed_as_a_notebook():
    assert read(SCRIPT).is_script


def link():
    info = zipfile.ZipInfo("b.csv")
    info.external_attr = 0o120777 << 16
    return info


def patched(data, offset, value):
    """With a field of the last member's directory record changed."""
    at = data.rindex(b"PK\1\2") + offset
    return data[:at] + value + data[at + len(value) :]


def nested(depth):
    data = zip_of({"a.ipynb": SOLVED})
    return data if depth == 1 else zip_of({"a.zip": nested(depth - 1)})


def claiming(size, members):
    return patched(zip_of(members), 24, size.to_bytes(4, "little"))


UNSAFE_ZIPS = {
    "leads out of the zip": [
        zip_of({name: b""}) for name in ["../a", "/a", "C:\\a", "b\\..\\..\\a", ".git/../../a"]
    ],
    "is a link": [zip_of({link(): b"/etc/hostname"})],
    "without a password": [patched(nested(1), 8, b"\1")],
    "unusual way": [zip_of({"a.ipynb": SOLVED}, zipfile.ZIP_BZIP2)],
    "more than 256 MB": [claiming(entries.MAX_BYTES + 1, {"a": b""})],
    "more than 2,000 files": [
        zip_of({f"{n}.zip": zip_of(dict.fromkeys(map(str, range(700)), b"")) for n in range(3)})
    ],
    "lists more than 100,000": [zip_of({"a": b"PK\1\2" * 100_001}, zipfile.ZIP_STORED)],
    "nested too deeply": [nested(unpack.MAX_DEPTH + 1)],
}


@pytest.mark.parametrize("cause", UNSAFE_ZIPS)
def test_an_unsafe_zip_is_refused_even_beside_good_work(cause):
    for data in UNSAFE_ZIPS[cause]:
        with pytest.raises(NotGradable, match=cause):
            read_work({"good.ipynb": SOLVED, "a.zip": data}, LAB)


def test_a_zip_that_hides_its_size_is_not_inflated():
    data = claiming(10, {"a.ipynb": bytes(50_000_000)})
    tracemalloc.start()
    try:
        with pytest.raises(NotGradable, match="cannot be read"):
            read(data, "a.zip")
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_zips_as_each_system_makes_them():
    assert read(nested(unpack.MAX_DEPTH), "a.zip").filename == "a.ipynb"
    windows = zip_of({".\\lab\\a.ipynb": SOLVED, ".\\lab\\data\\x.csv": b"1"})
    assert read(windows, "a.zip").files == {"data/x.csv": b"1"}
    unflagged = zip_of({"Zo__.ipynb": SOLVED})
    assert read(unflagged.replace(b"Zo__", "Zoë".encode()), "a.zip").filename == "Zoë.ipynb"
    assert (
        read(unflagged.replace(b"Zo__", "Zoëy".encode("cp437")), "a.zip").filename == "Zoëy.ipynb"
    )
    with_environment = zip_of({"a.ipynb": SOLVED, "v/pyvenv.cfg": b"", "v/bin/x": b""})
    assert read(patched(with_environment, 38, b"\0\0\xff\xa1"), "a.zip").filename == "a.ipynb"


def is_read_or_refused(files):
    with contextlib.suppress(NotGradable):
        work = read_work(files, LAB)
        assert rb"\u0000" not in msgspec.json.encode(work).replace(rb"\\", b"")
        for path in map(PurePosixPath, work.files):
            assert path.parts and not path.is_absolute() and ".." not in path.parts


ANY_TEXT = st.text(st.characters(exclude_categories=[]), max_size=12)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | ANY_TEXT,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["otter", "tests", "tags", "image/png"]), inner)
    ),
    max_leaves=6,
)
FIELDS = st.sampled_from(["id", "metadata", "attachments", "outputs", "execution_count"])
PATHS = st.lists(
    st.sampled_from(["a", "..", ".", "/", "/", "\\", "\0", "é", "tests", ".ipynb", ".py", ".zip"]),
    min_size=1,
    max_size=6,
).map("".join)


@given(
    st.text(st.characters(exclude_characters="\0\r<", codec="utf-8")),
    st.dictionaries(FIELDS, ANY_JSON),
    ANY_JSON,
)
def test_nothing_around_a_cell_changes_its_code(source, fields, metadata):
    data = json.dumps({"cells": [code(source=source, **fields)], "metadata": metadata}).encode()
    assert cells_of(data) == [("code", source)]
    is_read_or_refused({"a.ipynb": data})


@given(st.text(st.characters(exclude_characters="\0\r<%[", codec="utf-8")))
def test_a_script_in_utf8_is_never_misread(text):
    assert cells_of(f"x = 1 # {text}".encode(), "a.py") == [("code", f"x = 1 # {text}")]


@settings(max_examples=400)
@given(
    st.sampled_from(
        [("a.ipynb", SOLVED), ("a.py", SCRIPT), ("a.zip", nested(1)), ("a.zip", nested(2))]
    ),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), st.binary(max_size=4)), max_size=4),
)
def test_a_damaged_file_is_read_or_refused(file, edits):
    name, data = file
    for share, length, new in edits:
        at = int(share * len(data))
        data = data[:at] + new + data[at + length :]
    is_read_or_refused({name: data})


@pytest.mark.filterwarnings("ignore:Duplicate name")
@settings(max_examples=300)
@given(st.dictionaries(PATHS, st.sampled_from([b"", SCRIPT, nested(1)]), max_size=4))
def test_no_name_in_a_zip_leads_outside(members):
    infos = {zipfile.ZipInfo(name): data for name, data in members.items()}
    named = {info: data for info, data in infos.items() if info.filename}
    is_read_or_refused({"a.zip": zip_of(named | {"work.ipynb": SOLVED})})
