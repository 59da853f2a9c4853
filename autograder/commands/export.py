import math
from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--sheet",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your Canvas gradebook or Moodle grading worksheet, as CSV or .xlsx. It is not changed.",
)
@click.option("--column", default="", help="The Canvas assignment, or Moodle's word for Grade.")
@click.option("--id-column", default="", help="Moodle's word for Identifier.")
@click.option("--max-column", default="", help="Moodle's words for Maximum Grade.")
@click.option(
    "--out-of",
    type=click.FloatRange(0, 1e6, min_open=True),
    help="Scale totals to this, not to the sheet's maximum.",
)
def export(
    folder: Path,
    sheet: Path | None,
    column: str,
    id_column: str,
    max_column: str,
    out_of: float | None,
) -> None:
    """Fill in your LMS's grade sheet and pack the feedback, into DIR/export."""
    from autograder.batch.export import export as write_export
    from autograder.lms.columns import Choices

    choices = Choices(column, id_column, max_column, out_of)
    if sheet is None and choices != Choices():
        raise click.UsageError("These options describe a sheet, so give --sheet too.")
    if out_of and math.isnan(out_of):
        raise click.BadParameter("nan is not a number of points.", param_hint="--out-of")
    for line in write_export(folder, sheet, choices):
        click.echo(line)
