from pathlib import Path

import click


@click.command()
@click.argument("out", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.argument("name")
@click.argument("student")
def match(out: Path, name: str, student: str) -> None:
    """Say whose a submission is. It is remembered.

    NAME is its `student` in grades.csv, or its file's name. STUDENT is an id, a login, an email
    address, a full name or a group. Give NAME again if it is by nobody else in the class, or `none`
    to forget a match.
    """
    from autograder.batch import changes, results_folder, summary
    from autograder.gradebook import backups
    from autograder.gradebook.people import decisions

    with results_folder.locked(out) as book:
        before = changes.Watch(book)
        with backups.changing(book):
            matched = decisions.match(book, name, student)
        results_folder.refresh(book)
        summary.tell_match(book, name, matched)
        before.tell_all()
