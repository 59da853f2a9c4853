"""Read a table that an instructor gives, however Excel saved it."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from autograder.model.errors import KitError
from autograder.submissions import text
from autograder.terminal import say
from labkit.phrases import listed

MAX_BYTES = 50 * 2**20
_HEADER_WITHIN = 50
_NUMBER = re.compile(
    r"([-+]?(?:\d+|\d{1,3}([., \xa0\u202f'])\d{3}(?:\2\d{3})*))(?:(?!\2)[.,](\d+))?"
)


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]
    """As they were saved. Indexing the row gives them tidied."""

    def __getitem__(self, column: int | None) -> str:
        if column is None or column >= len(self.cells):
            return ""
        return text.label(" ".join(self.cells[column].split()))


@dataclass(frozen=True)
class Sheet:
    name: str
    head: Row
    rows: list[Row]
    has_header: bool
    """False if no heading was recognised, so that `head` may be a row like the others."""
    delimiter: str = ","

    @cached_property
    def header(self) -> list[str]:
        return [self.head[column] for column in range(len(self.head.cells))]

    @cached_property
    def _columns_by_heading(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for column, heading in enumerate(self.header):
            found.setdefault(_fold(heading), []).append(column)
        return found

    def has(self, *names: str) -> bool:
        return any(_fold(name) in self._columns_by_heading for name in names)

    def columns(self, *names: str) -> list[int]:
        """Every column with one of these headings."""
        return [at for name in names for at in self._columns_by_heading.get(_fold(name), [])]

    def column(self, *names: str) -> int | None:
        """The column with the first of these headings that the sheet has."""
        for name in names:
            found = self._columns_by_heading.get(_fold(name), [])
            if len(found) > 1:
                raise KitError(f"{self.name} has two columns headed {name!r}. Rename one.")
            if found:
                return found[0]
        return None

    def named_column(self, name: str) -> int:
        """A column that must be there."""
        if (column := self.column(name)) is None:
            raise KitError(f"{self.name} has no column {name!r}. {self.columns_in_words()}")
        return column

    def chosen_column(self, chosen: str, usual: str) -> int | None:
        """The column that the user chose with an option, or else the usual one."""
        return self.named_column(chosen) if chosen else self.column(usual)

    def only_column(self, chosen: str, usual: Sequence[str], option: str) -> int:
        """The column that the user chose with `option`, or else the one with a usual heading."""
        present = [chosen] if chosen else [name for name in usual if self.has(name)]
        if len(present) == 1:
            return self.named_column(present[0])
        problem = f"has no column headed {usual[0]!r}"
        if present:
            problem = f"has both {present[0]!r} and {present[1]!r}"
        raise KitError(
            f"{self.name} {problem}. Name the right one with {option}. {self.columns_in_words()}"
        )

    def columns_in_words(self) -> str:
        return f"Its columns are: {listed(self.header, 20)}."

    def as_csv(self, rows: Iterable[list[str]], columns: Sequence[int]) -> bytes:
        """These columns of the header and `rows`, as an LMS takes them: UTF-8, and no tabs."""
        out = io.StringIO()
        writer = csv.writer(out, delimiter=";" if self.delimiter == ";" else ",")
        for cells in [self.head.cells, *rows]:
            writer.writerow(cells[column] if column < len(cells) else "" for column in columns)
        return out.getvalue().encode()


def read(path: Path, headings: Iterable[str] = ()) -> Sheet:
    """The header is the row with most of `headings`, or else the first as wide as the table."""
    wanted = {_fold(heading) for heading in headings} - {""}
    name, tables = _tables(path)
    readings = [(_tidy(table), delimiter) for table, delimiter in tables]
    readings = [(rows, delimiter) for rows, delimiter in readings if rows]
    if not readings:
        raise KitError(f"{name} is empty.")
    rows, delimiter = max(readings, key=lambda reading: _fit(reading[0], wanted))
    head = _header(rows, wanted)
    below = [row for row in rows if row.number > head.number]
    margin = min(_indent(row) for row in [head, *below])
    head, *below = [Row(row.number, row.cells[margin:]) for row in [head, *below]]
    return Sheet(name, head, below, bool(_headings_in(head, wanted)), delimiter)


def _fit(rows: list[Row], wanted: set[str]) -> tuple[int, int]:
    """How well a delimiter did: the headings that it found, then the rows of one width."""
    headings = max(_headings_in(row, wanted) for row in rows[:_HEADER_WITHIN])
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return headings, max(widths.values(), default=0)


def _header(rows: list[Row], wanted: set[str]) -> Row:
    if with_headings := [row for row in rows[:_HEADER_WITHIN] if _headings_in(row, wanted)]:
        return max(with_headings, key=lambda row: (_headings_in(row, wanted), _filled(row)))
    # A title above the table has fewer cells than the table's own rows.
    usual_width = Counter(map(_filled, rows)).most_common(1)[0][0]
    least_width = max(usual_width, min(2, _filled(rows[-1])))
    return next(row for row in rows if _filled(row) >= least_width)


def _headings_in(row: Row, wanted: set[str]) -> int:
    return len(wanted.intersection(map(_fold, row.cells)))


def number(cell: str) -> float | None:
    """With either decimal mark. `1,250` could mean two things, so it is no number."""
    cell = cell.strip()
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", cell) or not (found := _NUMBER.fullmatch(cell)):
        return None
    whole = found[1].replace(found[2], "") if found[2] else found[1]
    value = float(f"{whole}.{found[3] or 0}")
    return value if math.isfinite(value) else None


def _tables(path: Path) -> tuple[str, list[tuple[list[list[str]], str]]]:
    """What to call the table in messages, and how it reads with each delimiter."""
    if not path.is_file():
        raise KitError(f"{path} is not a file.")
    if path.stat().st_size > MAX_BYTES:
        raise KitError(f"{path} is larger than {MAX_BYTES // 2**20} MB. Is it the right file?")
    data = path.read_bytes()
    if data.startswith((b"PK", b"\xd0\xcf")) and b"\0" in data[:30]:
        from autograder.lms import workbook

        tab = workbook.open_tab(path, data)
        others = f", and not {listed(tab.others)}" if tab.others else ""
        say(f"Read the open tab of {path.name}, {tab.title!r}{others}.")
        return f"{path} (tab {tab.title!r})", [(tab.rows, ",")]
    try:
        source = text.decode(data)
        if "\0" in source or source.startswith("%PDF"):
            raise UnicodeError("it is not text")
    except UnicodeError as error:
        raise KitError(f"{path} is not a table. Save it as CSV (UTF-8) or .xlsx.") from error
    tables = []
    for delimiter in "\t;,":
        if delimiter in source or delimiter == ",":
            try:
                rows = csv.reader(io.StringIO(source, newline=""), delimiter=delimiter)
                tables.append((list(rows), delimiter))
            except csv.Error as error:
                raise KitError(f"{path} cannot be read as CSV: {error}.") from error
    return str(path), tables


def _tidy(table: list[list[str]]) -> list[Row]:
    rows = (Row(number, cells) for number, cells in enumerate(table, 1))
    return [row for row in rows if _filled(row) and not row.cells[0].startswith("sep=")]


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _indent(row: Row) -> int:
    return next(column for column, cell in enumerate(row.cells) if cell.strip())


@cache
def _fold(heading: str) -> str:
    return re.sub(r"[\s_-]+", "", text.label(heading)).strip(':"').casefold()
