"""Build a lab: one folder gives both versions, the test files and the bundles."""

import json
from dataclasses import asdict
from pathlib import Path

import msgspec
from msgspec.structs import replace

import labkit
from autograder.authoring import (
    assign,
    audit,
    describe,
    given_calls,
    markers,
    needs,
    notebooks,
    packs,
    standalone_notebook,
    support,
    test_text,
    wheel,
)
from autograder.authoring.course import SOURCES, LabFolder
from autograder.authoring.master import Master, read
from autograder.authoring.oracle import client
from autograder.authoring.oracle.messages import Reply
from autograder.model import bundle
from autograder.model.errors import KitError
from autograder.model.lab import Lab
from autograder.otter import internals
from labkit import files, lab_info, otter_files


def make(folder: LabFolder, notices: list[str] | None = None) -> dict[Path, bytes]:
    """Every built file of a lab. Nothing is written. What an author should know joins `notices`."""
    notices = [] if notices is None else notices
    master = read(folder.master, folder.master.relative_to(folder.root).as_posix())
    markers.check(master)
    given_calls.check(master, folder.name, notices)
    own_files = support.collect(master, folder.data)
    with client.started(master, own_files) as wait_for_reply:
        requirements = needs.libraries(master, own_files, notices)
        internals.preload()
        reply = wait_for_reply()
    needs.check_files(master, own_files, reply, notices)
    if reply.problems:
        raise KitError("\n".join(reply.problems))
    audit.check_prices(master, set(reply.tests))

    for_grader = list(filter(packs.may_be_asked_for, requirements))
    assigned = assign.run(master, folder.name, for_grader, reply.tests)
    assigned.student_files |= own_files.shared
    lab = _describe(folder.name, master, assigned, own_files, reply)

    student = _student_folder(lab, assigned, own_files, requirements)
    tests = {k: v for k, v in assigned.bundle_files.items() if k.startswith("tests/")}
    beside_solution = tests | {name: own_files.shared[name] for name in master.data}
    members = _bundle_members(lab, assigned, own_files, reply)
    members[SOURCES] = folder.sources_digest().encode()
    return {
        **{folder.student / name: content for name, content in student.items()},
        **{folder.source / name: content for name, content in beside_solution.items()},
        folder.solution: notebooks.to_bytes(assigned.solution),
        folder.build / "autograder.zip": packs.autograder_zip(members),
        folder.build / "student.zip": packs.student_zip(folder.name, student),
        **_standalone(folder, master, lab, student, notices),
    }


def write(folder: LabFolder, built: dict[Path, bytes]) -> None:
    for path in built:
        is_notebook = path in (folder.solution, folder.student / f"{folder.name}.ipynb")
        if is_notebook and path.exists() and not _may_replace(path, built):
            raise KitError(
                f"Somebody has worked in {path}, so nothing was built. Move it away, or delete "
                "it, and build again. Changes to a lab belong in its master."
            )
    for path in _left_over(folder, built):
        path.unlink()
    if (standalone := folder.build / standalone_notebook.FILE) not in built:
        standalone.unlink(missing_ok=True)
    for path, content in built.items():
        files.write(path, content)


def stale(folder: LabFolder, built: dict[Path, bytes]) -> list[Path]:
    """The files under `labs` and `solutions` that differ from what the master gives."""
    kept = {path: data for path, data in built.items() if not path.is_relative_to(folder.build)}
    differing = [p for p, data in kept.items() if not p.exists() or p.read_bytes() != data]
    return differing + _left_over(folder, built)


def _describe(
    name: str, master: Master, assigned: assign.Assigned, own_files: support.Support, reply: Reply
) -> Lab:
    """Check and finish what Otter wrote, and say what the grader must know of it."""
    tests = audit.load_tests(master, assigned)
    questions = describe.questions(master, tests)
    audit.check_leaks(master, assigned)
    for notebook in (assigned.student, assigned.solution):
        notebooks.give_ids(notebook, master)
    if master.rules.restyles_output:
        test_text.tell_what_is_hidden(assigned.student_files, tests)
        notebooks.state_points(assigned.student, master, questions)
        notebooks.state_points(assigned.solution, master, questions)
    lab = describe.lab(name, master, assigned, questions)
    return replace(
        lab,
        student_files=sorted(own_files.solved),
        solved_files=own_files.solved,
        private_files=sorted(own_files.private.keys() - reply.opened.keys()),
    )


def _student_folder(
    lab: Lab, assigned: assign.Assigned, own_files: support.Support, requirements: list[str]
) -> dict[str, bytes]:
    info = lab_info.LabInfo(
        seconds=lab.settings.seconds,
        memory_mb=lab.settings.memory_mb,
        files=sorted(own_files.shared),
        student_files=lab.student_files,
        requirements=requirements,
    )
    student = assigned.student_files | {assigned.filename: notebooks.to_bytes(assigned.student)}
    # Otter stops looking for tests inside the notebook if there is a folder of this name.
    if lab.strict or any(name.startswith("tests/") for name in student):
        student[f"tests/{lab_info.FILE}"] = wheel.lines([json.dumps(asdict(info), indent=1)])
    if requirements:
        student[packs.REQUIREMENTS] = wheel.lines(requirements)
    return student


def _standalone(
    folder: LabFolder, master: Master, lab: Lab, student: dict[str, bytes], notices: list[str]
) -> dict[Path, bytes]:
    """None if the notebook needs Otter installed, or is not all that students hand in."""
    if not master.rules.is_written_for_labkit or lab.student_files:
        return {}
    try:
        notebook = standalone_notebook.make(f"{folder.name}.ipynb", student)
    except KitError as reason:
        notices.append(f"The lab has no {standalone_notebook.FILE}, because {reason}.")
        return {}
    return {folder.build / standalone_notebook.FILE: notebook}


def _bundle_members(
    lab: Lab, assigned: assign.Assigned, own_files: support.Support, reply: Reply
) -> dict[str, bytes]:
    """Private files lie among the rest, where stock Otter expects them."""
    support_files = own_files.shared | own_files.private
    return {
        **assigned.bundle_files,
        **{f"files/{name}": content for name, content in support_files.items()},
        bundle.MANIFEST: msgspec.json.encode(
            bundle.Manifest(bundle.FORMAT, labkit.__version__, lab)
        ),
        bundle.ATTEMPTS: msgspec.json.encode(reply.attempts),
    }


def _may_replace(path: Path, built: dict[Path, bytes]) -> bool:
    return path.read_bytes() == built[path] or notebooks.is_as_built(path)


def _left_over(folder: LabFolder, built: dict[Path, bytes]) -> list[Path]:
    """What an earlier build wrote and this one does not, such as a file that is now private."""
    places = (folder.student, folder.source)
    earlier = [path for place in places for path in otter_files.in_lab_folder(place).values()]
    shipped = [*lab_info.read(folder.student / "tests").files, packs.REQUIREMENTS]
    earlier += [folder.student / name for name in shipped]
    return [path for path in earlier if path not in built and path.exists()]
