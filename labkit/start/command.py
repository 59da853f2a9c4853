"""The command line of `labkit start`."""

from pathlib import Path

import click


@click.command()
@click.argument(
    "folder", required=False, metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path)
)
@click.option("--port", type=click.IntRange(0, 65535), help="JupyterLab's port.")
@click.option("--no-browser", is_flag=True, help="Print JupyterLab's address without opening it.")
@click.option("--copy-only", is_flag=True, help="Do not start JupyterLab.")
def start(folder: Path | None, port: int | None, no_browser: bool, copy_only: bool) -> None:
    """Copy the student labs into DIR (my-labs), never over existing work, and open JupyterLab."""
    from labkit.start import folder as own

    folder = folder or own.usual_folder()
    try:
        for line in own.copy(own.released(), folder):
            click.echo(line)
    except OSError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Your labs are in {folder.resolve()}")
    if not copy_only:
        click.echo("Starting JupyterLab. Keep this window open; Ctrl+C twice stops it.")
        own.open_jupyterlab(folder, port, browser=not no_browser)
