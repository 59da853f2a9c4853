"""The results folder: where it may be, its lock, and the lab and limits that it remembers."""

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
        resolved = path.resolve()
        for place in open_to_students:
            if resolved.is_relative_to(place):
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


def update_lab(book: Gradebook, bundle: Bundle, same_lab: bool) -> None:
    """Bring the folder's lab up to date. Another lab is refused."""
    tests = book.setting("tests", str)
    stamp = kit.digest_of(bundle.digest, kit.environment_digest())
    # Describing a stock bundle means loading Otter, which an unchanged rerun can do without.
    if book.setting("kit", str) == stamp:
        return
    lab, tested_names = bundle.lab, _tested_names(bundle)
    # Format 1 knew a result's tests by the digest of the whole bundle, with its limits.
    as_in_format_1 = bundle.with_limits(**_limits(book) or {}).digest
    if tests not in (None, as_in_format_1, bundle.grading_digest) and not same_lab:
        _refuse_another_lab(book, bundle, tested_names)
    for notice in results.set_lab(book, lab, bundle.grading_digest):
        say(notice)
    book.run("UPDATE results SET tests = ? WHERE tests = ?", bundle.grading_digest, as_in_format_1)
    book.set("subjects", sorted(tested_names))
    book.set("kit", stamp)


def update_limits(book: Gradebook, bundle: Bundle, **given: float | None) -> dict[str, float]:
    """The limits that replace the lab's own. Each is remembered until it is given again."""
    own = {name: getattr(bundle.settings, name) for name in given}
    remembered = _limits(book)
    if remembered is None and book.has_lab:
        # Format 1 kept only the limits of the last run. Any above the lab's own were given.
        used = {name: getattr(book.lab.settings, name) for name in given}
        remembered = {name: limit for name, limit in used.items() if limit > own[name]}
    new = {name: limit for name, limit in given.items() if limit is not None}
    wanted = (remembered or {}) | new
    limits = {name: limit for name, limit in wanted.items() if limit != own[name]}
    book.set("limits", limits)
    if limits:
        options = [f"--{name.replace('_', '-')} {limit:g}" for name, limit in limits.items()]
        say(f"In place of the lab's own limits: {' '.join(options)}.")
    return limits


def _refuse_another_lab(book: Gradebook, bundle: Bundle, tested_names: set[str]) -> None:
    name, before = bundle.lab.name, book.setting("subjects", set[str]) or set()
    tests_the_same = len(before & tested_names) > min(len(before), len(tested_names)) / 2
    if name != book.lab.name or not (name or tests_the_same):
        raise KitError(
            f"{book.folder} holds the grades of {book.lab.name or 'another lab'}, not of "
            f"{name or bundle.name}. Nothing was changed. Give each lab its own --out "
            "folder, or pass --same-lab if this is a new version of that one."
        )


def _limits(book: Gradebook) -> dict[str, float] | None:
    return book.setting("limits", dict[str, int | float])


def _tested_names(bundle: Bundle) -> set[str]:
    """Each question with each name that it tests, as `q1 area`, to know a nameless lab by."""
    if bundle.lab.name:
        return set()
    return {
        f"{test.name} {name}"
        for test in bundle.tests.values()
        for case in test.cases
        for name in (_BARE_NAME.findall(case.body) if isinstance(case.body, str) else case.names)
        if name not in _IN_ANY_TEST
    }
