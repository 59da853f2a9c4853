"""Hand-in takes any quoted text for a possible file, and systems differ in what that can mean."""

import os
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from labkit import packing

PARTS = st.sampled_from([" ", "  ", "data ", "data.", "con", "NUL", "*", "a:b", "a?", "data", "/"])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(PARTS, min_size=1, max_size=4).map("".join))
def test_the_system_is_asked_only_about_names_that_it_has_listed(tmp_path, monkeypatch, text):
    """Windows takes `" "` for the folder itself, and then cannot list it."""
    (tmp_path / "data").mkdir(exist_ok=True)
    (tmp_path / "data/1.csv").write_text("1")
    asked = set()

    def noting(function):
        return lambda path, **options: asked.add(Path(path)) or function(path, **options)

    with monkeypatch.context() as patch:
        for name in ("stat", "lstat", "scandir"):
            patch.setattr(os, name, noting(getattr(os, name)))
        taken, _ = packing.companions(tmp_path, [f'"{text}".join(words)'])
    assert asked <= {tmp_path, tmp_path / "data", tmp_path / "data/1.csv"}
    assert taken == ({"data/1.csv": b"1"} if text.rstrip("/") == "data" else {})


def test_a_file_is_packed_as_the_code_spells_it_if_the_system_opens_it_so(tmp_path):
    (tmp_path / "iris.csv").write_text("1")
    taken, _ = packing.companions(tmp_path, ['read("Iris.csv")'])
    assert list(taken) == (["Iris.csv"] if (tmp_path / "Iris.csv").exists() else [])
