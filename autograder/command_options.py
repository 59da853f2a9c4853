"""Options and arguments that several subcommands share."""

import os
from collections.abc import Callable
from pathlib import Path

import click

results_argument = click.argument(
    "folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path)
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    default=min(os.cpu_count() or 1, 8),
    help="How many to grade at once. By default one for each core, up to 8.",
)

SHEET = click.Path(exists=True, dir_okay=False, path_type=Path)
_LATE_OPTIONS = [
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
    for option in reversed(_LATE_OPTIONS):
        command = option(command)
    return command
