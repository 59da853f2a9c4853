"""Whose each piece of work is, and which version of it counts."""
