"""An .xlsx workbook's tabs as tables of text."""

import datetime
import io
import warnings
import zipfile
from pathlib import Path
from typing import Any

import openpyxl

from autograder.model.errors import KitError

MAX_CELLS = 5_000_000
_MAX_UNPACKED = 500 * 2**20


def tables(path: Path, data: bytes) -> list[list[list[str]]]:
    """The tab that was open comes first."""
    too_large = KitError(f"{path} has more than {MAX_CELLS:,} cells. Is it the right file?")
    found, room = [], MAX_CELLS
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(info.file_size for info in archive.infolist()) > _MAX_UNPACKED:
                raise too_large
        # It warns of styles and extensions that it would not save again.
        with warnings.catch_warnings(action="ignore"):
            book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for tab in sorted(book.worksheets, key=lambda tab: tab is not book.active):
                tab.reset_dimensions()
                table = []
                for row in tab.iter_rows():
                    if (room := room - len(row) - 1) < 0:
                        raise too_large
                    table.append([_text(cell) for cell in row])
                width = max(map(len, table), default=0)
                if (room := room - sum(width - len(row) for row in table)) < 0:
                    raise too_large
                found.append([row + [""] * (width - len(row)) for row in table])
    except KitError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise KitError(
            f"{path} cannot be read. Save it as CSV or .xlsx, with no password."
        ) from error
    return found


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.datetime):
        is_date = value.time() == datetime.time() and "h" not in cell.number_format.lower()
        return str(value.date() if is_date else value.replace(microsecond=0))
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)
