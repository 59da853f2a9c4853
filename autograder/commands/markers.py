from pathlib import Path

import click

from autograder.command_options import results_argument


@click.command()
@results_argument
@click.argument("name", required=False)
@click.option("--question", "questions", multiple=True, help="One that they mark, or `all`.")
@click.option("--section", "sections", multiple=True, help="One from the roster, or `all`.")
@click.option("--new-link", is_flag=True, help="Replace their link.")
@click.option("--withdraw", is_flag=True, help="Stop their link. Their marks stand.")
def markers(
    folder: Path,
    name: str | None,
    questions: tuple[str, ...],
    sections: tuple[str, ...],
    new_link: bool,
    withdraw: bool,
) -> None:
    """Give the marker NAME a link of their own to `labkit mark`. With no NAME, list the markers.

    Repeat --question and --section to give them several. By default they mark everything.
    """
    from autograder.gradebook import opening
    from autograder.gradebook.book import Gradebook
    from autograder.marking import staffing

    changes = questions or sections or new_link
    if name is None and (changes or withdraw):
        raise click.UsageError("Give the marker's NAME.")
    if withdraw and changes:
        raise click.UsageError("--withdraw takes no other option.")
    opening.prepare(folder)
    with Gradebook(folder) as book:
        if name is None:
            staffing.list_markers(book)
        elif withdraw:
            staffing.withdraw(book, name)
        else:
            staffing.assign(book, name, questions, sections, new_link)
