from pathlib import Path

import click

from autograder.authoring import course


@click.command()
@click.argument("labs", nargs=-1, metavar="[LAB]...")
def build(labs: tuple[str, ...]) -> None:
    """Build student and solution versions, tests and bundles from masters."""
    for folder in course.labs(labs):
        build_and_report(folder)


def build_and_report(folder: course.LabFolder) -> dict[Path, bytes]:
    """Returns the files that were written."""
    from autograder.authoring import build

    notices: list[str] = []
    built = build.make(folder, notices)
    build.write(folder, built)
    click.echo(f"Built {folder.name}: labs/{folder.name}/ and build/{folder.name}/")
    for notice in notices:
        click.echo(f"  {notice}")
    return built
