"""How alike the answers to a question are, by the words that they share. It gives no marks."""

import threading
import time
from collections import Counter
from typing import TYPE_CHECKING

from msgspec import Struct

from autograder.gradebook import marks, results
from autograder.gradebook.book import Gradebook
from autograder.gradebook.history import INSTRUCTOR
from autograder.marking import queue
from autograder.marking.queue import Answer
from autograder.marking.team import Marker
from autograder.pages import cells

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from scipy.sparse import csr_matrix

_LONGEST_TEXT = 5000
_EXCERPT = 400
_NEIGHBOURS = 30
_LEAST_LIKENESS = 0.15
_REST_FOR_EACH_SECOND_OF_WORK = 10


class Neighbour(Struct):
    digest: str
    excerpt: str


class Likeness:
    """A class's answers, by digest. The first of `texts` is where the order starts."""

    def __init__(self, texts: dict[str, str]) -> None:
        self.texts, self.digests = texts, list(texts)
        self.vectors = _vectors(list(texts.values())) if len(texts) > 1 else None
        self.places = {self.digests[row]: place for place, row in enumerate(self._chain())}

    def in_order(self, answers: list[Answer]) -> list[Answer]:
        """Untouched answers first. Marks play no part, so marking moves nothing."""
        places = self.places | {marks.UNTOUCHED: -1}
        return sorted(answers, key=lambda answer: places.get(answer.digest, len(places)))

    def nearest(self, digest: str, among: set[str]) -> list[Neighbour]:
        """The nearest first, which is the answer itself."""
        if digest not in self.texts or self.vectors is None:
            return []
        scores = self._scores(self.digests.index(digest))
        rows = (-scores).argsort(kind="stable")
        near = [self.digests[row] for row in rows if scores[row] >= _LEAST_LIKENESS]
        shown = [each for each in near if each in among][:_NEIGHBOURS]
        return [Neighbour(each, self.texts[each][:_EXCERPT]) for each in shown]

    def _chain(self) -> list[int]:
        """Each answer is followed by the one most like it, among those that are left."""
        if self.vectors is None:
            return list(range(len(self.digests)))
        chain = [0]
        while len(chain) < len(self.digests):
            scores = self._scores(chain[-1])
            scores[chain] = -1
            chain.append(int(scores.argmax()))
        return chain

    def _scores(self, row: int) -> "NDArray[np.float64]":
        assert self.vectors is not None
        scores: NDArray[np.float64] = self.vectors @ self.vectors[row].toarray()[0]
        return scores


class Likenesses:
    """One for each question, shared by the server's threads, and made again as answers arrive."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.made: dict[str, Likeness] = {}
        self.rest_until: dict[str, float] = {}

    def of(self, book: Gradebook, question: str) -> Likeness:
        with self.lock:
            known = self.made.get(question) or Likeness({})
            # While a class is being graded, new answers wait at the end of the order for a while.
            if time.monotonic() < self.rest_until.get(question, 0):
                return known
            start = time.thread_time()
            texts = _texts(book, question, known.texts)
            if texts.keys() != known.texts.keys():
                known = self.made[question] = Likeness(texts)
            rest = (time.thread_time() - start) * _REST_FOR_EACH_SECOND_OF_WORK
            self.rest_until[question] = time.monotonic() + rest
            return known


def _texts(book: Gradebook, question: str, known: dict[str, str]) -> dict[str, str]:
    """By digest, the commonest first."""
    with book.reading():
        answers = queue.read(book, question, Marker(INSTRUCTOR))
        versions = {answer.digest: answer.version for answer in answers}
        counts = Counter(answer.digest for answer in answers if answer.digest != marks.UNTOUCHED)
        return {
            digest: known.get(digest) or _text(book, question, versions[digest])
            for digest, _ in counts.most_common()
        }


def _text(book: Gradebook, question: str, version: int) -> str:
    """The student's words if they wrote any, since tests judge the code. Otherwise the code."""
    result = results.whole(book, version)
    assert result
    answer = cells.answer_to(result, question)
    numbers = cells.own_cells(book.lab, result) if answer.whole else answer.cells
    own = [result.cells[number - 1] for number in numbers]
    words = [] if answer.whole else [cell for cell in own if cell.kind == "markdown"]
    return "\n".join(cell.source.strip() for cell in words or own)[:_LONGEST_TEXT]


def _vectors(texts: list[str]) -> "csr_matrix":
    """Words and pairs of words, the rarer the weightier. Each row has length 1."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    # The empty match at the end of each text keeps the vocabulary from being empty.
    words = TfidfVectorizer(token_pattern=r"\w+|\Z", ngram_range=(1, 2), sublinear_tf=True)
    return words.fit_transform(texts)
