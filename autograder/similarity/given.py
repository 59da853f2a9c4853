"""Tell the cells that students wrote from those that they were given, in any release of the lab.

A bundle lists the latest release's cells at best, so the class itself is evidence too. Between two
landmarks, answers differ from one student to the next, whereas a given cell has one wording for
each release. A cell that several works have word for word is given, unless it stands as an answer.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from autograder.model.record import Cell
from autograder.similarity.places import Gap, Run, landmarks_of, runs_of, text_of
from autograder.similarity.works import Cohort

_MOST_RELEASES = 3
_BLANK = re.compile(r"(?:^[ \t]*|= ?|return )\.\.\.[ \t]*(?:#.*)?$", re.MULTILINE)
_CHECK = re.compile(r"\w+\.check\(")


@dataclass(frozen=True)
class Division:
    """A cohort's cells, divided into those that were given and those that students wrote."""

    given: list[Cell]
    own: list[dict[int, float]]
    """For each work, its own cells by index, each with the share of the class that tried it."""
    releases: list[frozenset[int]]
    """Sets of works that have given text which the others lack."""


def divide_cells(cohort: Cohort) -> Division:
    landmarks = landmarks_of(cohort)
    runs = [runs_of(work.cells, landmarks) for work in cohort.works]
    holders: dict[str, set[int]] = defaultdict(set)
    cells: dict[str, Cell] = {}
    for number, work in enumerate(cohort.works):
        for cell in work.cells:
            holders[text := text_of(cell)].add(number)
            cells[text] = cell
    answers, parts = _answers(cohort, [run for own in runs for run in own], landmarks)
    shared = {text for text in holders.keys() - landmarks if len(holders[text]) > 1}
    shared -= {text for text in answers if not _is_blank(cells[text])}
    prose = {text for text in shared if cells[text].kind == "markdown"}
    releases = {frozenset(holders[text]) for text in prose - parts}
    # Text that only one release has came with it, even beside the same answer each time.
    shared -= parts - {text for text in prose if frozenset(holders[text]) in releases}
    given = [cell for text, cell in cells.items() if text in landmarks or text in shared]
    tried = _share_that_tried(cohort, landmarks)
    return Division(
        given=[*cohort.lab.work_with({}).cells, *given],
        own=[_own_cells(own, shared, tried) for own in runs],
        releases=list(releases),
    )


def divide_solution(solution: Cohort, own: Cohort) -> Division:
    """One notebook has nothing to differ from, so it is divided as a member of the class."""
    together = divide_cells(replace(own, works=[*own.works, *solution.works]))
    return Division(together.given, together.own[len(own.works) :], releases=[])


def _own_cells(runs: list[Run], given: set[str], tried: dict[str, float]) -> dict[int, float]:
    return {
        at: tried.get(run.gap.after, 1)
        for run in runs
        for at, text in zip(run.indexes, run.texts, strict=True)
        if text not in given
    }


def _answers(cohort: Cohort, runs: list[Run], landmarks: set[str]) -> tuple[set[str], set[str]]:
    """The texts that stand as an answer, and those that seem to be one of an answer's cells."""
    blanks = {at: c for at, c in enumerate(cohort.lab.cells) if c.role in ("answer", "written")}
    ids = {cell.id for cell in blanks.values() if cell.id}
    answers = {text_of(cell) for work in cohort.works for cell in work.cells if cell.id in ids}
    filled_in = cohort.lab.work_with(dict.fromkeys(blanks, "<answer>")).cells
    known = {run.gap for run in runs_of(filled_in, landmarks)}

    by_gap: dict[Gap, list[tuple[str, ...]]] = defaultdict(list)
    for run in runs:
        by_gap[run.gap].append(run.texts)
    constant, parts = _with_constant_neighbours(runs), set[str]()
    for gap, found in by_gap.items():
        # A run of two is most often a prompt with its answer, of which only one is an answer.
        takes_answers = gap in known or _varies(run for run in found if len(run) != 2)
        if gap.kind == "code" and (takes_answers or _CHECK.match(gap.before)):
            answers.update(run[-1] for run in found)
        if takes_answers:
            answers |= constant & {run[0] for run in found if len(run) == 1}
            parts |= constant & {text for run in found for text in run}
        answers |= _in_varied_positions(found)
    return answers, parts


def _in_varied_positions(found: list[tuple[str, ...]]) -> set[str]:
    """Where a prompt has two releases it is no landmark, so it shares a gap with its answer."""
    positions: dict[tuple[int, int], list[str]] = defaultdict(list)
    for run in found:
        if len(run) > 1:
            for position, text in enumerate(run):
                positions[position, len(run)].append(text)
    return {text for texts in positions.values() if _varies(texts) for text in texts}


def _with_constant_neighbours(runs: list[Run]) -> set[str]:
    """The texts that mostly stand alone, or beside the same cells.

    An answer in two cells does. A hint from another release stands beside each student's answer.
    """
    neighbours: dict[str, Counter[int]] = defaultdict(Counter)
    for run in runs:
        together = hash(run.texts)
        for text in run.texts:
            neighbours[text][together] += 1
    return {text for text, seen in neighbours.items() if max(seen.values()) > seen.total() / 2}


def _varies(wordings: Iterable[object]) -> bool:
    """Whether there are more wordings than a few releases and a few stray edits would explain."""
    counts = sorted(Counter(wordings).values(), reverse=True)
    unique, beyond_releases = counts.count(1), sum(counts[_MOST_RELEASES:])
    return unique >= max(2, 0.2 * sum(counts)) or beyond_releases > 0.15 * sum(counts)


def _is_blank(cell: Cell) -> bool:
    return cell.kind == "code" and bool(_BLANK.search(cell.source))


def _share_that_tried(cohort: Cohort, landmarks: set[str]) -> dict[str, float]:
    """By the landmark above an answer. Few may share an answer only because few got that far."""
    left_blank: Counter[str] = Counter()
    for work in cohort.works:
        after, blanks = "<start>", set()
        for cell in work.cells:
            if _is_blank(cell):
                blanks.add(after)
            elif (text := text_of(cell)) and text in landmarks:
                after = text
        left_blank.update(blanks)
    return {after: 1 - count / len(cohort.works) for after, count in left_blank.items()}
