"""The command's side: admit workers that would give the same grades, and feed them."""

import contextlib
import itertools
import logging
import time
import uuid
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from typing import Self, TypeVar

from autograder.batch.cluster import on_worker
from autograder.engine.judge.job import Job
from autograder.engine.sandbox.confine import Mode
from autograder.model.bundle import Bundle
from autograder.model.errors import KitError
from autograder.model.record import Result

try:
    import dask
    import distributed
    from distributed.comm.core import CommClosedError
except ImportError:
    raise KitError(
        "--scheduler needs Dask. Install the kit's `cluster` extra here and on every worker: "
        "in its folder, `pip install -c constraints.txt '.[cluster]'`."
    ) from None

Key = TypeVar("Key")

CONNECT_SECONDS = 10
WAIT_FOR_WORKERS_SECONDS = 60
_POLL_SECONDS = 1


class Cluster:
    """Stands in for a `Pool`. Use in a `with` block."""

    def __init__(self, address: str, bundle: Bundle, mode: Mode, say: Callable[[str], None]):
        self.address, self.bundle, self.mode, self.say = address, bundle, mode, say
        self.run_id = uuid.uuid4().hex
        self.versions = on_worker.versions(on_worker.libraries(bundle))
        self.slots: dict[str, int] = {}
        """By the address of each admitted worker, how many it can grade at once."""
        self.refused: set[str] = set()
        # A submission with its saved figures is a large task by Dask's standards.
        dask.config.set({"distributed.admin.large-graph-warning-threshold": "10GB"})
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            # Differences that matter are found, and named, when a worker is asked to join.
            with warnings.catch_warnings(action="ignore"):
                self.client = distributed.Client(address, timeout=CONNECT_SECONDS)
        except (OSError, ValueError) as error:
            raise KitError(f"No Dask scheduler answers at {address}: {error}") from error

    def __enter__(self) -> Self:
        try:
            self._find_workers()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        if self._is_connected:
            with contextlib.suppress(OSError):
                self._ask(list(self.slots), on_worker.leave)
        self.client.close()

    def grade_all(self, jobs: Iterable[tuple[Key, Job]]) -> Iterator[tuple[Key, Result]]:
        """Results as they finish. Two jobs a slot are in flight at most, so memory stays level."""
        try:
            yield from self._feed(iter(jobs))
        except Exception as error:
            # Whichever call meets a lost scheduler first, and each raises something different.
            if isinstance(error, CancelledError | CommClosedError) or not self._is_connected:
                problem = f"The scheduler at {self.address} has gone."
                raise KitError(f"{problem} Run this command again to resume.") from error
            raise

    @property
    def _is_connected(self) -> bool:
        return bool(self.client.status == "running")

    def _feed(self, waiting: Iterator[tuple[Key, Job]]) -> Iterator[tuple[Key, Result]]:
        in_flight: dict[distributed.Future[Result], tuple[Key, Job, set[str]]] = {}
        last_poll = -float("inf")

        def send(key: Key, job: Job) -> None:
            allowed, name = set(self.slots), f"grade-{uuid.uuid4().hex}"
            future = self.client.submit(
                on_worker.grade, self.run_id, job, key=name, workers=allowed
            )
            in_flight[future] = key, job, allowed

        while True:
            if time.monotonic() - last_poll > _POLL_SECONDS:
                self._find_workers()
                last_poll = time.monotonic()
                # Dask moves a lost worker's tasks, but only among the workers that they named.
                for future, (key, job, allowed) in list(in_flight.items()):
                    if allowed.isdisjoint(self.slots):
                        del in_flight[future]
                        send(key, job)
            room = max(2 * sum(self.slots.values()) - len(in_flight), 0)
            for key, job in itertools.islice(waiting, room):
                send(key, job)
            if not in_flight:
                return
            with contextlib.suppress(TimeoutError):
                distributed.wait(list(in_flight), _POLL_SECONDS, return_when="FIRST_COMPLETED")
            for future in [future for future in in_flight if future.done()]:
                if result := self._result(future):
                    yield in_flight.pop(future)[0], result

    def _result(self, future: "distributed.Future[Result]") -> Result | None:
        """None if it was lost with its worker, and is being worked out again."""
        try:
            result: Result = future.result(timeout=_POLL_SECONDS)
        except TimeoutError:
            return None
        except (KitError, CancelledError):
            raise
        except Exception as error:
            cause = f"Not the student's fault: the cluster met {error!r:.200}."
            return Result(cause, grader_fault=True)
        return result

    def _find_workers(self) -> None:
        give_up = time.monotonic() + WAIT_FOR_WORKERS_SECONDS
        for attempt in itertools.count():
            live = self.client.scheduler_info(n_workers=-1)["workers"]
            replies = self._ask(
                [address for address in self.slots if address in live], on_worker.keep_alive
            )
            self.slots = {a: self.slots[a] for a, problem in replies.items() if problem is None}
            for address in sorted(live.keys() - self.slots.keys() - self.refused):
                self._admit(address, str(live[address]["name"]), live[address]["nthreads"])
            if self.slots:
                return
            if (live and live.keys() <= self.refused) or time.monotonic() > give_up:
                raise KitError(
                    f"No worker at {self.address} can grade. Start `dask worker {self.address}` "
                    "where the same labkit and libraries are installed, and run this again."
                )
            if attempt == 0:
                self.say(f"Waiting up to {WAIT_FOR_WORKERS_SECONDS} s for a worker.")
            time.sleep(_POLL_SECONDS)

    def _admit(self, address: str, name: str, slots: int) -> None:
        terms = (self.bundle.data, self.mode, slots, self.versions, self.bundle.not_honoured())
        problem = self._ask([address], on_worker.join, *terms)[address]
        if problem is None:
            self.slots[address] = slots
        else:
            self.refused.add(address)
            which = name if name == address else f"{name} at {address}"
            self.say(f"Refused worker {which}: {problem}")

    def _ask(
        self, addresses: list[str], call: Callable[..., None], *more: object
    ) -> dict[str, Exception | None]:
        """Make the call on these workers. Returns what each raised, or None."""
        if not addresses:
            return {}
        return dict(self.client.run(call, self.run_id, *more, workers=addresses, on_error="return"))
