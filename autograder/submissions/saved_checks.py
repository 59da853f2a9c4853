"""Read what a student's own checks said, from a cell's saved outputs or from hand-in's record."""

import contextlib
import re

import msgspec
from msgspec import Struct

from autograder.model.record import SavedCheck

MAX_BYTES = 200_000
"""A check's output is small. Anything larger is a picture, and is not read."""

_MOST = 200
# Some editors keep only an output's text. The second form is Otter's.
_ALL_PASSED = re.compile(
    rb'"(?:\[ok\] ([\w.-]{1,80}): |([\w.-]{1,80}) results: All test cases passed)'
)


class _Verdict(Struct):
    outcome: str


class _Check(Struct):
    question: str
    verdicts: list[_Verdict]


class _Metadata(Struct):
    labkit_check: _Check | None = None
    labkit_hand_in: list[_Check] = []


class _Output(Struct):
    metadata: _Metadata | None = None


def in_outputs(outputs: bytes) -> list[SavedCheck]:
    passed = [ours or otters for ours, otters in _ALL_PASSED.findall(outputs)]
    found = [SavedCheck(question.decode(), [True]) for question in passed]
    if b'"labkit_' in outputs:
        with contextlib.suppress(msgspec.DecodeError, RecursionError):
            for output in msgspec.json.decode(outputs, type=list[_Output]):
                found += _checks(output.metadata or _Metadata())
    return found[:_MOST]


def in_record(record: bytes) -> list[SavedCheck]:
    """From the file that hand-in adds to its zip."""
    with contextlib.suppress(msgspec.DecodeError, RecursionError):
        return _checks(msgspec.json.decode(record[:MAX_BYTES], type=_Metadata))[:_MOST]
    return []


def _checks(metadata: _Metadata) -> list[SavedCheck]:
    found = [_saved(check, at_hand_in=True) for check in metadata.labkit_hand_in]
    if metadata.labkit_check:
        found.append(_saved(metadata.labkit_check, at_hand_in=False))
    return found


def _saved(check: _Check, at_hand_in: bool) -> SavedCheck:
    passed = [verdict.outcome == "passed" for verdict in check.verdicts]
    return SavedCheck(check.question, passed, at_hand_in)
