"""Instructors get the students' own command."""

from labkit.start.command import start

__all__ = ["start"]
