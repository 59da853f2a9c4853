from pathlib import Path

import click


@click.command()
@click.argument("lab")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--size", default=12, show_default=True, type=click.IntRange(1, 10_000))
def simulate(lab: str, out: Path, size: int) -> None:
    """Make up a class of right, wrong and broken submissions, to try grading on."""
    from autograder.authoring import attempts, bundles, course
    from autograder.authoring.simulate import simulated_class
    from autograder.model.errors import KitError
    from labkit import files

    if any(not path.name.startswith("simulated-") for path in out.glob("[!.]*")):
        raise KitError(f"{out} holds other files. Name a new folder for the simulated class.")
    (folder,) = course.labs((lab,))
    described = bundles.current(folder).lab
    for name, content in simulated_class(described, attempts.read(folder, described), size):
        files.write(out / name, content)
    click.echo(f"Wrote {size} simulated submissions to {out}")
