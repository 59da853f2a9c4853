import math
from pathlib import Path

import click

from autograder.command_options import results_argument


@click.command()
@results_argument
@click.option(
    "--sheet",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your LMS's grade sheet, as CSV or .xlsx. It is not changed.",
)
@click.option("--column", default="", help="The assignment, or Moodle's word for Grade.")
@click.option("--id-column", default="", help="Moodle's word for Identifier.")
@click.option("--max-column", default="", help="Moodle's words for Maximum Grade.")
@click.option(
    "--out-of",
    type=click.FloatRange(0, 1e6, min_open=True),
    help="Scale totals to this, not to the sheet's maximum.",
)
@click.option("--zero-missing", is_flag=True, help="Give zero to those who handed in nothing.")
@click.option("--send-drafts", is_flag=True, help="Send grades for Moodle's drafts too.")
@click.option(
    "--draft-word", default="", help="How Moodle's status for a draft starts, if translated."
)
@click.option(
    "--send-doubtful", is_flag=True, help="Send scores that are held for a person to check too."
)
def export(
    folder: Path,
    sheet: Path | None,
    column: str,
    id_column: str,
    max_column: str,
    out_of: float | None,
    zero_missing: bool,
    send_drafts: bool,
    draft_word: str,
    send_doubtful: bool,
) -> None:
    """Fill in your LMS's grade sheet and pack the feedback, into DIR/export."""
    from autograder.batch.export import export as write_export
    from autograder.lms.columns import Choices
    from autograder.lms.held_back import Rules
    from autograder.terminal import say

    choices = Choices(column, id_column, max_column, out_of=out_of)
    if sheet is None and (choices != Choices() or zero_missing):
        raise click.UsageError("These options describe a sheet, so give --sheet too.")
    if out_of and math.isnan(out_of):
        raise click.BadParameter("nan is not a number of points.", param_hint="--out-of")
    rules = Rules(zero_missing, send_drafts, draft_word, send_doubtful)
    for line in write_export(folder, sheet, choices, rules):
        say(line)
