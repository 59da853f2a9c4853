"""Grade what has changed, and store each result as it arrives, so that any run can be resumed."""

import contextlib
import functools
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from autograder import kit
from autograder.authoring import course
from autograder.batch import changes, enrolment, folder, summary
from autograder.batch.summary import say
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.sandbox.confine import Mode
from autograder.gradebook import results, table, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import who
from autograder.gradebook.lateness import deadlines
from autograder.gradebook.results import Inputs
from autograder.lms.roster import Person, read_roster
from autograder.model.bundle import Bundle
from autograder.model.errors import NotGradable
from autograder.model.record import Result
from autograder.submissions.find import Submission, find

if TYPE_CHECKING:
    from autograder.batch.cluster.client import Cluster


@dataclass(frozen=True)
class Request:
    lab: str
    submissions: list[Path]
    out: Path
    jobs: int = 1
    mode: Mode = "sandbox"
    scheduler: str | None = None
    seconds: float | None = None
    memory_mb: int | None = None
    roster: Path | None = None
    same_lab: bool = False
    drop: tuple[str, ...] = ()
    late: deadlines.Options = deadlines.Options()

    @functools.cached_property
    def bundle(self) -> Bundle:
        return course.bundle_for(self.lab).with_limits(
            seconds=self.seconds, memory_mb=self.memory_mb
        )

    def inputs(self, submission: Submission) -> Inputs:
        environment = kit.digest_of(kit.environment_digest(), self.mode)
        return Inputs(submission.fingerprint(), self.bundle.digest, environment)


def grade(request: Request) -> None:
    found, roster = _gather(request)
    with folder.held(request.out, create=True) as book:
        # Only other runs change results, and they are locked out. Markers are not kept waiting.
        settled = results.settled(book)
        due = _out_of_date(found, settled, request)
        # The engine warms up while the class is enrolled. If it refuses, nothing has changed.
        with _start(request, len(due)) if due else contextlib.nullcontext() as engine:
            with book.writing():
                with changes.told(book):
                    folder.take_lab(book, request.bundle, request.same_lab)
                    enrolment.drop(book, request.drop, found)
                    enrolment.enrol(book, found, roster)
                    deadlines.apply(book, request.late)
                for submission in found:
                    results.set_waiting(book, submission.student, submission.student in due)
            if engine:
                _grade_each(book, list(due.values()), engine, request)
        folder.refresh(book)
        if not (request.roster or request.late.times):
            changes.tell_old_times(book, settled)
        summary.tell(book, graded=len(due), unchanged=len(found) - len(due))


def _gather(request: Request) -> tuple[list[Submission], list[Person] | None]:
    bundle, late = request.bundle, request.late
    source = Path(request.lab) if Path(request.lab).is_file() else course.find_root() / "solutions"
    folder.check_places(request.out, [source, *request.submissions])
    for sentence in bundle.not_honoured():
        say(f"Not honoured: {sentence}")
    name = bundle.lab.name if bundle.manifest else bundle.config.get("assignment_name") or ""
    found = find(request.submissions, request.out, lab=name, say=say)
    columns = {"id_column": late.id_column or "", "time_column": late.time_column or ""}
    return found, read_roster(request.roster, **columns) if request.roster else None


def _out_of_date(
    found: list[Submission], settled: dict[str, Inputs], request: Request
) -> dict[str, Submission]:
    def is_current(submission: Submission) -> bool:
        known = settled.get(submission.student)
        # Files are read only if the answer depends on them.
        if known is None or known.tests != request.bundle.digest:
            return False
        return known == request.inputs(submission)

    return {submission.student: submission for submission in found if not is_current(submission)}


def _start(request: Request, most: int) -> "Pool | Cluster":
    if request.scheduler:
        from autograder.batch.cluster.client import Cluster

        return Cluster(request.scheduler, request.bundle, request.mode, say)
    return Pool(request.bundle, min(request.jobs, most), request.mode)


def _grade_each(
    book: Gradebook, due: list[Submission], engine: "Pool | Cluster", request: Request
) -> None:
    progress = tqdm(total=len(due), desc="Grading", unit="", leave=False, disable=None)

    def keep(submission: Submission, inputs: Inputs, result: Result) -> None:
        before = results.brief(book, submission.student)
        results.store(book, submission.student, result, inputs)
        # Said at once, because a run that is killed could not say it later.
        if before and (move := changes.move(before, result)):
            with progress.external_write_mode(sys.stdout):
                say(f"Moved: {who(totals.grade(book, submission.student))}: {move}")
        progress.update()

    def jobs() -> Iterator[tuple[tuple[Submission, Inputs], Job]]:
        for submission in due:
            # Taken before reading: a file that changes in between is then graded again next time.
            inputs = request.inputs(submission)
            try:
                yield (submission, inputs), Job(files=submission.read())
            except NotGradable as cause:
                keep(submission, inputs, Result(not_graded=str(cause)))

    # If this run is killed, the table on disk must not go on showing the scores that it replaces.
    table.write(book)
    try:
        with progress:
            for (submission, inputs), result in engine.grade_all(jobs()):
                keep(submission, inputs, result)
    except BaseException:
        table.write(book)
        raise
