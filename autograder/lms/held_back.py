"""Which grades may go to the LMS, and why the others must wait."""

from dataclasses import dataclass
from datetime import UTC, datetime

from autograder.gradebook import concerns
from autograder.gradebook.lateness import late
from autograder.gradebook.totals import NO_SUBMISSION, Grade
from autograder.lms import doubtful, moodle, systems
from labkit.phrases import listed


@dataclass(frozen=True)
class Rules:
    zero_missing: bool = False
    send_drafts: bool = False
    draft_word: str = ""
    send_doubtful: bool = False


def why_owner_is_uncertain(grade: Grade) -> str:
    return f"{grade.owner.hold} Settle it with `labkit match`." if grade.owner.hold else ""


def why_held(grade: Grade, rules: Rules, passed_in_judge: doubtful.Cases) -> str:
    """The reason, or nothing if the total is complete, up to date and certainly this student's."""
    if reason := why_owner_is_uncertain(grade):
        return reason
    if grade.total is None and grade.result.not_graded == NO_SUBMISSION:
        return NO_SUBMISSION
    if grade.total is None and grade.result.not_graded:
        return f"Not graded. {grade.result.not_graded}"
    if grade.override:
        return ""
    if concerns.is_draft(grade, rules.draft_word) and not rules.send_drafts:
        return "A draft in Moodle, never submitted. To send these, add --send-drafts."
    if grade.older_tests:
        return "Graded with older tests. Grade this submission again."
    if grade.total is None:
        return f"Still to mark: {', '.join(grade.unmarked)}."
    return "" if rules.send_doubtful else doubtful.reason(grade, passed_in_judge)


def why_nobody_gets_zero(grades: list[Grade]) -> str:
    """Nobody is known to have handed in nothing while some work could still be theirs."""
    if unowned := [grade.student for grade in grades if grade.owner.may_be_another_students]:
        return f"Not given zero until `labkit match` or --drop has settled {listed(unowned)}."
    if teams := [grade.student for grade in grades if looks_like_group_work(grade)]:
        return f"Not given zero: {listed(teams)} handed in under a group's name. Give --groups."
    return ""


def why_no_zero(grade: Grade, policy: late.Policy) -> str:
    """For one student with no work."""
    if grade.owner.row and moodle.has_submitted(grade.owner.row):
        return "Not given zero: Moodle has a submission. Download it, and grade it."
    if grade.owner.extension:
        due = late.deadline(policy, grade.owner.extension)
        if due is None or due > datetime.now(UTC):
            return "Not given zero: their extension has not run out."
    return ""


def looks_like_group_work(grade: Grade) -> bool:
    """The download has the work under this student's id, but not under their name."""
    upload, row = grade.owner.upload, grade.owner.row
    if not (upload and upload.name and row) or grade.owner.group or upload.id != row.id:
        return False
    return not systems.BY_NAME[upload.lms].is_name_of(upload.name, row)
