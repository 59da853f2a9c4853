from pathlib import Path

import click

from autograder.command_options import results_argument


@click.command()
@results_argument
@click.argument("name")
@click.argument("student")
def match(folder: Path, name: str, student: str) -> None:
    """Say whose a submission is. It is remembered.

    NAME is its `student` in grades.csv, or its file's name. STUDENT is an id, a login, an email
    address, a full name or a group. Give NAME again if it is by nobody else in the class, or `none`
    to forget a match.
    """
    from autograder.batch import results_folder, summary
    from autograder.batch.changes import ScoreChanges
    from autograder.gradebook import backups
    from autograder.gradebook.people import decisions
    from autograder.pages import publish

    with results_folder.locked(folder) as book:
        changes = ScoreChanges(book)
        with backups.changing(book):
            matched = decisions.match(book, name, student)
        publish.refresh(book)
        summary.after_match(book, name, matched)
        changes.announce_all()
