import click


@click.command()
@click.argument("labs", nargs=-1, metavar="[LAB]...")
def build(labs: tuple[str, ...]) -> None:
    """Build student and solution versions, tests and bundles from masters."""
    from autograder.authoring import build, course

    for folder in course.labs(labs):
        notices: list[str] = []
        build.write(folder, build.make(folder, notices))
        click.echo(f"Built {folder.name}: labs/{folder.name}/ and build/{folder.name}/")
        for notice in notices:
            click.echo(f"  {notice}")
