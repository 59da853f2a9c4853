"""Say things to the instructor."""

import click


def say(line: str) -> None:
    """Names and causes come from students' files, so no control character reaches the terminal."""
    click.echo("".join(c if c.isprintable() or c == "\n" else " " for c in line))
