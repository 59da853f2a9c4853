"""Hand in: save, pack, run what was packed from a clean start, and say what it gave.

A lab's notebook goes in a zip. A standalone notebook, and any on Colab, is handed in as it is.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from labkit import colab, lab_info, packing, progress, saving, standalone
from labkit.cards import Card, Line, Place
from labkit.checks import Check
from labkit.phrases import listed

_NOT_SAVED = [
    Line("Run this cell again, and press Ctrl+S (Cmd+S on a Mac) while it is running."),
    Line(
        "If you have moved the notebook to another folder, restart the kernel first. If all else "
        "fails, save the notebook and upload the `.ipynb` file itself."
    ),
]
_NO_EDITOR = Line("To hand in, open this notebook in JupyterLab and run this cell there.")
_FROM_COLAB = Line("Choose File > Download > Download .ipynb.")
_UPLOAD = Line("Upload it to your course's site. Until you do, nothing has been handed in.")


@dataclass(frozen=True)
class _Lab:
    name: str
    test_files: Mapping[str, Path]
    folder: Path
    """Holds its `tests` folder."""
    info: lab_info.LabInfo


@dataclass
class _CleanRun:
    problems: list[str]
    checks: dict[str, Check | None] = field(default_factory=dict)
    rows: list[Line] = field(default_factory=list)


def run(lab: str, test_files: Mapping[str, Path]) -> None:
    place, saved = Place(), None
    # The clean run has no editor either, so it never hands in again.
    if not saving.has_editor():
        place.show(Card("waiting", "Nothing was handed in", [_NO_EDITOR]))
        return
    if not saving.is_installed("nbformat", "nbclient", "psutil"):
        place.show(_without_clean_run("This kernel lacks nbclient or psutil"))
        return
    try:
        saved = saving.save(place)
        card = _prepare(lab, test_files, saved, place) if saved else _not_saved()
    except KeyboardInterrupt:
        card = Card("bad", "Not ready to upload: you stopped this cell", [Line("Run it again.")])
    except OSError as error:
        card = Card("bad", "Not ready to upload", [Line(f"{error}. Mend that and run this again.")])
    saving.show_result(place, card, saved)


def _not_saved() -> Card:
    if colab.is_running():
        return _without_clean_run("Colab did not let this cell read the notebook")
    return Card("bad", "Not ready to upload: the notebook was not saved", _NOT_SAVED)


def _without_clean_run(why: str) -> Card:
    step = _FROM_COLAB if colab.is_running() else Line("Save it, and find its `.ipynb` file.")
    unchecked = Line(f"{why}, so it was not run afresh.")
    return Card("waiting", "Hand in this notebook as it is", [step, _UPLOAD, unchecked])


def _prepare(name: str, test_files: Mapping[str, Path], saved: saving.Saved, place: Place) -> Card:
    tests = next((path.parent for path in test_files.values()), saved.path.parent / "tests")
    lab = _Lab(name, test_files, tests.parent, lab_info.read(tests))
    if standalone.is_running() or colab.is_running():
        return _as_it_is(lab, saved, place)
    return _in_a_zip(lab, saved, place)


def _as_it_is(lab: _Lab, saved: saving.Saved, place: Place) -> Card:
    own_files = _read(lab.folder, lab.info.student_files)
    clean_run = _run_clean(lab, saved, own_files, place)
    if colab.is_running():
        steps = [_FROM_COLAB]
    else:
        steps = [
            Line(f"Download {saved.path.name}", download=saved.path.name),
            Line(f"It is this notebook, as it is, and is in `{saved.path.parent}`."),
        ]
    if own_files:
        steps.append(Line(f"Put it in a zip with {_as_code(list(own_files))}."))
    return _card("notebook", clean_run, steps)


def _in_a_zip(lab: _Lab, saved: saving.Saved, place: Place) -> Card:
    folder = saved.path.parent
    code = [repr(name) for name in lab.info.student_files]
    code += [cell.source for cell in saved.notebook.cells if cell.cell_type == "code"]
    code += [path.read_text(encoding="utf-8") for path in lab.test_files.values()]
    companions, left_out = packing.companions(folder, code)
    members = {saved.path.name: saved.data, **companions}
    path = packing.write_zip(folder, lab.name, members)

    clean_run = _run_clean(lab, saved, members, place)
    if clean_run.checks:
        packing.add_record(path, _record(clean_run.checks))
    limit = f"{packing.MAX_FILES} files or {packing.MAX_BYTES // 2**20} MB"
    clean_run.problems += [f"`{name}` was left out: {limit} fit." for name in left_out]
    clean_run.problems += [
        f"`{name}` is yours to hand in, but it is not beside the notebook."
        for name in lab.info.student_files
        if not (folder / name).exists()
    ]
    steps = [
        Line(f"Download {path.name}", download=path.name),
        Line(f"It holds {_as_code(list(members))}, and is in `{folder}`."),
    ]
    return _card("zip", clean_run, steps)


def _run_clean(
    lab: _Lab, saved: saving.Saved, handed_in: Mapping[str, bytes], place: Place
) -> _CleanRun:
    from labkit import rehearsal

    place.show(Card("waiting", "Running your notebook from a clean start"))
    tests = [lab_info.FILE, *(path.name for path in lab.test_files.values())]
    # The grader has its own copy of these, whether or not they are handed in.
    given = _read(lab.folder, [*lab.info.files, *(f"tests/{name}" for name in tests)])
    try:
        checks, problems = rehearsal.rehearse(
            lab.name, list(lab.test_files), saved.notebook, {**given, **handed_in}, lab.info.seconds
        )
    except KeyboardInterrupt:
        return _CleanRun(["The clean run gave no results, because you stopped it."])
    except (RuntimeError, OSError) as error:
        return _CleanRun([f"The clean run gave no results, because it failed ({error})."])
    return _CleanRun(problems, checks, progress.rows(saved.notebook.cells, checks))


def _read(folder: Path, names: list[str]) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}


def _record(checks: Mapping[str, Check | None]) -> bytes:
    """If the grader fails a case that passed here, the instructor is told."""
    found = [
        {"question": name, "verdicts": [{"outcome": each.outcome} for each in check.verdicts]}
        for name, check in checks.items()
        if check
    ]
    return json.dumps({"labkit_hand_in": found}).encode()


def _as_code(names: list[str]) -> str:
    return listed([f"`{name}`" for name in names], most=8)


def _card(what: str, clean_run: _CleanRun, steps: list[Line]) -> Card:
    """`what` is the thing to upload, and `steps` say how to get it."""
    lines = [*(Line(problem, tone="bad") for problem in clean_run.problems), *clean_run.rows]
    tally = f". From a clean start, {progress.tally(clean_run.rows)}" if clean_run.rows else ""
    if progress.is_done(lines):
        return Card("good", f"Your {what} is ready{tally}", [*lines, *steps, _UPLOAD])
    lines.append(Line("You can upload this as it is, or do more and run this cell again."))
    title = f"Your {what} can be uploaded, but read this first{tally}"
    return Card("bad", title, [*lines, *steps, _UPLOAD])
