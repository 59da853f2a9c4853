import shutil
import textwrap
from pathlib import Path

import click

from autograder.command_options import results_argument

_LABEL_WIDTH = 16


@click.command()
@results_argument
@click.argument("student")
def explain(folder: Path, student: str) -> None:
    """Say why a student has their grade.

    STUDENT is their `student` in grades.csv, an id, a login or a full name. It tells which version
    counts, what happened to each cell, and how each question and the total were scored. It names
    hidden cases, so it is for staff only. Nothing is run, and no grade changes.
    """
    from autograder.gradebook import opening, results, totals
    from autograder.gradebook.book import Gradebook
    from autograder.gradebook.concerns import who
    from autograder.gradebook.people import enrolment
    from autograder.pages.explanation import account
    from autograder.terminal import say

    opening.prepare(folder)
    with Gradebook(folder) as book, book.reading():
        grade = totals.grade(book, enrolment.key_called(book, student))
        result = results.whole(book, grade.owner.counted) or grade.result
        sections = account.of(book, grade, result)
        say(f"{who(grade)}, {book.lab.title}: {account.standing(grade)}")
    for section in sections:
        say(f"\n{section.title}")
        for fact in section.facts:
            say(_beside_label(fact.label, fact.lines))


def _beside_label(label: str, lines: list[str]) -> str:
    width = max(shutil.get_terminal_size((100, 24)).columns - _LABEL_WIDTH - 3, 30)
    wrapped = [
        row
        for line in "\n".join(lines).split("\n")
        for row in textwrap.wrap(line, width, subsequent_indent="  ")
    ]
    margin = "\n" + " " * (_LABEL_WIDTH + 3)
    return f"  {label:<{_LABEL_WIDTH}} {margin.join(wrapped)}"
