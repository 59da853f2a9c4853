import click


@click.command()
@click.argument("lab")
@click.option("--from", "original", metavar="OTHER", help="Start from a copy of this lab.")
def new(lab: str, original: str | None) -> None:
    """Start a small working lab in the current course folder."""
    from autograder.authoring import new

    folder = new.start(lab, original)
    master = folder.master.relative_to(folder.root).as_posix()
    click.echo(f"Edit {master} and the files beside it.")
    click.echo(f"Then run `labkit build {lab}` and `labkit verify {lab}`.")
