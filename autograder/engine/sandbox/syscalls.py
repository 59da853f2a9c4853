"""The system calls that a submission may make. Every other one fails with "not permitted"."""

import errno
import fcntl
import os
import socket
import termios

import pyseccomp as seccomp
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, NE, Arg

_FILES = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close close_range
    creat stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 getdents
    getdents64 getcwd chdir fchdir readlink readlinkat mkdir mkdirat rmdir unlink unlinkat rename
    renameat renameat2 link linkat symlink symlinkat ftruncate fsync fdatasync flock umask dup dup2
    dup3 pipe pipe2 sendfile copy_file_range fadvise64 getxattr lgetxattr fgetxattr listxattr
    llistxattr flistxattr
"""
_MEMORY = "brk mmap munmap mremap mprotect madvise msync mincore mbind get_mempolicy membarrier"
_WAITING = """
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
    futex nanosleep clock_nanosleep pause sched_yield restart_syscall wait4 waitid sendto recvfrom
    getsockname getsockopt shutdown
"""
_ITSELF = """
    fork vfork execve exit exit_group arch_prctl set_tid_address set_robust_list rseq getpid getppid
    gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups getrlimit getrusage
    getpriority getcpu sched_getaffinity times uname sysinfo getrandom time gettimeofday
    clock_gettime clock_getres alarm setitimer getitimer rt_sigaction rt_sigprocmask rt_sigreturn
    rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack
"""
# `install` narrows these to the submission's own processes, with a second filter.
_SIGNALS = "kill tgkill seccomp"
_IOCTLS = ("TCGETS", "TIOCGWINSZ", "FIONBIO", "FIONREAD", "FIOCLEX", "FIONCLEX")
_FCNTLS = ("DUPFD", "DUPFD_CLOEXEC", "GETFD", "SETFD", "GETFL", "SETFL", "GETLK", "SETLK", "SETLKW")
_NEW_NAMESPACES = 0x7E020080
_PR_SET_NAME, _PR_GET_NAME, _PR_SET_NO_NEW_PRIVS = 15, 16, 38


def compile_filter() -> seccomp.SyscallFilter:
    rules = seccomp.SyscallFilter(ERRNO(errno.EPERM))
    for name in " ".join([_FILES, _MEMORY, _WAITING, _ITSELF, _SIGNALS]).split():
        rules.add_rule(ALLOW, name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a read-only open truncate the file.
        rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    for name in _IOCTLS:
        rules.add_rule(ALLOW, "ioctl", Arg(1, EQ, getattr(termios, name)))
    for name in _FCNTLS:
        rules.add_rule(ALLOW, "fcntl", Arg(1, EQ, getattr(fcntl, f"F_{name}")))
    for option in (_PR_SET_NAME, _PR_GET_NAME, _PR_SET_NO_NEW_PRIVS):
        rules.add_rule(ALLOW, "prctl", Arg(0, EQ, option))
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, _NEW_NAMESPACES, 0))
    rules.add_rule(ALLOW, "prlimit64", Arg(0, EQ, 0))
    # asyncio needs a connected pair. A datagram pair could be aimed at any socket's path.
    rules.add_rule(ALLOW, "socketpair", Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM))
    # A filter cannot read these calls' arguments. Told they are absent, libc uses the older ones.
    for name in ("clone3", "openat2"):
        rules.add_rule(ERRNO(errno.ENOSYS), name)
    return rules


def install(allowed: seccomp.SyscallFilter) -> None:
    allowed.load()
    own_signals = seccomp.SyscallFilter(ALLOW)
    for name in ("kill", "tgkill"):
        own_signals.add_rule(ERRNO(errno.EPERM), name, Arg(0, NE, os.getpid()))
    own_signals.load()
