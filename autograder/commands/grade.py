from pathlib import Path
from typing import Any

import click

from autograder.command_options import SHEET, jobs_option, late_options


@click.command()
@click.argument("lab")
@click.argument("submissions", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="This lab's results folder.",
)
@jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster instead.")
@click.option("--no-sandbox", is_flag=True, help="Let students' code run with all of your rights.")
@click.option(
    "--seconds",
    type=click.FloatRange(0.1, 86_400),
    metavar="N",
    help="Time for one cell or case, in place of the lab's own. Remembered.",
)
@click.option(
    "--memory-mb",
    type=click.IntRange(50, 2**20),
    metavar="N",
    help="Memory for one submission, in place of the lab's own. Remembered.",
)
@click.option("--same-lab", is_flag=True, help="LAB is the lab in DIR, renamed or much changed.")
@click.option("--drop", multiple=True, metavar="STUDENT", help="Delete this row, marks and all.")
@click.option("--roster", type=SHEET, help="A class list, or the LMS's grade sheet.")
@click.option("--column", default="", metavar="TITLE", help="Its column for this lab, to read EX.")
@click.option("--groups", type=SHEET, help="A sheet of students and the groups that share work.")
@click.option("--group-column", default="", metavar="HEADER", help="Its column of groups.")
@late_options
def grade(
    lab: str,
    submissions: tuple[Path, ...],
    out: Path,
    jobs: int,
    scheduler: str | None,
    no_sandbox: bool,
    seconds: float | None,
    memory_mb: int | None,
    same_lab: bool,
    drop: tuple[str, ...],
    roster: Path | None,
    column: str,
    groups: Path | None,
    group_column: str,
    **late: Any,
) -> None:
    """Grade submissions into a results folder.

    LAB is a lab's name, or the path of an autograder.zip. SUBMISSIONS is a download from Canvas,
    Moodle, Blackboard or Brightspace, or notebooks, scripts, folders and zips. Run it again to
    resume, to add late work or to regrade: only what has changed is run, and marks are kept. With
    no SUBMISSIONS, the work already in DIR is brought up to date.
    """
    from autograder.batch import grade_class
    from autograder.batch.request import Request
    from autograder.gradebook.lateness import deadlines

    request = Request(
        lab=lab,
        submissions=list(submissions),
        out=out,
        jobs=jobs,
        mode="none" if no_sandbox else "sandbox",
        scheduler=scheduler,
        seconds=seconds,
        memory_mb=memory_mb,
        roster=roster,
        column=column,
        groups=groups,
        group_column=group_column,
        same_lab=same_lab,
        drop=drop,
        late=deadlines.Options(**late),
    )
    try:
        grade_class.grade(request)
    except KeyboardInterrupt:
        click.echo("\nStopped. What was graded is kept: run the same command to resume.", err=True)
        raise SystemExit(130) from None
