"""Works that are nearly the same throughout form a family, with one vote on what is common.

Otherwise a copy that enough people handed in would pass for the natural answer.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from autograder.similarity.places import NEARLY_EVERYBODY

_FEWEST_WORDS, _ALIKE = 25, 0.7
_FEWEST_TOKENS, _ALIKE_IN_CODE_ALONE = 150, 0.95


def find(prose: sparse.csr_array, code: sparse.csr_array) -> NDArray[np.intp]:
    """For each work, the first of its family. A matrix has a row of clues for each work."""
    words, tokens = _Likeness(prose), _Likeness(code)
    family = np.arange(prose.shape[0])
    is_free = np.ones(len(family), bool)
    for first in range(len(family)):
        if not is_free[first]:
            continue
        in_code = tokens.to(first)
        is_alike = np.zeros(len(family), bool)
        if words.sizes[first] >= _FEWEST_WORDS:
            is_alike |= (words.to(first) >= _ALIKE) & (in_code >= _ALIKE)
        # Code that is short, or that nearly everybody has, is the natural answer.
        same_code = in_code >= _ALIKE_IN_CODE_ALONE
        if tokens.sizes[first] >= _FEWEST_TOKENS and same_code.mean() < NEARLY_EVERYBODY:
            is_alike |= same_code
        family[is_alike & is_free] = first
        is_free[is_alike] = False
        is_free[first] = False
    return family


class _Likeness:
    def __init__(self, clues: sparse.csr_array) -> None:
        self.clues, self.holders, self.sizes = clues, clues.T.tocsr(), clues.sum(axis=1)

    def to(self, number: int) -> NDArray[np.float64]:
        """The share of the larger work's clues that both have. Two empty works are alike."""
        shared = (self.clues[[number]] @ self.holders).toarray()[0]
        share: NDArray[np.float64] = (shared + 1) / (np.maximum(self.sizes, self.sizes[number]) + 1)
        return share
