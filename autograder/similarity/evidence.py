"""Weigh how much better copying explains two works than chance does.

Evidence is in powers of ten. A passage that one work in 100 has as much of is worth 2.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from autograder.similarity.clues import Passage
from autograder.similarity.index import Floats, Index
from autograder.similarity.passages import Kind

_LEVELS = {
    Kind.CODE: (0.6, 0.8, 0.97),
    Kind.PROSE: (0.35, 0.55, 0.75),
    Kind.COMMENTS: (0.5, 0.7, 0.9),
    Kind.NAMES: (0.6, 0.75, 0.9),
    Kind.SPELLING: (0.5, 0.7, 0.9),
}
"""The shares of a passage that make a loose, a close and a very close match."""
_RARE_CLUES = {
    Kind.CODE: (0, 0.0),
    Kind.PROSE: (10, 0.25),
    Kind.COMMENTS: (3, 0.3),
    Kind.NAMES: (0, 0.0),
    Kind.SPELLING: (1, 1.25),
}
"""How many rare clues two people may share by chance, and what each further one is worth."""
_POPULARITY = 1.5
"""People who share an answer often share a teacher, so its worth falls faster than by chance."""
_LONG_CODE = 50
"""Shared code is worth its usual amount again for every so many rare clues, twice at most."""
_SHARES_COPIED = (0.1, 0.5, 0.9)
_CANDIDATES = 40


@dataclass(frozen=True)
class Shared:
    passage: Passage
    others: int
    """How many other works have as much of it. A family counts as one."""


@dataclass(frozen=True)
class Match:
    """Work `other` holds these passages of work `number`."""

    number: int
    other: int
    evidence: float
    shared: list[Shared]


class Weigher:
    """Weighs the evidence between each work and its nearest others."""

    def __init__(self, index: Index) -> None:
        self.index = index
        cohorts = [entry.cohort for entry in index.entries]
        self.is_model = np.array([cohort.is_model for cohort in cohorts])
        self.is_in_class = np.array([cohort is cohorts[0] for cohort in cohorts])
        families = {
            cohort: len(set(index.family[[each is cohort for each in cohorts]]))
            for cohort in set(cohorts)
        }
        self.cohort_size = np.array([families[cohort] for cohort in cohorts])

    def closest(self, number: int) -> list[Match]:
        """The works that come nearest to one, strongest first. One of each pair is in the class."""
        passages = self.index.entries[number].passages
        if not passages:
            return []
        levels = np.array([_LEVELS[passage.kind] for passage in passages]).T
        # By level, passage and work.
        reached = self.index.shares(number) >= levels[:, :, None]
        in_family = self.index.family == self.index.family[number]
        votes: Floats = np.dot(reached, np.where(in_family, 0, self.index.votes))
        others = self._candidates(number, reached, votes)

        # From here on, only the candidates. Each is one of those who hold the passage.
        holders = np.maximum(votes[:, :, None] + in_family[others], 1)
        worth = self._worth(number, others, holders)
        # Between two students, code that the model has too is simply right.
        is_code = np.array([[passage.kind == Kind.CODE] for passage in passages])
        in_model = reached[:, :, self.is_model].any(axis=2, keepdims=True)
        worth[is_code & in_model & ~(self.is_model[others] | self.is_model[number])] = 0
        reached = reached[:, :, others]
        evidence = _combined(passages, reached, worth)

        matches = []
        worth_most = np.where(reached, worth, 0).max(axis=0)
        fewest = np.where(reached, holders, np.inf).min(axis=0)
        for at in np.argsort(-evidence, kind="stable"):
            rows = np.flatnonzero(worth_most[:, at])
            shared = [Shared(passages[row], round(fewest[row, at] - 1)) for row in rows]
            matches.append(Match(number, int(others[at]), float(evidence[at]), shared))
        return matches

    def _candidates(
        self, number: int, reached: NDArray[np.bool_], votes: Floats
    ) -> NDArray[np.intp]:
        """The works that are worth weighing with care, by a rough score."""
        surprise = np.log(len(self.index.entries) / (votes + 1))
        rough = surprise.ravel() @ reached.reshape(surprise.size, -1)
        rough += self.index.rare_clues(number).sum(axis=0)
        may_pair = self.is_in_class | self.is_in_class[number]
        may_pair[number] = False
        ranked = np.argsort(-rough.round(6), kind="stable")
        return np.compress(may_pair[ranked], ranked)[:_CANDIDATES]

    def _worth(self, number: int, others: NDArray[np.intp], holders: Floats) -> Floats:
        """What a match would be worth, by level, passage and candidate."""
        passages = self.index.entries[number].passages
        # Another year may not have had the question, so only the pair's own classes count.
        families = np.maximum(self.cohort_size[others], self.cohort_size[number])
        in_family = self.index.family[others] == self.index.family[number]
        size = np.where(in_family, families, families - 1)
        tried = np.array([[passage.tried] for passage in passages])
        worth = np.log10(np.maximum(size * tried / holders**_POPULARITY, 1))

        rare = self.index.rare_clues(number)[:, others]
        is_code = np.array([[passage.kind == Kind.CODE] for passage in passages])
        worth *= np.where(is_code, 1 + np.minimum(rare / _LONG_CODE, 2) / holders, 1)
        by_chance, each = np.array([_RARE_CLUES[passage.kind] for passage in passages]).T
        beyond_chance = np.maximum(rare - by_chance[:, None], 0)
        total: Floats = worth + each[:, None] * beyond_chance / np.sqrt(holders)
        return total


def _combined(passages: list[Passage], reached: NDArray[np.bool_], worth: Floats) -> Floats:
    odds = np.where(reached, 10 ** np.minimum(worth, 100), 0)
    kinds = np.array([passage.kind for passage in passages])
    code, prose = (_best_fit_of_copying(odds[:, kinds == kind]) for kind in (Kind.CODE, Kind.PROSE))
    # Names, comments and slips are the first things to be changed, so their absence says nothing.
    traces = odds[:, ~np.isin(kinds, [Kind.CODE, Kind.PROSE])].mean(axis=0)
    evidence: Floats = code + prose + np.log10(np.maximum(traces / 10, 1)).sum(axis=0)
    return evidence


def _best_fit_of_copying(odds: Floats) -> Floats:
    """The evidence for whichever of six ways of copying fits best.

    A copier takes a few answers, half or nearly all, and either keeps close to them or not. Each
    answer that does not match counts against the ways that would have it match.
    """
    fits = [
        np.log10(1 - share + share * each_answer).sum(axis=0)
        for share in _SHARES_COPIED
        for each_answer in (odds[-1], odds.mean(axis=0))
    ]
    likeliest: Floats = np.max(fits, axis=0)
    return likeliest
