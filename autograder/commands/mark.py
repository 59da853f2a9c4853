from pathlib import Path

import click

from autograder.command_options import results_argument


@click.command()
@results_argument
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="Default: as last time.")
@click.option("--url", help="The https address of a reverse proxy, or `none`. It is remembered.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def mark(folder: Path, port: int, url: str | None, no_browser: bool) -> None:
    """Mark written answers and plots in the browser. DIR is the --out of `labkit grade`."""
    import threading
    import webbrowser

    from autograder.marking.server import serve
    from autograder.marking.team import HOST, Team

    def announce(address: str, team: Team) -> None:
        click.echo(f"Mark at {address}")
        if team.url:
            click.echo(f"For markers, the proxy must pass {team.url}/ to {HOST}:{team.port}.")
        click.echo("Each mark is saved as you give it. Press Ctrl-C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(folder, port, url, announce)
    click.echo(f"Stopped. The grades, feedback and report in {folder} are up to date.")
