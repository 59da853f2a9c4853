"""Say where a cell stands among the landmarks: the cells that nearly everybody has."""

from collections import Counter, defaultdict
from typing import NamedTuple

from autograder.model.record import Cell
from autograder.similarity.works import Cohort

NEARLY_EVERYBODY = 2 / 3


class Gap(NamedTuple):
    """The code, or the text, between two landmarks."""

    after: str
    before: str
    kind: str


class Run(NamedTuple):
    """What one work has in a gap."""

    gap: Gap
    indexes: list[int]
    texts: tuple[str, ...]


def text_of(cell: Cell) -> str:
    return "".join(cell.source.split())


def landmarks_of(cohort: Cohort) -> set[str]:
    if cohort.lab.cells:
        return {"", *map(text_of, cohort.lab.work_with({}).cells)}
    # Exact copies have one vote between them.
    distinct = {frozenset(map(text_of, work.cells)) for work in cohort.works}
    votes = Counter(text for work in distinct for text in work)
    needed = max(1, NEARLY_EVERYBODY * len(distinct))
    return {"", *(text for text, count in votes.items() if count > needed)}


def runs_of(cells: list[Cell], landmarks: set[str]) -> list[Run]:
    """Every cell that is not a landmark is in one run."""
    texts = [*map(text_of, cells), "<end>"]
    runs, after = [], "<start>"
    between: dict[str, list[int]] = defaultdict(list)
    for at, text in enumerate(texts):
        if at < len(cells) and text not in landmarks:
            between[cells[at].kind].append(at)
        elif text:
            for kind, indexes in between.items():
                runs.append(Run(Gap(after, text, kind), indexes, tuple(texts[i] for i in indexes)))
            after, between = text, defaultdict(list)
    return runs
