"""Hand in: save, pack, run what was packed from a clean start, and say what it gave."""

import json
from collections.abc import Mapping
from pathlib import Path

from labkit import lab_info, packing, progress, saving
from labkit.cards import Card, Line, Place
from labkit.checks import Check
from labkit.rehearsal import rehearse

_NOT_SAVED = [
    Line("The file on disk may lack your latest work, so no zip was made."),
    Line("Run this cell again, and press Ctrl+S (Cmd+S on a Mac) while it is running."),
    Line(
        "If you have moved the notebook to another folder, restart the kernel first. If all else "
        "fails, save the notebook and upload the `.ipynb` file itself."
    ),
]
_NO_EDITOR = Line("To hand in, open this notebook in JupyterLab and run this cell there.")


def run(lab: str, test_files: Mapping[str, Path]) -> None:
    place = Place()
    # The clean run has no editor either, so it never hands in again.
    if not saving.has_editor():
        return place.show(Card("waiting", "No zip was made", [_NO_EDITOR]))
    try:
        saved = saving.save(place)
        refusal = Card("bad", "No zip was made: the notebook was not saved", _NOT_SAVED)
        card = _pack(lab, test_files, saved, place) if saved else refusal
    except KeyboardInterrupt:
        card = Card("bad", "No zip was made: you stopped this cell", [Line("Run it again.")])
    except OSError as error:
        card = Card("bad", "No zip was made", [Line(f"{error}. Mend that and run this again.")])
    return place.show(card)


def _pack(lab: str, test_files: Mapping[str, Path], saved: saving.Saved, place: Place) -> Card:
    folder = saved.path.parent
    tests = next((path.parent for path in test_files.values()), folder / "tests")
    info = lab_info.read(tests)
    code = [cell.source for cell in saved.notebook.cells if cell.cell_type == "code"]
    code += [path.read_text(encoding="utf-8") for path in test_files.values()]
    companions, left_out = packing.companions(folder, [*map(repr, info.student_files), *code])
    members = {saved.path.name: saved.data, **companions}
    path = packing.write_zip(folder, lab, members)

    place.show(Card("waiting", f"Saved. Now running `{saved.path.name}` from a clean start"))
    own_tests = [
        f"tests/{name}" for name in (lab_info.FILE, *(p.name for p in test_files.values()))
    ]
    # The grader has its own copy of these, whether or not they are in the zip.
    files = _read(tests.parent, [*info.files, *own_tests]) | members
    try:
        checks, problems = rehearse(lab, list(test_files), saved.notebook, files, info.seconds)
        packing.add_record(path, _record(checks))
        rows = progress.rows(saved.notebook.cells, checks)
    except (KeyboardInterrupt, RuntimeError, OSError) as error:
        why = "you stopped it" if isinstance(error, KeyboardInterrupt) else f"it failed ({error})"
        rows, problems = [], [f"The clean run gave no results, because {why}."]
    limit = f"{packing.MAX_FILES} files or {packing.MAX_BYTES // 2**20} MB"
    problems += [f"`{name}` was left out: {limit} fit." for name in left_out]
    problems += [
        f"`{name}` is yours to hand in, but it is not beside the notebook."
        for name in info.student_files
        if not (folder / name).exists()
    ]
    return _card(path, list(members), rows, problems)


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


def _card(path: Path, members: list[str], rows: list[Line], problems: list[str]) -> Card:
    lines = [*(Line(problem, tone="bad") for problem in problems), *rows]
    is_done = progress.is_done(lines)
    if not is_done:
        lines.append(Line("You can upload this as it is, or do more and run this cell again."))
    held = ", ".join(f"`{name}`" for name in members[:8])
    if len(members) > 8:
        held += " and more"
    lines += [
        Line(f"Download {path.name}", download=path.name),
        Line(f"It holds {held}, and is in `{path.parent}`."),
        Line("Upload it to your course's site. Until you do, nothing has been handed in."),
    ]
    title = "Your zip is ready" if is_done else "Your zip is made, but read this first"
    result = f". From a clean start, {progress.tally(rows)}" if rows else ""
    return Card("good" if is_done else "bad", title + result, lines)
