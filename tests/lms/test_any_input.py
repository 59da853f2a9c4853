"""No edit of a good file makes a reader crash."""

import contextlib
import random

import pytest
from any_input import Readers

PIECES = [b"", b",", b";", b"\t", b"\n", b'"', b"_", b"-", b"0", b"9" * 30, b"\xff", b"\0", b"1.0"]
PIECES += ["²٣é".encode(), b"2027-02-30", b"nan", b"ID", b"[", b"null"]
READERS = [
    "people",
    "grade_sheet",
    "workbook",
    "lateness",
    "file_names",
    "saved_checks",
    "gradebook",
]


@pytest.fixture(scope="module")
def readers(tmp_path_factory):
    with contextlib.closing(Readers(tmp_path_factory.mktemp("readers"))) as readers:
        yield readers


def edited(data, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        data = data[:at] + chance.choice(PIECES) + data[at + chance.choice([0, 1, 8]) :]
    return data


@pytest.mark.parametrize("reader", READERS)
def test_an_edited_file_gives_a_result_or_a_clear_refusal(readers, reader):
    chance, seeds = random.Random(0), readers.seeds()[reader]
    for data in [*seeds, *(edited(chance.choice(seeds), chance) for _ in range(60))]:
        getattr(readers, reader)(data)
