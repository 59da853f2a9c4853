"""The form of an explanation, which a terminal and a page can both show."""

from typing import NamedTuple


class Fact(NamedTuple):
    label: str
    lines: list[str]
    """Plain text, in which backticks mark code. Much of it comes from the student."""


class Section(NamedTuple):
    title: str
    facts: list[Fact]
