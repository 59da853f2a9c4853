"""The command line of `labkit start`."""

import sys
from pathlib import Path

import click

from labkit.start.shell import command_line


@click.command()
@click.argument(
    "folder", required=False, metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path)
)
@click.option(
    "--from",
    "source",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder that holds the released labs.",
)
@click.option("--port", type=click.IntRange(0, 65535), help="JupyterLab's port.")
@click.option("--no-browser", is_flag=True, help="Print JupyterLab's address without opening it.")
@click.option("--copy-only", is_flag=True, help="Do not start JupyterLab.")
def start(
    folder: Path | None, source: Path | None, port: int | None, no_browser: bool, copy_only: bool
) -> None:
    """Copy the labs into DIR (my-labs) or correct them there, and open JupyterLab.

    Your answers and the cells that you added are always kept.
    """
    from labkit.start import index, jupyterlab, workplace

    folder = (folder or workplace.usual_folder()).resolve()
    labs = workplace.labs_in(source) if source else workplace.released()
    if source and not labs:
        problem = f"There are no released labs in {source}."
        if not index.is_in(folder):
            raise click.ClickException(f"{problem} Name the folder where you unpacked one.")
        click.echo(f"{problem} Your own copies stay as they are.")
    if labs:
        source = next(iter(labs.values())).parent
    again = _command_to_repeat(folder, source, copy_only)
    try:
        for line in workplace.fill(labs, folder, again):
            click.echo(line)
    except OSError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Your labs are in {folder}")
    if not copy_only:
        click.echo(f"To come back another day, run: {again}")
        click.echo("Starting JupyterLab. Keep this window open; Ctrl+C twice stops it.")
        jupyterlab.run(folder, port, browser=not no_browser)


def _command_to_repeat(folder: Path, source: Path | None, copy_only: bool) -> str:
    """It works from any folder, in a terminal that has never heard of `labkit`."""
    words: list[str | Path] = [sys.executable, "-m", "labkit", "start", folder]
    if source:
        words += ["--from", source.resolve()]
    if copy_only:
        words.append("--copy-only")
    return command_line(*words)
