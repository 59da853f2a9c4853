"""Read a notebook's cells. Of its outputs only the checks' are read, and nothing is validated."""

import codecs
import json
from typing import Any

import msgspec
from msgspec import Raw, Struct

from autograder.model.errors import NotGradable
from autograder.model.record import Cell, Work
from autograder.submissions import saved_checks, text
from autograder.submissions.pictures import Attached, Pictures
from labkit import standalone

MAX_CELLS = 2000
MAX_CHARACTERS = 1_000_000
"""Of code and text together, without pictures."""

_MOST_VALUES = 2_000_000
_NOTHING = Raw(b"null")


class _Cell(Struct):
    cell_type: str
    source: Raw = _NOTHING
    input: Raw = _NOTHING
    """Where nbformat 3 keeps code."""
    id: Raw = _NOTHING
    metadata: Raw = _NOTHING
    attachments: Raw = _NOTHING
    outputs: Raw = _NOTHING


class _Worksheet(Struct):
    cells: list[_Cell]


class _Notebook(Struct):
    cells: list[_Cell] | None = None
    worksheets: tuple[_Worksheet] | None = None
    metadata: Raw = _NOTHING


def read(name: str, data: bytes) -> Work:
    try:
        try:
            return _read(name, data.removeprefix(codecs.BOM_UTF8))
        except msgspec.ValidationError:
            raise
        except ValueError:
            return _read(name, _as_strict_json(data))
    except (ValueError, RecursionError) as error:
        raise NotGradable(_why_unreadable(name, data, error)) from error


def refuse_too_long(name: str, cells: int, characters: int = 0) -> None:
    if cells > MAX_CELLS:
        raise NotGradable(f"{name} has more than {MAX_CELLS:,} cells.")
    if characters > MAX_CHARACTERS:
        raise NotGradable(f"{name} has more than {MAX_CHARACTERS:,} characters of code and text.")


def _read(name: str, data: bytes) -> Work:
    if len(data) > 16 * 2**20:
        # A file this large could hold millions of cells, so count them before making them.
        refuse_too_long(name, data.count(b'"cell_type"'))
    notebook = msgspec.json.decode(data, type=_Notebook)
    nodes = notebook.worksheets[0].cells if notebook.worksheets else notebook.cells
    if nodes is None:
        raise msgspec.ValidationError("it has no list of cells")
    refuse_too_long(name, len(nodes))
    pictures, cells, characters = Pictures(), [], 0
    for number, node in enumerate(nodes, 1):
        cells.append(_cell(node, number, pictures))
        characters += len(cells[-1].source)
        refuse_too_long(name, number, characters)
    claim = _word(_at(_settings(notebook.metadata), "otter", "assignment_name"))
    small = (bytes(node.outputs) for node in nodes if len(node.outputs) <= saved_checks.MAX_BYTES)
    checks = [check for outputs in small for check in saved_checks.in_outputs(outputs)]
    notes = list(dict.fromkeys(pictures.notes))
    return Work(name, cells, claimed_lab=claim, notes=notes, saved_checks=checks)


def _cell(node: _Cell, number: int, pictures: Pictures) -> Cell:
    lines = _value(node.input if node.source is _NOTHING else node.source, list[str] | str | None)
    source = "".join(lines or "")
    attachments: dict[str, str] = {}
    if node.cell_type != "code":
        source, attachments = pictures.take(source, _attached(node.attachments), number)
    settings = _settings(node.metadata)
    tags, checks = _at(settings, "tags"), _at(settings, "otter", "tests")
    is_tagged = isinstance(tags, list) and "otter_ignore" in tags
    return Cell(
        kind="code" if node.cell_type == "code" else "markdown",
        source=standalone.without_carried(text.clean(source)),
        id=_word(_value(node.id)),
        attachments=attachments,
        otter_ignore=is_tagged or bool(_at(settings, "otter", "ignore")),
        otter_checks=[_word(check) for check in checks[:100]] if isinstance(checks, list) else [],
    )


def _value(raw: Raw, kind: Any = Any) -> Any:
    if raw is _NOTHING:
        return None
    return msgspec.json.decode(_of_bounded_size(bytes(raw)), type=kind)


def _attached(attachments: Raw) -> Attached:
    try:
        return _value(attachments, Attached | None) or {}
    except msgspec.ValidationError:
        return {}


def _settings(metadata: Raw) -> object:
    """Only Otter's metadata counts, and the rest can be megabytes of widget state."""
    return _value(metadata) if b'"otter' in bytes(metadata) else None


def _at(value: object, *keys: str) -> object:
    """What nested dicts hold under these keys, or None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _word(value: object) -> str:
    return text.label(value[:200]) if isinstance(value, str) else ""


def _of_bounded_size(data: bytes) -> bytes:
    """Parsed, a value takes up to 100 times the memory of its JSON."""
    if len(data) > _MOST_VALUES and sum(map(data.count, b",[{")) > _MOST_VALUES:
        raise ValueError("too many values")
    return data


def _as_strict_json(data: bytes) -> bytes:
    """For what Python's parser takes and msgspec does not: NaN, or half of a surrogate pair."""
    source = text.decode(_of_bounded_size(data))
    loose = json.loads(source, strict=False, parse_constant=str, parse_float=str)
    return json.dumps(loose, ensure_ascii=False).encode(errors="replace")


def _why_unreadable(name: str, data: bytes, error: Exception) -> str:
    if isinstance(error, msgspec.ValidationError):
        return f"{name} is not a Jupyter notebook: {text.label(str(error)[:200])}."
    if data.rstrip().endswith(b"\n}"):
        return f"{name} is damaged, so Jupyter cannot open it either. Hand in a copy that opens."
    return f"{name} is cut short or damaged. Save it in Jupyter, and hand it in again."
