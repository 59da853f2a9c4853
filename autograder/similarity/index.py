"""Which works hold which clues, as sparse matrices."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from autograder.similarity import families
from autograder.similarity.clues import Entry
from autograder.similarity.passages import Kind

Floats = NDArray[np.float64]

_LARGEST_RING = 8
_ROUNDING = 0.01
"""A family's fractions of a vote may add up to a little more than 1."""


class Index:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        passages = [passage for entry in entries for passage in entry.passages]
        every_clue = np.concatenate([np.zeros(0, np.int64), *(p.clues for p in passages)])
        self.clues, columns = np.unique(every_clue, return_inverse=True)
        starts = np.cumsum([0, *(len(passage.clues) for passage in passages)])
        shape = (len(passages), len(self.clues))
        self._passages = sparse.csr_array((np.ones(len(columns)), columns, starts), shape)
        self._first = np.cumsum([0, *(len(entry.passages) for entry in entries)])
        self._kinds = np.array([passage.kind for passage in passages])

        self.family = families.find(self._clues_by_work(Kind.PROSE), self._clues_by_work(Kind.CODE))
        self.votes: Floats = 1 / np.bincount(self.family)[self.family]
        self._holders = self._clues_by_work(*Kind).T.tocsr()
        self.clue_votes: Floats = self._holders @ self.votes
        self._weights = np.log((self.votes.sum() + 1) / self.clue_votes)
        # A rare clue is held by a pair and, in a larger class, by a small ring around it.
        ring = min(self.votes.sum() // 10, _LARGEST_RING)
        self.is_rare = self.clue_votes <= 2 + ring + _ROUNDING

    def shares(self, number: int) -> Floats:
        """How much of each passage of one work each work holds. Rare clues weigh more."""
        weighted = self._passages_of(number, self._weights)
        held: Floats = (weighted @ self._holders).toarray()
        totals: Floats = weighted.sum(axis=1)
        return held / totals[:, None]

    def rare_clues(self, number: int) -> Floats:
        """How many rare clues of each passage of one work each work holds."""
        rare = self._passages_of(number, self.is_rare)
        rare.eliminate_zeros()
        held: Floats = (rare @ self._holders).toarray()
        return held

    def _passages_of(self, number: int, values: Floats | NDArray[np.bool_]) -> sparse.csr_array:
        rows = self._passages[self._first[number] : self._first[number + 1]]
        rows.data = rows.data * values[rows.indices]
        return rows

    def _clues_by_work(self, *kinds: Kind) -> sparse.csr_array:
        """A row for each work, with a 1 for each of its clues of these kinds."""
        owners = np.repeat(np.arange(len(self.entries)), np.diff(self._first))
        chosen = np.flatnonzero(np.isin(self._kinds, kinds))
        shape = (len(self.entries), len(owners))
        owns = sparse.csr_array((np.ones(len(chosen)), (owners[chosen], chosen)), shape)
        return owns @ self._passages
