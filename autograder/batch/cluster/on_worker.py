"""What runs inside a `dask worker`."""

import importlib.metadata
import sys
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from packaging.requirements import Requirement

from autograder import kit
from autograder.engine.judge.job import Job
from autograder.engine.judge.pool import Pool
from autograder.engine.sandbox.confine import Mode
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError
from autograder.model.record import Result

FORGOTTEN_AFTER_SECONDS = 600


@dataclass
class _Run:
    pool: Pool
    last_heard: float = field(default_factory=time.monotonic)


# Tasks reach a worker as plain functions, so this is where they find what the last one left warm.
_runs: dict[str, _Run] = {}


def libraries(bundle: Bundle) -> list[str]:
    """The kit's own dependencies, and whatever else the lab is known to import."""
    needed = map(Requirement, importlib.metadata.requires("ml-labkit") or [])
    names = {need.name for need in needed if not need.marker or need.marker.evaluate({"extra": ""})}
    providers = importlib.metadata.packages_distributions()
    names.update(*(providers.get(module.partition(".")[0], []) for module in bundle.imports))
    return sorted(names)


def versions(names: Iterable[str]) -> dict[str, str]:
    """What must match on every machine. Other packages, and Python's patch level, need not."""
    found = {
        name: next((d.version for d in importlib.metadata.distributions(name=name)), "missing")
        for name in names
    }
    python = ".".join(map(str, sys.version_info[:2]))
    return found | {"Python": python, "labkit's files": kit.digest_of(kit.package_files())[:12]}


def join(
    run: str, data: bytes, mode: Mode, slots: int, wanted: dict[str, str], known: list[str]
) -> None:
    """Warm up for a run, or raise the reason why this worker's grades could differ.

    `known` is what the bundle does not get on the instructor's machine either.
    """
    if run in _runs:
        return
    own = versions(wanted)
    if differences := [f"{n} {own[n]}, not {v}" for n, v in wanted.items() if own[n] != v]:
        raise KitError(f"it has {'; '.join(differences)}.")
    bundle = Bundle(data)
    if lacking := [sentence for sentence in bundle.not_honoured() if sentence not in known]:
        raise KitError(" ".join(lacking))
    _runs[run] = _Run(Pool(bundle, slots, mode))
    threading.Thread(target=_leave_when_forgotten, args=(run,), daemon=True).start()


def grade(run: str, job: Job) -> Result:
    return _runs[run].pool.grade(job)


def keep_alive(run: str) -> None:
    _runs[run].last_heard = time.monotonic()


def leave(run: str) -> None:
    if found := _runs.pop(run, None):
        found.pool.close()


def _leave_when_forgotten(run: str) -> None:
    """A command that was killed cannot ask for its pools to be closed."""
    while found := _runs.get(run):
        if time.monotonic() - found.last_heard >= FORGOTTEN_AFTER_SECONDS:
            break
        time.sleep(5)
    leave(run)
