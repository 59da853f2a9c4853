"""Hand in: save, pack, run what was packed from a clean start, and say what it gave."""

import copy
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import nbformat

from labkit import kernels, packing, progress, saving
from labkit.cards import Card, Line, Place, count
from labkit.cases import Verdict
from labkit.checks import Check

SECONDS_A_CELL = 60
MOST_ERRORS = 3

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
    tests = {f"tests/{path.name}": path.read_bytes() for path in test_files.values()}
    code = [cell.source for cell in saved.notebook.cells if cell.cell_type == "code"]
    code += [text.decode() for text in tests.values()]
    companions, left_out = packing.companions(saved.path.parent, code)
    members = {saved.path.name: saved.data, **companions}
    path = packing.write_zip(saved.path.parent, lab, members)

    place.show(Card("waiting", f"Saved. Now running `{saved.path.name}` from a clean start"))
    try:
        rows, problems = rehearse(lab, list(test_files), saved.notebook, members | tests)
    except (KeyboardInterrupt, RuntimeError, OSError) as error:
        why = "you stopped it" if isinstance(error, KeyboardInterrupt) else f"it failed ({error})"
        rows, problems = [], [Line(f"The clean run gave no results, because {why}.", tone="bad")]
    limit = f"{packing.MAX_FILES} files or {packing.MAX_BYTES // 2**20} MB"
    problems += [Line(f"`{name}` was left out: {limit} fit.", tone="bad") for name in left_out]

    lines = [*problems, *rows]
    is_done = progress.is_done(lines)
    if not is_done:
        lines.append(Line("You can upload this as it is, or do more and run this cell again."))
    held = ", ".join(f"`{name}`" for name in list(members)[:8]) + " and more" * (len(members) > 8)
    lines += [
        Line(f"Download {path.name}", download=path.name),
        Line(f"It holds {held}, and is in `{path.parent}`."),
        Line("Upload it to your course's site. Until you do, nothing has been handed in."),
    ]
    title = "Your zip is ready" if is_done else "Your zip is made, but read this first"
    result = f". From a clean start, {progress.tally(rows)}" if rows else ""
    return Card("good" if is_done else "bad", title + result, lines)


def rehearse(
    lab: str, questions: list[str], saved: Any, files: Mapping[str, bytes]
) -> tuple[list[Line], list[Line]]:
    """Run a notebook among `files` alone. Returns a row for each question, and what went wrong."""
    notebook = copy.deepcopy(saved)
    # As in grading, a question counts at its own check or at the end, whichever is better.
    last_checks = [f"__import__('labkit').Notebook({lab!r}).check({q!r})" for q in questions]
    notebook.cells += map(nbformat.v4.new_code_cell, last_checks)
    stop = kernels.execute(notebook, files, SECONDS_A_CELL, {})
    best: dict[str, Check | None] = dict.fromkeys(questions)
    best |= {check.question: check for check in sorted(_checks(notebook), key=lambda c: c.passes)}

    errors = [
        f"{_name(notebook, at)} raised {f'{output.ename}: {output.evalue}'[:300]}"
        for at, cell in enumerate(notebook.cells)
        for output in cell.get("outputs", [])
        if output.output_type == "error"
    ]
    if len(errors) > MOST_ERRORS:
        errors[MOST_ERRORS:] = [f"{count(len(errors) - MOST_ERRORS, 'later cell')} failed too."]
    if stop:
        errors.append(f"{_name(notebook, stop.cell)} {stop.reason}, and the run stopped there.")
    return progress.rows(saved.cells, best), [Line(error, tone="bad") for error in errors]


def _checks(notebook: Any) -> Iterator[Check]:
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if found := output.get("metadata", {}).get("labkit_check"):
                verdicts = [Verdict(**each) for each in found["verdicts"]]
                yield Check(found["question"], verdicts, form_only=found["form_only"])


def _name(notebook: Any, at: int) -> str:
    """Cells show no numbers in an editor, so the first line is given too."""
    first = notebook.cells[at].source.strip().split("\n")[0][:60]
    return f"Cell {at + 1} (`{first}`)"
