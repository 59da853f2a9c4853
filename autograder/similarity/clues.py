"""Gather every work's own clues, leaving out all that anybody was given."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from autograder.similarity import given, passages, spelling
from autograder.similarity.passages import Kind
from autograder.similarity.places import NEARLY_EVERYBODY
from autograder.similarity.works import Cohort, Work

FEWEST_CLUES = {Kind.CODE: 4, Kind.PROSE: 4, Kind.COMMENTS: 3, Kind.NAMES: 3, Kind.SPELLING: 2}
"""A passage with fewer is too short to say anything."""


@dataclass(frozen=True)
class Passage:
    kind: Kind
    cell: int | None
    """Its cell's index. None for names and misspellings, which are gathered from every cell."""
    clues: NDArray[np.int64]
    tried: float = 1
    """The share of the class that did not leave this answer blank."""


@dataclass(eq=False)
class Entry:
    """A work, cut into the passages that its author wrote."""

    cohort: Cohort
    work: Work
    passages: list[Passage] = field(default_factory=list)
    words: dict[str, int] = field(default_factory=dict)
    """Each word of its own prose and comments, and the index of a cell that has it."""


def gather(cohorts: list[Cohort]) -> list[Entry]:
    entries, given_clues, given_words = [], set[int](), set[str]()
    for cohort in cohorts:
        if cohort.is_model:
            cells = given.divide_solution(cohort, cohorts[0])
        else:
            cells = given.divide_cells(cohort)
        library = passages.library_of(cells.given)
        for cell in cells.given:
            for stretch in passages.stretches(cell, library):
                given_clues.update(stretch.clues())
                if stretch.kind != Kind.CODE:
                    given_words.update(token.text for token in stretch.tokens)
        own = [_read(cohort, *each) for each in zip(cohort.works, cells.own, strict=True)]
        given_clues |= _comments_of_a_release(own, cells.releases)
        entries += own
    slips = spelling.misspelt([set(entry.words) for entry in entries], given_words)
    for entry in entries:
        misspelt = [clue_of(word) for word in sorted(entry.words.keys() & slips)]
        entry.passages.append(Passage(Kind.SPELLING, None, np.array(misspelt, np.int64)))
        entry.passages = _each_clue_once(entry.passages, given_clues)
    return entries


def clue_of(misspelling: str) -> int:
    return hash(("misspelt", misspelling))


def _read(cohort: Cohort, work: Work, own: dict[int, float]) -> Entry:
    entry, names = Entry(cohort, work), []
    library = passages.library_of(work.cells)
    for at, tried in own.items():
        for stretch in passages.stretches(work.cells[at], library):
            if stretch.kind == Kind.NAMES:
                names += stretch.clues()
                continue
            clues = np.array(stretch.clues(), np.int64)
            entry.passages.append(Passage(stretch.kind, at, clues, tried))
            if stretch.kind != Kind.CODE:
                entry.words.update((token.text, at) for token in stretch.tokens)
    entry.passages.append(Passage(Kind.NAMES, None, np.array(names, np.int64)))
    return entry


def _comments_of_a_release(entries: list[Entry], releases: list[frozenset[int]]) -> set[int]:
    """Clues in comments that nearly all who had one release share, and nobody else has.

    A release's answer cells may have come with comments and docstrings of their own.
    """
    holders: dict[int, set[int]] = defaultdict(set)
    for number, entry in enumerate(entries):
        for passage in entry.passages:
            if passage.kind == Kind.COMMENTS:
                for clue in passage.clues.tolist():
                    holders[clue].add(number)
    found = set()
    for release in releases:
        comments = [p for n in release for p in entries[n].passages if p.kind == Kind.COMMENTS]
        held = Counter(clue for passage in comments for clue in passage.clues.tolist())
        needed = NEARLY_EVERYBODY * len(release)
        found |= {c for c, count in held.items() if count > needed and holders[c] <= release}
    return found


def _each_clue_once(found: list[Passage], given_clues: set[int]) -> list[Passage]:
    """Drop given clues and repeats: a habit that shows in five answers is one coincidence."""
    kept, seen = [], set[int]()
    for passage in found:
        clues = dict.fromkeys(passage.clues.tolist())
        new = [clue for clue in clues if clue not in seen and clue not in given_clues]
        if len(new) >= FEWEST_CLUES[passage.kind]:
            kept.append(Passage(passage.kind, passage.cell, np.array(new, np.int64), passage.tried))
            seen.update(new)
    return kept
