"""Everything that depends on the platform: the sandbox, resource limits and the process tree.

Landlock limits which files can be opened. A seccomp filter allows only the system calls in
`syscalls.py`, which closes the network, signals to others and changes to file modes.
"""

import contextlib
import ctypes
import os
import re
import signal
import site
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import psutil

import labkit

Mode = Literal["sandbox", "nobody", "none"]
"""`nobody` is for root in a throwaway container: that user, with what sandbox can be had."""

IS_LINUX = sys.platform == "linux"
NOBODY = 65534
MAX_FILE_BYTES = 256 * 2**20
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER, _CAPABILITY_VERSION = 1, 36, 0x20080522
_IN_SHARE = re.compile(rb"\.\./share/([^/\n]+)/")
_SYSTEM = (
    *("/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec"),
    *("/usr/local/bin", "/usr/local/lib", "/usr/share/fonts", "/usr/local/share/fonts"),
    *("/usr/share/zoneinfo", "/etc/ld.so.cache", "/etc/localtime", "/etc/mime.types"),
    *("/dev/zero", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"),
    *("/sys/devices/system/cpu", "/sys/fs/cgroup/cpu", "/sys/fs/cgroup/cpu.max"),
)


def why_no_fork() -> str:
    if hasattr(os, "fork"):
        return ""
    return "Running submissions needs fork, which Windows lacks. Run this command inside WSL."


def why_no_sandbox() -> str:
    """What stands in the way of confinement on this machine, or nothing."""
    if not IS_LINUX:
        return "the sandbox needs Linux"
    return _why_no_landlock() or _why_no_seccomp()


def readable() -> list[Path]:
    """What a submission may read. Never `sys.path`, which may hold the clone and its solutions."""
    python = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib", "scripts")]
    for prefix in {sys.prefix, sys.base_prefix}:
        python += [f"{prefix}/{part}" for part in ("bin", "lib", "pyvenv.cfg")]
    python += [*site.getsitepackages(), site.getusersitepackages(), *labkit.__path__]
    paths = map(Path, [*_SYSTEM, *python, *_libraries_data()])
    return sorted({path.resolve() for path in paths if os.access(path, os.R_OK)})


def prepare(mode: Mode, memory_mb: int) -> Callable[[Path], None]:
    """Do the slow part once. The function returned confines its caller to a scratch folder."""
    use_landlock = mode == "sandbox" or (mode == "nobody" and not _why_no_landlock())
    use_seccomp = mode == "sandbox" or (mode == "nobody" and not _why_no_seccomp())
    if use_landlock:
        from autograder.engine.sandbox import file_rules

        allowed_files = file_rules.for_reading(readable())
    if use_seccomp:
        from autograder.engine.sandbox import syscalls

        allowed_calls = syscalls.compile_filter()

    def confine(scratch: Path) -> None:
        os.setsid()
        # If the machine or container runs out of memory first, this is the process to lose.
        with contextlib.suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
        limit_memory(memory_mb)
        for name, value in (("CORE", 0), ("FSIZE", MAX_FILE_BYTES), ("NOFILE", 256)):
            _limit(name, value)
        if use_landlock:
            file_rules.install(allowed_files, scratch)
        if mode == "nobody":
            os.chown(scratch, NOBODY, NOBODY)
            os.setgroups([])
            os.setgid(NOBODY)
            os.setuid(NOBODY)
        if mode != "none":
            _call("capset", (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION), (ctypes.c_uint32 * 6)())
        if IS_LINUX:
            _call("prctl", _PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        if use_seccomp:
            syscalls.install(allowed_calls)

    return confine


def limit_memory(megabytes: int) -> None:
    """Let this process grow by no more than this."""
    if IS_LINUX:
        _limit("DATA", psutil.Process().memory_info().data + megabytes * 2**20)


def adopt_orphans() -> None:
    """Make every process that a submission leaves behind a child of the caller."""
    if IS_LINUX:
        _call("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def descendants(pid: int, most: int) -> list[int]:
    """The processes under `pid`. The search ends once it has found more than `most`."""
    if not _LISTS_CHILDREN:
        return [child.pid for child in psutil.Process(pid).children(recursive=True)]
    found = [pid]
    for parent in found:
        with contextlib.suppress(OSError):
            for task in Path(f"/proc/{parent}/task").iterdir():
                found += map(int, (task / "children").read_bytes().split())
        if len(found) > most + 1:
            break
    return found[1:]


def deleted_bytes(pid: int) -> int:
    """Disk space held by files that `pid` has deleted but keeps open."""
    total = 0
    with contextlib.suppress(OSError):
        for link in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):
                info = link.stat()
                total += 0 if info.st_nlink else info.st_size
    return total


# psutil reads every process on the machine to find children. This reads only ours.
_LISTS_CHILDREN = Path("/proc/thread-self/children").exists()


def _libraries_data() -> set[str]:
    """The folders under the environment's `share` that its libraries were installed into.

    The rest of `share` may be somebody's own, and Jupyter keeps its secrets there.
    """
    records = Path(sysconfig.get_path("purelib")).glob("*.dist-info/RECORD")
    names = {name for record in records for name in _IN_SHARE.findall(record.read_bytes())}
    return {f"{sys.prefix}/share/{os.fsdecode(name)}" for name in names - {b"jupyter"}}


def _why_no_landlock() -> str:
    import landlock

    try:
        landlock.landlock_abi_version()
    # While it words its OSError, the library raises ValueError at a release such as 6.12.43+deb13.
    except (OSError, ValueError):
        return "this kernel has no Landlock (it needs Linux 5.13 or later, with Landlock enabled)"
    return ""


def _why_no_seccomp() -> str:
    try:
        import pyseccomp  # noqa: F401
    except (RuntimeError, OSError):
        return "libseccomp is not installed (the package is libseccomp2, or libseccomp)"
    return ""


def _limit(name: str, value: int) -> None:
    import resource

    kind = getattr(resource, f"RLIMIT_{name}")
    ceiling = resource.getrlimit(kind)[1]
    value = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
    resource.setrlimit(kind, (value, value))


def _call(function: str, *arguments: object) -> None:
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments) != 0:
        raise OSError(ctypes.get_errno(), f"{function} failed")
