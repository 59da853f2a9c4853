from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

SHEET = click.Path(exists=True, dir_okay=False, path_type=Path)
_OPTIONS = [
    click.option("--due", metavar="WHEN", help='The deadline, such as "2027-03-01 17:00".'),
    click.option("--zone", metavar="ZONE", help="Its time zone, such as Europe/London."),
    click.option("--grace", metavar="TIME", help="Lateness that is forgiven, such as 15m."),
    click.option("--per-day", metavar="AMOUNT", help="Taken for each day begun: 10%, or points."),
    click.option("--cap", metavar="AMOUNT", help="The most that is taken."),
    click.option("--flat", metavar="AMOUNT", help="Taken once, as for Canvas's LATE flag."),
    click.option("--times", type=SHEET, help="A sheet of students and when they handed in."),
    click.option("--extensions", type=SHEET, help="A sheet of students and their own deadlines."),
    click.option(
        "--extend",
        nargs=2,
        multiple=True,
        metavar="STUDENT UNTIL",
        help="One extension: a date, a length such as 2d, or none.",
    ),
    click.option(
        "--date-order",
        type=click.Choice(["dmy", "mdy", "ymd"], case_sensitive=False),
        help="How to read dates such as 01/02/2027.",
    ),
    click.option("--id-column", metavar="HEADER", help="The sheets' column of students."),
    click.option("--time-column", metavar="HEADER", help="The sheets' column of times."),
    click.option("--extension-column", metavar="HEADER", help="The column of extensions."),
]


def late_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@click.command()
@click.argument("out", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@late_options
@click.option("--clear", is_flag=True, help="First forget the policy, times and extensions.")
def late(out: Path, clear: bool, **options: Any) -> None:
    """Set or change the late policy, without running a notebook.

    What you leave out stays as it was. With no options, show the policy.
    """
    from autograder.batch import changes, results_folder, summary
    from autograder.gradebook import backups
    from autograder.gradebook.lateness import deadlines

    with results_folder.locked(out) as book:
        before = changes.Watch(book)
        with backups.changing(book):
            if clear:
                deadlines.clear(book)
            deadlines.apply(book, deadlines.Options(**options))
        before.tell_all()
        results_folder.refresh(book)
        summary.tell_late(book)
