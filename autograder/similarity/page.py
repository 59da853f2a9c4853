"""`similar.html`: the pairs in sets of related works, for staff only."""

import itertools
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from scipy.cluster.hierarchy import DisjointSet

from autograder.pages import templating
from autograder.similarity import exhibits, pairs_csv
from autograder.similarity.clues import Entry
from autograder.similarity.compare import Findings, Pair
from autograder.similarity.exhibits import Exhibit
from autograder.similarity.works import Cohort

FILENAME = "similar.html"
_MOST_OF_A_SET = 15
_MOST_CHARACTERS = 2_000_000
"""Of students' text on the page. Pairs beyond it are only named."""


@dataclass(frozen=True)
class Related:
    """Works that are linked by listed pairs."""

    members: list[Entry]
    pairs: list[Pair]


def render(own: Cohort, against: list[Cohort], findings: Findings) -> bytes:
    sets = related(findings.pairs)
    jinja = templating.environment(Path(__file__).with_name("templates"))
    page = jinja.get_template("similar.html").render(
        own=own,
        against=against,
        findings=findings,
        sets=sets,
        exhibits=_exhibits(sets, findings.rare),
        summary=pairs_csv.summary,
    )
    return page.encode()


def related(pairs: list[Pair]) -> list[Related]:
    """The set with the strongest pair comes first."""
    members = dict.fromkeys(entry for pair in pairs for entry in (pair.first, pair.second))
    linked = DisjointSet(members)
    for pair in pairs:
        linked.merge(pair.first, pair.second)
    sets: dict[Entry, Related] = defaultdict(lambda: Related([], []))
    for pair in pairs:
        sets[linked[pair.first]].pairs.append(pair)
    for member in members:
        sets[linked[member]].members.append(member)
    return list(sets.values())


def _exhibits(sets: list[Related], rare: frozenset[int]) -> dict[Pair, Exhibit]:
    """Each set's strongest pair, then each one's second, so that no set crowds out another."""
    found, room = {}, _MOST_CHARACTERS
    turns = itertools.zip_longest(*(each.pairs[:_MOST_OF_A_SET] for each in sets))
    for pair in filter(None, itertools.chain.from_iterable(turns)):
        found[pair] = exhibits.exhibit(pair, rare)
        sides = [side for row in found[pair].rows for side in row.sides]
        room -= sum(len(text) for side in sides for _, text in side.parts)
        if room < 0:
            break
    return found
