"""The `labkit` command as students get it, without the grader."""

import click

import labkit
from labkit.start.command import start


class _StudentCommands(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.commands:
            ctx.fail(
                f"There is no `{cmd_name}` here: the students' labkit has only `start`. "
                "To build or grade labs, install the kit's repository and run its `labkit`."
            )
        return self.commands[cmd_name]


@click.group(
    cls=_StudentCommands, commands=[start], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(labkit.__version__, message="labkit %(version)s")
def main() -> None:
    """Work on your labs."""
