from pathlib import Path
from typing import Any

import click

from autograder.command_options import late_options, results_argument


@click.command()
@results_argument
@late_options
@click.option("--clear", is_flag=True, help="First forget the policy, times and extensions.")
def late(folder: Path, clear: bool, **options: Any) -> None:
    """Set or change the late policy, without running a notebook.

    What you leave out stays as it was. With no options, show the policy.
    """
    from autograder.batch import results_folder, summary
    from autograder.batch.changes import ScoreChanges
    from autograder.gradebook import backups
    from autograder.gradebook.lateness import deadlines
    from autograder.pages import publish

    with results_folder.locked(folder) as book:
        changes = ScoreChanges(book)
        with backups.changing(book):
            if clear:
                deadlines.clear(book)
            deadlines.apply(book, deadlines.Options(**options))
        changes.announce_all()
        publish.refresh(book)
        summary.after_late(book)
