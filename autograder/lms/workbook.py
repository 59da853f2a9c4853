"""The tab at which an .xlsx workbook was saved, as a table of text."""

import datetime
import io
import warnings
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.read_only import EmptyCell, ReadOnlyCell

from autograder.model.errors import KitError

MAX_CELLS = 5_000_000
_MAX_UNPACKED = 500 * 2**20


@dataclass(frozen=True)
class Tab:
    title: str
    rows: list[list[str]]
    others: list[str]
    """The titles of the workbook's other tabs."""


def open_tab(path: Path, data: bytes) -> Tab:
    too_large = KitError(f"{path} has more than {MAX_CELLS:,} cells. Is it the right file?")
    rows, width = [], 0
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(info.file_size for info in archive.infolist()) > _MAX_UNPACKED:
                raise too_large
        # It warns of styles and extensions that it would not save again.
        with warnings.catch_warnings(action="ignore"):
            book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            tab = book.active
            if tab not in book.worksheets:
                raise KitError(f"{path} is open at a chart. Save it with the table's tab open.")
            tab.reset_dimensions()
            for row in tab.iter_rows():
                rows.append([_text(cell) for cell in row])
                width = max(width, len(row))
                if len(rows) * (width + 1) > MAX_CELLS:
                    raise too_large
    except KitError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise KitError(
            f"{path} cannot be read. Save it as CSV or .xlsx, with no password."
        ) from error
    others = [title for title in book.sheetnames if title != tab.title]
    return Tab(tab.title, [row + [""] * (width - len(row)) for row in rows], others)


def _text(cell: ReadOnlyCell | EmptyCell) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime):
        is_date = value.time() == datetime.time() and "h" not in cell.number_format.lower()
        return str(value.date() if is_date else value.replace(microsecond=0))
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)
