from pathlib import Path

import click

from autograder.command_options import results_argument


@click.command()
@results_argument
@click.argument("more", metavar="", nargs=-1)
@click.option(
    "--against",
    metavar="DIR...",
    multiple=True,
    help="Also compare with other results folders, a solution's notebook, or `model`.",
)
def similar(folder: Path, more: tuple[str, ...], against: tuple[str, ...]) -> None:
    """List pairs of works that share what few others do.

    Writes DIR/similar.csv, and DIR/similar.html with each pair side by side. No grade changes, and
    students see neither.
    """
    from autograder.similarity.search import search
    from autograder.terminal import say

    # An option takes one value, so the rest of `--against 2024 2025` arrives as arguments.
    if more and not against:
        raise click.UsageError(f"To compare with {more[0]}, put --against before it.")
    for line in search(folder, [*against, *more]):
        say(line)
