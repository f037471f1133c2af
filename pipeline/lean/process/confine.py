"""Confines this process with Landlock and seccomp, then becomes the program that it was given.

It is run as a script, with no environment of its own: `confine.py SETTINGS PROGRAM ARGUMENTS…`.
Landlock guards the files. Seccomp denies what Landlock lets through: sockets, signals to other
processes, and changes to a file's mode, owner, times or attributes.
"""

import ctypes
import errno
import json
import os
import signal
import sys
from pathlib import Path

_LEAST_ABI = 3
"""Before Linux 6.2, Landlock lets any file be truncated."""
_DEVICES = ("/dev/null", "/dev/zero", "/dev/urandom")
_PR_SET_PDEATHSIG = 1
_SOCK_DGRAM, _SOCK_RAW, _F_SETOWN, _F_SETOWN_EX = 2, 3, 8, 15
_IOCTLS = (0x8901, 0x8902, 0x40086602, 0x401C5820)
"""FIOSETOWN and SIOCSPGRP send signals. FS_IOC_SETFLAGS and FS_IOC_FSSETXATTR change a file."""
_DENIED = """
    socket io_uring_setup ptrace process_vm_readv process_vm_writev kill tkill tgkill
    rt_sigqueueinfo rt_tgsigqueueinfo pidfd_open pidfd_send_signal setsid setpgid setpriority
    ioprio_set keyctl add_key request_key shmget shmat shmctl msgget msgsnd msgrcv msgctl semget
    semop semtimedop semctl mq_open mq_unlink unshare setns bpf perf_event_open inotify_add_watch
    fanotify_init setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr
    chown fchown lchown fchownat
"""
_IGNORED = "chmod fchmod fchmodat utime utimes futimesat utimensat"
"""Builds make these calls on their own files, so they succeed and do nothing."""
_ONLY_ON_ITSELF = "prlimit64 sched_setaffinity sched_setscheduler sched_setparam sched_setattr"
_NEWER = (452, 463, 466, 469)
"""fchmodat2, setxattrat, removexattrat and file_setattr, which libseccomp may not know by name."""


def _guard_files(readable: list[str], writable: list[str]) -> None:
    from landlockpy import AccessFS, Ruleset, abi_version

    if abi_version() < _LEAST_ABI:
        raise OSError("its Landlock is too old: Linux 6.2 is needed")
    read = AccessFS.READ_FILE | AccessFS.EXECUTE
    write = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
    change = AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.MAKE_SYM | AccessFS.REFER
    change |= AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
    with Ruleset() as rules:
        for path in filter(Path.exists, map(Path, readable)):
            rules.allow_path(path, read | AccessFS.READ_DIR if path.is_dir() else read)
        for folder in writable:
            rules.allow_path(folder, read | AccessFS.READ_DIR | write | change)
        for device in _DEVICES:
            rules.allow_path(device, AccessFS.READ_FILE | write)
        rules.restrict()


def _guard_calls() -> None:
    import pyseccomp as seccomp

    calls, denied = seccomp.SyscallFilter(seccomp.ALLOW), seccomp.ERRNO(errno.EPERM)
    for name in _DENIED.split():
        calls.add_rule(denied, name)
    for name in _IGNORED.split():
        calls.add_rule(seccomp.ERRNO(0), name)
    for name in _ONLY_ON_ITSELF.split():
        calls.add_rule(denied, name, seccomp.Arg(0, seccomp.NE, 0))
    for number in _NEWER:
        calls.add_rule(seccomp.ERRNO(errno.ENOSYS), number)
    # A pair of datagram sockets can still write to any other address.
    for kind in (_SOCK_DGRAM, _SOCK_RAW):
        calls.add_rule(denied, "socketpair", seccomp.Arg(1, seccomp.MASKED_EQ, 0xF, kind))
    for name, requests in (("fcntl", (_F_SETOWN, _F_SETOWN_EX)), ("ioctl", _IOCTLS)):
        for request in requests:
            calls.add_rule(denied, name, seccomp.Arg(1, seccomp.MASKED_EQ, 0xFFFFFFFF, request))
    calls.load()


def _drop_privileges(libc: ctypes.CDLL) -> None:
    """Root has capabilities that neither guard covers. After `no_new_privs` none comes back."""
    header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    if libc.capset(header, none):
        raise OSError("its capabilities can't be dropped")


def main() -> None:
    settings, command = json.loads(sys.argv[1]), sys.argv[2:]
    sys.path += settings["libraries"]
    try:
        # Both load libraries, so they come before either guard.
        import landlockpy  # noqa: F401
        import pyseccomp  # noqa: F401

        libc = ctypes.CDLL(None)
        os.chdir(settings["cwd"])
        _guard_files([*settings["readable"], "/proc/self"], settings["writable"])
        _guard_calls()
        _drop_privileges(libc)
        libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.execv(command[0], command)
    except (ImportError, OSError, RuntimeError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
