"""The system calls that a program may not make. Numbers are x86-64's."""

import ctypes
import errno
import struct

from . import kernel

_LOAD, _IF_EQUAL, _IF_AT_LEAST, _IF_BITS, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_ALLOW, _FAIL_WITH, _KILL = 0x7FFF0000, 0x00050000, 0x80000000
_X86_64, _X32_BIT = 0xC000003E, 0x40000000

_REFUSED = {
    "the network: socket, connect, bind": (41, 42, 49),
    "other processes: ptrace, process_vm_*, setpriority, ioprio_set, pidfd_*": (101, 310, 311, 141, 251, 424, 438),
    "state that outlives a run: System V IPC": (29, 30, 31, 64, 65, 66, 68, 69, 70, 71, 220),
    "state that outlives a run: message queues, keys": (240, 241, 248, 249, 250),
    "kernel surface: mount, unshare, setns, bpf, perf_event_open, userfaultfd": (165, 272, 308, 321, 298, 323),
}
# Runtimes fall back to older calls when these seem to be absent: clone3, io_uring_setup, memfd_create, memfd_secret.
_ABSENT = (435, 425, 319, 447)
# setpgid and setsid succeed and do nothing, so that one signal to the group ends every process of a run.
_IGNORED = (109, 112)
# Landlock does not cover chmod, chown, utime or extended attributes, nor truncate before Linux 6.2.
_METADATA = (76, 90, 91, 92, 93, 94, 132, 188, 189, 190, 197, 198, 199, 235, 260, 261, 268, 280, 452, 463, 466)
_SIGNALS = (62, 129, 200, 234, 297)
_CLONE, _NEW_USER_NAMESPACE, _PRLIMIT, _SOCKETPAIR = 56, 0x10000000, 302, 53


def program(*, metadata: bool, only_signal: int | None = None) -> bytes:
    """`only_signal` is the one process that may be signalled, for kernels whose Landlock cannot see to that."""
    refuse = _step(_RETURN, _FAIL_WITH | errno.EPERM)
    allow = _step(_RETURN, _ALLOW)
    steps = [_step(_LOAD, 4), _step(_IF_EQUAL, _X86_64, 1, 0), _step(_RETURN, _KILL)]
    steps += [_step(_LOAD, 0), _step(_IF_AT_LEAST, _X32_BIT, 0, 1), _step(_RETURN, _KILL)]
    refused = [number for numbers in _REFUSED.values() for number in numbers] + ([] if metadata else [*_METADATA])
    for numbers, error in ((refused, errno.EPERM), (_ABSENT, errno.ENOSYS), (_IGNORED, 0)):
        steps += [_step(_IF_EQUAL, n, len(numbers) - i - 1, int(i == len(numbers) - 1)) for i, n in enumerate(numbers)]
        steps.append(_step(_RETURN, _FAIL_WITH | error))
    checks = [
        (_CLONE, 0, _step(_IF_BITS, _NEW_USER_NAMESPACE, 1, 0)),
        (_PRLIMIT, 0, _step(_IF_EQUAL, 0, 0, 1)),
        # A datagram pair could send to a named socket.
        (_SOCKETPAIR, 1, _step(_IF_BITS, 2, 1, 0)),
    ]
    if only_signal is not None:
        checks += [(number, 0, _step(_IF_EQUAL, only_signal, 0, 1)) for number in _SIGNALS]
    for number, argument, test in checks:
        steps += [_step(_IF_EQUAL, number, 0, 4), _step(_LOAD, 16 + 8 * argument), test, allow, refuse]
    return b"".join([*steps, allow])


def enforce(code: bytes) -> None:
    buffer = ctypes.create_string_buffer(code)
    kernel.call(kernel.PRCTL, kernel.SET_SECCOMP, 2, struct.pack("HP", len(code) // 8, ctypes.addressof(buffer)))


def _step(operation: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", operation, if_true, if_false, value)
