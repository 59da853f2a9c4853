"""The order in which a question's answers are marked, with identical ones together."""

from msgspec import Struct

from autograder.gradebook.book import as_json
from autograder.gradebook.marks import Mark, Marking


class Group(Struct):
    """Students with the same answer and the same mark, whom one key marks together."""

    digest: str
    untouched: bool
    mark: Mark | None
    changed: bool
    revisions: dict[int, int]
    """By student's number, so that no name reaches the page."""


def of(markings: list[Marking], alone: int | None = None) -> list[Group]:
    """Untouched answers first, then the largest groups. Student `alone` joins none."""
    groups: dict[tuple[object, ...], Group] = {}
    for each in markings:
        # Marks that differ stay apart, so that marking a group never hides one.
        key = (each.digest, as_json(each.mark), each.changed, each.number == alone)
        new = Group(each.digest, each.untouched, each.mark, each.changed, {})
        groups.setdefault(key, new).revisions[each.number] = each.revision
    return sorted(groups.values(), key=lambda group: (not group.untouched, -len(group.revisions)))
