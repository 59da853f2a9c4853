"""Choose the pairs that a person should look at."""

import math
from dataclasses import dataclass

from autograder.similarity import clues, works
from autograder.similarity.clues import Entry
from autograder.similarity.evidence import Match, Shared, Weigher
from autograder.similarity.index import Index
from autograder.similarity.works import Cohort

MOST_PAIRS_EACH = 25
_MARGIN = 2
"""A listed pair is 100 times as striking as the best that chance should give in the class."""
_FEWEST_PAIRS = 30
"""A tiny class says little about what is common, so it is held to a larger one's standard."""


@dataclass(frozen=True, eq=False)
class Pair:
    first: Entry
    """Always in the class."""
    second: Entry
    evidence: float
    measured: Entry
    """The one of the two whose passages are in `shared`."""
    shared: list[Shared]


@dataclass(frozen=True)
class Findings:
    pairs: list[Pair]
    """Strongest first."""
    needed: float
    """The least evidence that gets a pair listed in this class."""
    rare: frozenset[int] = frozenset()
    """The clues that few works hold."""


def compare(own: Cohort, against: list[Cohort]) -> Findings:
    cohorts = [own, *against]
    # The model shows which code is simply right, even when nobody is to be compared with it.
    if not any(cohort.is_model for cohort in against) and (model := works.model_of(own.lab)):
        cohorts.append(model)
    size, outsiders = len(own.works), sum(len(cohort.works) for cohort in against)
    by_chance = math.log10(max(size * (size - 1) / 2 + size * outsiders, _FEWEST_PAIRS))
    if not own.works:
        return Findings([], by_chance + _MARGIN)

    entries = clues.gather(cohorts)
    index = Index(entries)
    weigher = Weigher(index)
    strong, runners_up = [], []
    for number in range(size + outsiders):
        matches = [match for match in weigher.closest(number) if match.other < size + outsiders]
        strong += [m for m in matches[:MOST_PAIRS_EACH] if m.evidence >= by_chance + _MARGIN]
        if number < size and index.family[number] == number:
            runners_up.append(_runner_up(matches, index))
    # Where people are alike for innocent reasons, most have a strong second-best match too.
    needed = max(by_chance, 2 * sorted(runners_up)[len(runners_up) // 3]) + _MARGIN

    pairs: dict[tuple[int, int], Pair] = {}
    for match in sorted(strong, key=lambda m: (-round(m.evidence, 3), m.number, m.other)):
        first, second = sorted([match.number, match.other])
        if match.evidence >= needed and (first, second) not in pairs:
            pairs[first, second] = Pair(
                entries[first], entries[second], match.evidence, entries[match.number], match.shared
            )
    rare = frozenset(index.clues[index.is_rare].tolist())
    return Findings(list(pairs.values()), needed, rare)


def _runner_up(matches: list[Match], index: Index) -> float:
    """The evidence for a work's second closest family, apart from its own."""
    best: dict[int, float] = {}
    for match in matches:
        if index.family[match.other] != index.family[match.number]:
            best.setdefault(index.family[match.other], match.evidence)
    return list(best.values())[1] if len(best) > 1 else 0
