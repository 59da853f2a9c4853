"""`labkit similar`: compare, write the two files, and say what was found."""

from collections.abc import Iterator
from pathlib import Path

from autograder.model.errors import KitError
from autograder.similarity import page, pairs_csv, works
from autograder.similarity.compare import Findings, compare
from autograder.similarity.works import Cohort
from labkit import files
from labkit.phrases import count, listed

MOST_WORKS = 10_000
_SMALL_CLASS = 8


def search(folder: Path, others: list[str]) -> list[str]:
    """Returns the summary. The gradebook is only read."""
    own = works.read_class(folder)
    against = list(_read_others(folder, own, others))
    size = sum(len(cohort.works) for cohort in [own, *against])
    if size > MOST_WORKS:
        raise KitError(f"These are {size:,} works. At most {MOST_WORKS:,} are compared at once.")
    findings = compare(own, against)
    files.write(folder / page.FILENAME, page.render(own, against, findings))
    files.write(folder / pairs_csv.FILENAME, pairs_csv.render(findings.pairs))
    return list(_summary(folder, own, against, findings))


def _read_others(folder: Path, own: Cohort, others: list[str]) -> Iterator[Cohort]:
    """Each once, and only one solution: two would each make the other's answers look common."""
    has_model = False
    for path, name in {Path(name).resolve(): name for name in others}.items():
        if path == folder.resolve():
            raise KitError(f"{name} is the class itself. Leave it out of --against.")
        if name == "model" and not path.exists():
            cohort = works.model_of(own.lab)
        else:
            cohort = works.read_other(Path(name), own.lab)
        if cohort is None:
            raise KitError("This lab's bundle holds no solution. Give --against its notebook.")
        if cohort.is_model and has_model:
            raise KitError(f"{name} is a second solution. Compare against one at a time.")
        has_model = has_model or cohort.is_model
        yield cohort


def _summary(folder: Path, own: Cohort, against: list[Cohort], found: Findings) -> Iterator[str]:
    outside = [
        works.MODEL if cohort.is_model else f"{len(cohort.works):,} in {cohort.label}"
        for cohort in against
    ]
    also = f", and with: {', '.join(outside)}" if outside else ""
    yield f"Compared {count(len(own.works), 'work')} with each other{also}."
    if own.unread:
        yield f"Not compared, for a reason that grades.csv gives: {listed(own.unread)}."
    if len(own.works) < _SMALL_CLASS:
        yield "In so small a class it is hard to tell what is rare, so copied code may be missed."
    if found.pairs:
        yield f"{count(len(found.pairs), 'pair')} to look at. This is evidence, not a verdict."
    else:
        yield "No pair stands out."
    yield f"For staff only: {folder / page.FILENAME} and {folder / pairs_csv.FILENAME}"
