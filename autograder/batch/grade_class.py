"""Grade what has changed, and store each result as it arrives, so that any run can be resumed."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from autograder import kit
from autograder.authoring import bundles, course
from autograder.batch import intake, results_folder, summary
from autograder.batch.changes import ScoreChanges
from autograder.batch.intake import VersionToGrade
from autograder.batch.request import Request
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.gradebook import backups, grades_csv, kept_files, results, totals
from autograder.gradebook.book import Gradebook
from autograder.gradebook.concerns import who
from autograder.gradebook.lateness import late
from autograder.gradebook.people import enrolment
from autograder.gradebook.results import Inputs
from autograder.model.bundle import Bundle
from autograder.model.errors import GraderFault, NotGradable
from autograder.model.record import Result
from autograder.pages import publish
from autograder.terminal import say

if TYPE_CHECKING:
    from autograder.batch.cluster.dispatcher import Cluster


def grade(request: Request) -> None:
    bundle = _bundle(request)
    name = bundle.lab.name if bundle.manifest else bundle.config.get("assignment_name") or ""
    given = intake.read(request, bundle.lab, name)
    with results_folder.locked(request.out, create=bool(given.submissions)) as book:
        changes = ScoreChanges(book)
        with contextlib.ExitStack() as running:
            with backups.changing(book):
                limits = results_folder.update_limits(
                    book, bundle, seconds=request.seconds, memory_mb=request.memory_mb
                )
                results_folder.update_lab(book, bundle, request.same_lab)
                work, dropped = intake.store(book, given, request)
                environment = kit.digest_of(kit.environment_digest(), request.mode, limits)
                inputs = Inputs(bundle.grading_digest, environment)
                if to_grade := intake.out_of_date(book, work, inputs):
                    # Started inside the transaction, so that if it refuses, nothing has changed.
                    engine = _start(request, bundle.with_limits(**limits), len(to_grade))
                    running.enter_context(engine)
            for version in dropped:
                kept_files.path_of(book.folder, version).unlink(missing_ok=True)
            changes.announce_all()
            if to_grade:
                _grade_each(book, to_grade, engine, inputs, changes)
        publish.refresh(book)
        if not (request.roster or request.late.times):
            _warn_of_old_times(book, changes)
        summary.after_grading(book, graded=len(to_grade), unchanged=len(work) - len(to_grade))


def _bundle(request: Request) -> Bundle:
    bundle = bundles.named(request.lab)
    source = Path(request.lab) if Path(request.lab).is_file() else course.find_root() / "solutions"
    results_folder.check_places(request.out, [source, *request.submissions])
    for sentence in bundle.not_honoured():
        say(f"Not honoured: {sentence}")
    return bundle


def _start(request: Request, bundle: Bundle, submissions: int) -> "Pool | Cluster":
    if request.scheduler:
        from autograder.batch.cluster.dispatcher import Cluster

        return Cluster(request.scheduler, bundle, request.mode, say)
    return Pool(bundle, min(request.jobs, submissions), request.mode)


def _grade_each(
    book: Gradebook,
    to_grade: list[VersionToGrade],
    engine: "Pool | Cluster",
    inputs: Inputs,
    changes: ScoreChanges,
) -> None:
    progress = tqdm(total=len(to_grade), desc="Grading", unit="", leave=False, disable=None)
    # Written afterwards, the pages would keep one core busy while the others waited.
    write_feedback = publish.feedback_writer(book)

    def store(version: int, result: Result) -> None:
        results.store(book, version, result, inputs)
        for student in enrolment.keys_with_version(book, version):
            write_feedback(student)
            # Said at once, because a run that is killed could not say it later.
            if not changes.is_first_run:
                with progress.external_write_mode(sys.stdout):
                    changes.announce(totals.grade(book, student))
        progress.update()

    def jobs() -> Iterator[tuple[int, Job]]:
        for work in to_grade:
            try:
                yield work.version.id, Job(files=_files(book, work))
            except NotGradable as cause:
                store(work.version.id, Result(not_graded=str(cause)))
            except GraderFault as fault:
                store(work.version.id, fault.as_result())

    # If this run is killed, the table on disk must not go on showing the scores that it replaces.
    grades_csv.write(book)
    try:
        with progress:
            for version, result in engine.grade_all(jobs()):
                store(version, result)
    except BaseException:
        grades_csv.write(book)
        raise


def _files(book: Gradebook, work: VersionToGrade) -> dict[str, bytes]:
    if work.submission is None:
        return kept_files.load(book.folder, work.version)
    files = work.submission.read()
    kept_files.keep(book.folder, work.version, files)
    return files


def _warn_of_old_times(book: Gradebook, changes: ScoreChanges) -> None:
    """With no new sheet of times, a resubmission keeps the earlier version's time. Say so."""
    if changes.is_first_run:
        return
    for grade in totals.grades(book):
        if grade.owner.submitted and changes.has_new_work_at_old_time(grade):
            when = late.policy(book).show(grade.owner.submitted)
            say(f"{who(grade)} has new work, but their time is still {when}. Check it.")
