"""Let `multiprocessing` work in a sandbox that has no /dev/shm, and no signals to children."""

import _multiprocessing
import ctypes
import mmap
import multiprocessing.context
import multiprocessing.heap
import multiprocessing.pool
import multiprocessing.synchronize
import os
import sys
from typing import Any

CORES = 2
"""What a submission is told, so that a pool on a large machine stays within the limits."""

_NamedSemaphore: Any = vars(_multiprocessing)["SemLock"]
_in_use: list[mmap.mmap] = []


def install() -> None:
    os.cpu_count = lambda: CORES
    if hasattr(os, "process_cpu_count"):
        os.process_cpu_count = os.cpu_count
    # A Pool ends by signalling its workers. Threads need no signal.
    multiprocessing.context.BaseContext.Pool = staticmethod(_thread_pool)  # type: ignore[method-assign, assignment]
    vars(multiprocessing)["Pool"] = _thread_pool
    if sys.platform == "linux":
        vars(_multiprocessing)["SemLock"] = _unnamed_semaphore
        # Shared arrays then live in the scratch folder.
        multiprocessing.heap.Arena._dir_candidates = []  # type: ignore[attr-defined]


def _thread_pool(
    processes: int | None = None,
    initializer: Any = None,
    initargs: Any = (),
    maxtasksperchild: int | None = None,
) -> multiprocessing.pool.ThreadPool:
    return multiprocessing.pool.ThreadPool(processes, initializer, initargs)


def _unnamed_semaphore(kind: int, value: int, most: int, name: str, unlink: bool) -> object:
    """A real semaphore, kept in memory that forks share, where Python's is kept in a file."""
    _in_use.append(memory := mmap.mmap(-1, mmap.PAGESIZE))
    address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    shared_between_processes = 1
    ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), shared_between_processes, value)
    return _NamedSemaphore._rebuild(address, kind, most, None)
