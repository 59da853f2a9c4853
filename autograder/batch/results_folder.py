"""The results folder: where it may be, whose it is, and the outputs kept in it."""

import builtins
import contextlib
import keyword
import re
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from autograder import kit
from autograder.engine.sandbox import confine
from autograder.gradebook import grades_csv, opening, results
from autograder.gradebook.book import BACKUPS, FILENAME, Gradebook, how_to_restore
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError
from autograder.pages import publish
from autograder.terminal import say

_OUTPUTS = (grades_csv.FILENAME, publish.REPORT, publish.FEEDBACK)
_BARE_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_IN_ANY_TEST = {*dir(builtins), *keyword.kwlist, "np", "numpy", "pd", "pandas", "math", "env"}


def check_places(out: Path, secrets: list[Path]) -> None:
    """Refuse places where students' code could read, or where files of the user's would be lost."""
    open_to_students = confine.readable()
    for path in (out, *secrets):
        for place in open_to_students:
            if path.resolve().is_relative_to(place):
                raise KitError(
                    f"{path} lies under {place}, which students' code can read. Move it elsewhere."
                )
    if not (out / FILENAME).exists():
        if (out / BACKUPS).exists():
            raise KitError(f"{out / FILENAME} is missing. {how_to_restore(out)}")
        for name in _OUTPUTS:
            if (out / name).exists():
                raise KitError(
                    f"{out / name} would be overwritten. Give --out a folder of its own."
                )


@contextlib.contextmanager
def locked(out: Path, create: bool = False) -> Iterator[Gradebook]:
    """The gradebook, once no other run is using it. Marking can go on meanwhile."""
    if create:
        out.mkdir(parents=True, exist_ok=True)
    else:
        Gradebook(out).db.close()
    lock = FileLock(out / ".run.lock")
    try:
        holding = lock.acquire(blocking=False)
    except Timeout:
        say(f"Another labkit command is working in {out}. Waiting for it to finish.")
        holding = lock.acquire()
    with holding:
        if not (out / FILENAME).exists():
            opening.create(out)
        opening.prepare(out)
        with Gradebook(out) as book:
            yield book


def take_lab(book: Gradebook, bundle: Bundle, same_lab: bool) -> None:
    """Bring the folder's lab up to date. Another lab is refused."""
    tests = book.setting("tests", str)
    stamp = kit.digest_of(bundle.digest, kit.environment_digest())
    # Describing a stock bundle means loading Otter, which an unchanged rerun can do without.
    if book.setting("kit", str) == stamp:
        return
    lab, subjects = bundle.lab, _subjects(bundle)
    # Format 1 knew a result's tests by the digest of the whole bundle, with its limits.
    as_in_format_1 = bundle.with_limits(**_limits(book) or {}).digest
    if tests not in (None, as_in_format_1, bundle.grading_digest) and not same_lab:
        before = book.setting("subjects", set[str]) or set()
        alike = len(before & subjects) > min(len(before), len(subjects)) / 2
        if lab.name != book.lab.name or not (lab.name or alike):
            raise KitError(
                f"{book.folder} holds the grades of {book.lab.name or 'another lab'}, not of "
                f"{lab.name or bundle.name}. Nothing was changed. Give each lab its own --out "
                "folder, or pass --same-lab if this is a new version of that one."
            )
    for notice in results.set_lab(book, lab, bundle.grading_digest):
        say(notice)
    book.run("UPDATE results SET tests = ? WHERE tests = ?", bundle.grading_digest, as_in_format_1)
    book.set("subjects", sorted(subjects))
    book.set("kit", stamp)


def take_limits(book: Gradebook, bundle: Bundle, **given: float | None) -> dict[str, float]:
    """The limits that replace the lab's own. Each is remembered until it is given again."""
    limits = _limits(book)
    if limits is None and book.has_lab:
        # Format 1 kept only the limits of the last run. Any above the lab's own were given.
        used = {name: getattr(book.lab.settings, name) for name in given}
        limits = {name: x for name, x in used.items() if x > getattr(bundle.settings, name)}
    limits = (limits or {}) | {name: x for name, x in given.items() if x is not None}
    limits = {name: x for name, x in limits.items() if x != getattr(bundle.settings, name)}
    book.set("limits", limits)
    if limits:
        options = " ".join(f"--{name.replace('_', '-')} {x:g}" for name, x in limits.items())
        say(f"In place of the lab's own limits: {options}.")
    return limits


def refresh(book: Gradebook) -> None:
    """Bring grades.csv, the feedback and the class report up to date."""
    grades_csv.write(book)
    publish.write_all(book)


def _limits(book: Gradebook) -> dict[str, float] | None:
    return book.setting("limits", dict[str, int | float])


def _subjects(bundle: Bundle) -> set[str]:
    """A lab with no name is known by what its questions test: mending a test changes little."""
    if bundle.lab.name:
        return set()
    return {
        f"{test.name} {name}"
        for test in bundle.tests.values()
        for case in test.cases
        for name in (_BARE_NAME.findall(case.body) if isinstance(case.body, str) else case.names)
        if name not in _IN_ANY_TEST
    }
