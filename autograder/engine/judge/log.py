"""What the cells did the first time that each ran, which is before any hidden case."""

from dataclasses import dataclass, field
from typing import Literal

import msgspec

from autograder.engine.plan.pieces import statement_line
from autograder.engine.plan.steps import Step
from autograder.model.record import CellError, Output, cell_name

MAX_OUTPUT_CHARACTERS = 10_000_000


class CellReply(msgspec.Struct):
    error: str
    line: str
    out_of_memory: bool
    restored: bool
    notes: list[str]
    outputs: list[tuple[Literal["text", "png", "plotly"], str]]


@dataclass
class Log:
    seen: int = 0
    """How many steps have run at least once."""
    errors: dict[int, CellError] = field(default_factory=dict)
    outputs: list[Output] = field(default_factory=list)
    room_for_outputs: int = MAX_OUTPUT_CHARACTERS
    notes: list[str] = field(default_factory=list)
    cut_short: dict[int, int] = field(default_factory=dict)
    """For a step that was stopped, how many of its statements still run."""
    restored: bool = False
    """Something that a cell changed was put back."""
    machine_trouble: str = ""

    def record(self, at: int, step: Step, reply: CellReply) -> None:
        if at < self.seen:
            return
        self.seen = at + 1
        self.restored = self.restored or reply.restored
        if reply.error:
            self.errors[at] = CellError(step.cell, clean(reply.error), clean(reply.line))
        self.notes += [f"{cell_name(step.cell)} {clean(note)}." for note in reply.notes[:5]]
        for kind, data in reply.outputs[:20] if step.keep_outputs else []:
            if len(data) <= self.room_for_outputs:
                self.room_for_outputs -= len(data)
                self.outputs.append(Output(step.cell, kind, clean(data, len(data))))

    def record_stop(self, at: int, step: Step, finished: int, reason: str) -> None:
        """From now on, only the statements that finished before the stop are to run."""
        if at in self.cut_short:
            # A limit can be noticed late, so the cause was among those that seemed to finish.
            finished = min(finished, self.cut_short[at] // 2)
        self.cut_short[at] = finished
        where = " from this line on" if finished else ""
        line = clean(statement_line(step.source, finished)) if finished else ""
        message = f"It {reason}, so it was left out{where}."
        self.errors[at] = CellError(step.cell, message, line, stopped=True)


def clean(text: str, limit: int = 1000) -> str:
    """A student's text, cut short, and free of the lone surrogates that no file can hold."""
    return text[:limit].encode(errors="replace").decode()
