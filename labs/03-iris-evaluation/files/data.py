"""Where the lab's data is, wherever the notebook has moved to."""

from pathlib import Path


def path(name: str) -> Path:
    return Path(__file__).resolve().parent.parent / name
