"""Confinement by Linux's namespaces: the command gets mounts and process ids of its own, and keeps the network."""

import os
import signal
import struct
from contextlib import suppress
from pathlib import Path

from fhir_sandbox.runs.launchers.confinement import linux
from fhir_sandbox.runs.launchers.confinement.plan import Overlay, Plan

# unshare(2)
_NEW_MOUNTS = 0x00020000
_NEW_USER = 0x10000000
_NEW_PIDS = 0x20000000
# mount(2). The first four are also the flags of statvfs.
_READ_ONLY = 1
_NO_SUID = 2
_NO_DEVICES = 4
_NO_EXEC = 8
_REMOUNT = 32
_BIND = 1 << 12
_RECURSIVE = 1 << 14
_SLAVE = 1 << 19
# With any of these, an agent that runs as root could undo a mount or look beneath it. See capabilities(7).
_CAPABILITIES = {"DAC_READ_SEARCH": 2, "SYS_MODULE": 16, "SYS_RAWIO": 17, "SYS_PTRACE": 19, "SYS_ADMIN": 21}
_CAPABILITY_VERSION = 0x20080522


def enter(plan: Plan) -> None:
    """Returns in a child, the first process of the new namespace, whose end is the end of all in it. Raises OSError."""
    _unshare()
    _fork_first_process()
    _mount(None, "/", None, _SLAVE | _RECURSIVE)  # so that no mount below is seen outside
    real = {path: os.open(path, os.O_PATH) for path in plan["shared"]}
    _pin_folders_above(plan["hidden"], plan["spare"])
    if plan["overlay"]:
        _mount_overlay(plan["folder"], plan["overlay"])
    _apply_rules(plan, real)
    for handle in real.values():
        os.close(handle)
    _mount("proc", "/proc", "proc", _NO_SUID | _NO_DEVICES | _NO_EXEC)
    os.chdir(plan["folder"])
    _drop_capabilities()


def _unshare() -> None:
    user = os.geteuid()
    group = os.getegid()
    if user == 0:
        # In a user namespace, root would lose its way into other users' files.
        with suppress(PermissionError):
            linux.call("unshare", _NEW_MOUNTS | _NEW_PIDS)
            return
    linux.call("unshare", _NEW_USER | _NEW_MOUNTS | _NEW_PIDS)
    Path("/proc/self/setgroups").write_bytes(b"deny")
    Path("/proc/self/uid_map").write_bytes(b"%d %d 1" % (user, user))
    Path("/proc/self/gid_map").write_bytes(b"%d %d 1" % (group, group))


def _fork_first_process() -> None:
    if os.fork():
        os.wait()
        os._exit(0)
    linux.prctl(linux.SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
    # Every episode's agent would otherwise have the same id, and programs name their files by it.
    with suppress(OSError):
        id_outside = Path("/proc/self").readlink().name
        Path("/proc/sys/kernel/ns_last_pid").write_bytes(id_outside.encode())


def _pin_folders_above(hidden: list[str], spare: str) -> None:
    """Keeps an agent from renaming a folder above a hidden path, which would bare that path to the next episode.

    A folder cannot be renamed while it is a mount point anywhere, so each is made one in a second view of the tree.
    """
    folders = {folder for path in hidden for folder in Path(path).parents}
    _mount("/", spare, None, _BIND | _RECURSIVE)
    for folder in sorted(folders, reverse=True):  # the last is the root, which covers the second view
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            _mount("tmpfs", f"{spare}{folder}", "tmpfs", _READ_ONLY)


def _mount_overlay(folder: str, overlay: Overlay) -> None:
    layers = {"lowerdir": folder, "upperdir": overlay["written"], "workdir": overlay["work"]}
    # By handle, since a path may hold a comma or a colon.
    handles = {name: os.open(path, os.O_PATH) for name, path in layers.items()}
    options = [f"{name}=/proc/self/fd/{handle}" for name, handle in handles.items()]
    # Without volatile, the end of each episode would flush the whole disk.
    _mount("overlay", folder, "overlay", 0, ",".join([*options, "userxattr", "volatile"]))
    for handle in handles.values():
        os.close(handle)


def _apply_rules(plan: Plan, real: dict[str, int]) -> None:
    """Mounts from the root down, so that the rule with the longer path lies on top."""
    hidden = set(plan["hidden"])
    to_seal = []
    for path in sorted({*hidden, *plan["read_only"], *real}, key=len):
        if path in real:
            _share(path, real[path])
            continue
        with suppress(FileNotFoundError):  # another run's temporary folder can go at any moment
            if not os.path.lexists(path):
                continue
            if path not in hidden:
                _mount(path, path, None, _BIND | _RECURSIVE)
                to_seal.append(path)
            elif Path(path).is_dir():
                _mount("tmpfs", path, "tmpfs", 0, "mode=755")
                to_seal.append(path)
            else:
                _mount(os.devnull, path, None, _BIND)
    for path in to_seal:
        with suppress(FileNotFoundError):
            locked = os.statvfs(path).f_flag & (_NO_SUID | _NO_DEVICES | _NO_EXEC)
            _mount(None, path, None, _REMOUNT | _BIND | _READ_ONLY | locked)


def _share(path: str, handle: int) -> None:
    Path(path).mkdir(parents=True, exist_ok=True)
    _mount(f"/proc/self/fd/{handle}", path, None, _BIND | _RECURSIVE)


def _drop_capabilities() -> None:
    """A program that root starts gets the bounding set and the inheritable set, so both lose them."""
    for number in _CAPABILITIES.values():
        linux.prctl(linux.DROP_CAPABILITY, number)
    lines = Path("/proc/self/status").read_bytes().splitlines()
    sets = {line[:6]: int(line.split()[1], 16) for line in lines if line.startswith(b"Cap")}
    effective = divmod(sets[b"CapEff"], 1 << 32)
    permitted = divmod(sets[b"CapPrm"], 1 << 32)
    header = struct.pack("=Ii", _CAPABILITY_VERSION, 0)
    linux.call("capset", header, struct.pack("=6I", effective[1], permitted[1], 0, effective[0], permitted[0], 0))


def _mount(source: str | None, target: str, kind: str | None, flags: int, options: str | None = None) -> None:
    linux.call("mount", source, target, kind, flags, options)
