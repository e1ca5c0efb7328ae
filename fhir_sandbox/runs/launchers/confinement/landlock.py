"""Confinement by Landlock, which also works where user namespaces are forbidden, as in Docker and on Ubuntu.

Landlock only grants. So a path is hidden by granting all that lies beside it, and beside each folder above it.
See https://docs.kernel.org/userspace-api/landlock.html.
"""

import os
import stat
import struct
from contextlib import suppress
from pathlib import Path

from fhir_sandbox.runs.launchers.confinement import linux
from fhir_sandbox.runs.launchers.confinement.plan import Plan

# These numbers are the same on every architecture.
_CREATE_RULESET = 444
_ADD_RULE = 445
_RESTRICT_SELF = 446
_ASK_FOR_VERSION = 1
_PATH_BENEATH = 1

# Listing is never restricted, since Python must list site-packages, which lies above the bundled tasks.
_WRITE_FILE = 1 << 1
_READ_FILE = 1 << 2
_REMOVE_AND_MAKE = 0b1_1111_1111 << 4
_MOVE = 1 << 13  # from version 2
_TRUNCATE = 1 << 14  # from version 3
_OF_FILES = _WRITE_FILE | _READ_FILE | _TRUNCATE
_NO_SIGNALS_OUTSIDE = 1 << 1  # from version 6


def restrict(plan: Plan) -> None:
    """Restricts this process and all that it will start. Raises OSError."""
    version = linux.call("syscall", _CREATE_RULESET, None, 0, _ASK_FOR_VERSION)
    everything = _WRITE_FILE | _READ_FILE | _REMOVE_AND_MAKE
    if version >= 2:
        everything |= _MOVE
    if version >= 3:
        everything |= _TRUNCATE
    scopes = _NO_SIGNALS_OUTSIDE if version >= 6 else 0
    attributes = struct.pack("=QQQ", everything, 0, scopes)
    ruleset = _Ruleset(linux.call("syscall", _CREATE_RULESET, attributes, len(attributes), 0), plan)
    for path in ("/", *plan["shared"]):
        ruleset.grant(path, everything)
    linux.prctl(linux.SET_NO_NEW_PRIVILEGES, 1)
    linux.call("syscall", _RESTRICT_SELF, ruleset.handle, 0)
    os.close(ruleset.handle)


class _Ruleset:
    def __init__(self, handle: int, plan: Plan) -> None:
        self.handle = handle
        self._hidden = set(plan["hidden"])
        self._read_only = set(plan["read_only"])
        self._above = {str(parent) for path in self._hidden | self._read_only for parent in Path(path).parents}

    def grant(self, path: str, rights: int) -> None:
        """Grants the rights on all beneath the path, but for what is hidden or read-only."""
        if path in self._hidden:
            return
        if path in self._read_only:
            rights &= _READ_FILE
        with suppress(OSError):  # what has just gone, or cannot be opened, stays closed
            if path not in self._above:
                self._add_rule(path, rights)
                return
            for entry in list(os.scandir(path)):
                if not entry.is_symlink():  # the rule on its target decides
                    self.grant(entry.path, rights)

    def _add_rule(self, path: str, rights: int) -> None:
        opened = os.open(path, os.O_PATH | os.O_NOFOLLOW)
        try:
            if not stat.S_ISDIR(os.fstat(opened).st_mode):
                rights &= _OF_FILES
            linux.call("syscall", _ADD_RULE, self.handle, _PATH_BENEATH, struct.pack("=Qi", rights, opened), 0)
        finally:
            os.close(opened)
