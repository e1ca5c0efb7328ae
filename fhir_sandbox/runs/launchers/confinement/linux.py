"""The system calls of Linux that Python's `os` lacks. Each raises OSError."""

import ctypes
import os

_libc = ctypes.CDLL(None, use_errno=True)
_libc.syscall.restype = ctypes.c_long

# prctl(2)
SET_PARENT_DEATH_SIGNAL = 1
DROP_CAPABILITY = 24
SET_CHILD_SUBREAPER = 36
SET_NO_NEW_PRIVILEGES = 38


def call(name: str, *arguments: int | str | bytes | None) -> int:
    """Calls a function of the C library. A text is taken for a path."""
    result = int(getattr(_libc, name)(*map(_for_c, arguments)))
    if result < 0:
        number = ctypes.get_errno()
        paths = [argument for argument in arguments[:2] if isinstance(argument, str)]
        raise OSError(number, f"{' '.join([name, *paths])}: {os.strerror(number)}")
    return result


def prctl(option: int, value: int) -> None:
    call("prctl", option, value, 0, 0, 0)


def _for_c(argument: int | str | bytes | None) -> ctypes.c_long | bytes | None:
    if isinstance(argument, int):
        return ctypes.c_long(argument)
    if isinstance(argument, str):
        return os.fsencode(argument)
    return argument
