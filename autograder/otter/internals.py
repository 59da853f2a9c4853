"""Every call of an undocumented name in Otter Assign. `pyproject.toml` caps Otter for its sake."""

from pathlib import Path

from nbformat import NotebookNode


def split_fenced_cells(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Turn each ```otter block in Markdown into a raw cell, as Otter Assign does first."""
    if not any("```otter" in cell.source.lower() for cell in cells):
        return cells
    from otter.assign.blocks import extract_all_fenced_otter_cells

    return list(extract_all_fenced_otter_cells(cells))


def preload() -> None:
    """Import Otter Assign, which takes a second or two, while there is nothing else to do."""
    import otter.assign  # noqa: F401


def assign(master: Path, result: Path) -> None:
    """Run Otter Assign, which writes `student` and `autograder` folders under `result`."""
    from otter.assign import main

    main(str(master), str(result), no_pdfs=True, no_run_tests=True)


def strip_solutions(text: str) -> str:
    """Python source without its solutions, as Otter Assign gives a cell to students."""
    from otter.assign.solutions import remove_ignored_lines, replace_solutions

    return "\n".join(replace_solutions(remove_ignored_lines(text.split("\n")), "python"))
