import click

from autograder.command_options import jobs_option
from autograder.commands.build import build_and_report


@click.command()
@click.argument("labs", nargs=-1, metavar="[LAB]...")
@click.option("--build", "writes", is_flag=True, help="Write the built files too, as `build` does.")
@click.option("--mutants", is_flag=True, help="Also change each solution mechanically. Slow.")
@click.option("--question", multiple=True, help="Try only the mutants of this question.")
@jobs_option
def verify(
    labs: tuple[str, ...], writes: bool, mutants: bool, question: tuple[str, ...], jobs: int
) -> None:
    """Check that solutions, blank labs and known attempts score as they should."""
    from autograder.authoring import build, course, survivors, verify
    from autograder.model.errors import KitError

    failed = False
    for folder in course.labs(labs):
        reports = []
        try:
            built = build_and_report(folder) if writes else None
            if not question:
                reports.append(verify.verify(folder, built or build.make(folder), jobs))
            if mutants or question:
                reports.append(survivors.check(folder, jobs, question))
        except KitError as error:
            reports.append(verify.Report(["it does not build"], str(error).split("\n")))
        problems = [problem for report in reports for problem in report.problems]
        facts = "; ".join(fact for report in reports for fact in report.facts)
        click.echo(f"{folder.name}: {'FAILED' if problems else 'ok'} ({facts})")
        for problem in problems:
            click.echo(f"  {problem}")
        failed |= bool(problems)
    if failed:
        raise SystemExit(1)
