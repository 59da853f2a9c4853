"""The results folder: where it may be, whose it is, and the outputs kept in it."""

import builtins
import contextlib
import keyword
import re
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from autograder import kit
from autograder.batch.summary import say
from autograder.engine.sandbox import confine
from autograder.gradebook import results, table
from autograder.gradebook.book import FILENAME, Gradebook
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError
from autograder.pages import publish

_OUTPUTS = (table.FILENAME, publish.REPORT, publish.FEEDBACK)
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
        for name in _OUTPUTS:
            if (out / name).exists():
                raise KitError(
                    f"{out / name} would be overwritten. Give --out a folder of its own."
                )


@contextlib.contextmanager
def held(out: Path, create: bool = False) -> Iterator[Gradebook]:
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
    with holding, Gradebook(out, create) as book:
        yield book


def take_lab(book: Gradebook, bundle: Bundle, same_lab: bool) -> None:
    """Bring the folder's lab up to date. Another lab is refused."""
    tests = book.setting("tests", str)
    # Describing a stock bundle means loading Otter, which an unchanged rerun can do without.
    if tests == bundle.digest and book.setting("kit", str) == kit.environment_digest():
        return
    lab, subjects = bundle.lab, _subjects(bundle)
    if tests not in (None, bundle.digest) and not same_lab:
        before = book.setting("subjects", set[str]) or set()
        alike = len(before & subjects) > min(len(before), len(subjects)) / 2
        if lab.name != book.lab.name or not (lab.name or alike):
            raise KitError(
                f"{book.folder} holds the grades of {book.lab.name or 'another lab'}, not of "
                f"{lab.name or bundle.name}. Nothing was changed. Give each lab its own --out "
                "folder, or pass --same-lab if this is a new version of that one."
            )
    results.set_lab(book, lab, bundle.digest)
    book.set("subjects", sorted(subjects))
    book.set("kit", kit.environment_digest())


def refresh(book: Gradebook) -> None:
    """Bring grades.csv, the feedback and the class report up to date."""
    table.write(book)
    publish.write_all(book)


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
