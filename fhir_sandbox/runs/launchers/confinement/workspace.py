"""Choosing how this system confines a command, and giving each episode a workspace in which to run it."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.processes import janitor
from fhir_sandbox.core.processes.children import PACKAGE, python_command
from fhir_sandbox.core.processes.folders import is_needed
from fhir_sandbox.core.processes.scratch import outside_tmp, temporary_folder
from fhir_sandbox.runs.launchers.confinement import launcher
from fhir_sandbox.runs.launchers.confinement.plan import METHODS, Method, Plan, Report
from fhir_sandbox.runs.launchers.confinement.views import View, can_overlay, copied_view, linked_view, overlay_view
from fhir_sandbox.runs.launchers.confinement.written_files import WrittenFiles, collect

_LONGEST_TMPDIR = 70  # programs make sockets in it, and the path of a socket can have 104 characters


@dataclass(frozen=True)
class Boundary:
    """What a command may reach."""

    folder: Path  # that the run was started in
    find_hidden: Callable[[], Iterable[Path]]  # asked for each episode, since other runs come and go
    shared: tuple[Path, ...] = ()  # folders that are the same for every episode, and really changed by each


@dataclass(frozen=True)
class Confinement:
    boundary: Boundary
    method: Method
    has_overlay: bool
    scratch: Path

    @contextmanager
    def workspace(self) -> Iterator["Workspace"]:
        """Raises OSError."""
        place = Path(tempfile.mkdtemp(prefix="", dir=self.scratch))
        try:
            yield Workspace(self, place)
        finally:
            janitor.remove_folder(place)


class Workspace:
    """One episode's working folder and temporary folder, and the launcher that runs a command in them."""

    def __init__(self, confinement: Confinement, place: Path) -> None:
        self._confinement = confinement
        self._place = place
        self._report = place / "report"
        self._home: Path | None = None
        self.own = place / "own"  # all of this place that the command can reach
        (self.own / "tmp").mkdir(parents=True)
        (place / "spare").mkdir()

        boundary = confinement.boundary
        self.hidden = _outermost({confinement.scratch, *boundary.find_hidden()}, boundary.shared)
        if any(boundary.folder.is_relative_to(path) for path in boundary.shared):
            self.view = View(boundary.folder)
        elif confinement.has_overlay:
            self.view = overlay_view(boundary.folder, self.hidden, place)
        else:
            self.view = copied_view(boundary.folder, self.hidden, boundary.shared, self.own / "view")

    def start(
        self, command: str, environment: Mapping[str, str], stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        """Starts the launcher. It may be started again once it has ended, on the same files. Raises OSError."""
        self._report.write_bytes(b"")
        overlay = self.view.overlay
        if overlay:  # a volatile overlay cannot be mounted twice with one work folder
            overlay = {"written": overlay["written"], "work": tempfile.mkdtemp(dir=overlay["work"])}
        plan: Plan = {
            "command": command,
            "method": self._confinement.method,
            "folder": str(self.view.folder),
            "overlay": overlay,
            "hidden": sorted(map(str, self.hidden)),
            "read_only": [str(path) for path in self._read_only()],
            "shared": [str(path) for path in (self.own, *self._confinement.boundary.shared)],
            "spare": str(self._place / "spare"),
            "report": str(self._report),
        }
        plan_file = self._place / "plan"
        plan_file.write_text(json.dumps(plan), encoding="ascii")

        variables = {name: value for name, value in environment.items() if name != "OLDPWD"}
        variables[janitor.MARK] = self._confinement.scratch.name
        variables["PWD"] = str(self.view.folder)
        variables["GIT_DISCOVERY_ACROSS_FILESYSTEM"] = "1"  # an overlay is a file system of its own
        temporary = str(self.own / "tmp")
        if len(temporary) <= _LONGEST_TMPDIR or self._confinement.method == "landlock":
            variables.update(TMPDIR=temporary, TEMP=temporary, TMP=temporary)
        if self._confinement.method == "landlock" and variables.get("HOME"):
            self._home = self._home or self._usable_home(Path(variables["HOME"]).resolve())
            variables["HOME"] = str(self._home)
        return subprocess.Popen(
            python_command(launcher.__name__, plan_file),
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=self._place,
            env=variables,
            start_new_session=True,
        )

    def _read_only(self) -> list[Path]:
        """Returns our own code, which the runner may import late, and what the view would let the command change."""
        boundary = self._confinement.boundary
        paths = [PACKAGE]
        if self.view.written is not None:
            paths += _repositories_outside(boundary.folder)
        if self.view.folder != boundary.folder and not is_needed(boundary.folder):
            paths.append(boundary.folder)
        return [path for path in paths if path not in boundary.shared]

    def _usable_home(self, home: Path) -> Path:
        """Landlock lets no file be made above a hidden path, so such a home gives way to a folder of links."""
        if home != home.parent and any(home in path.parents for path in self.hidden):
            return linked_view(home, self.hidden, self.own / "home")
        return home

    def report(self) -> Report:
        """Returns the launcher's report, which is empty until the command has ended."""
        try:
            report: Report = json.loads(self._report.read_bytes())
        except (OSError, ValueError):
            return {}
        return report

    def written_files(self) -> WrittenFiles:
        return collect(self.view)


def _repositories_outside(working_folder: Path) -> Iterator[Path]:
    """Yields the git folders that a commit in the working folder could change, and that are not within it."""
    for folder in (working_folder, *working_folder.parents):
        git = folder / ".git"
        if git.is_file():  # of a worktree or a submodule
            yield (folder / os.fsdecode(git.read_bytes().removeprefix(b"gitdir:").strip())).resolve()
        elif git.is_dir() and folder != working_folder:
            yield git.resolve()


def _outermost(hidden: set[Path], shared: tuple[Path, ...]) -> set[Path]:
    """Returns the hidden paths that are not shared by name, and not already within a hidden folder."""
    hidden = hidden.difference(shared)
    needed = set()
    for path in hidden:
        nearest = next((parent for parent in path.parents if parent in hidden or parent in shared), None)
        if nearest not in hidden:
            needed.add(path)
    return needed


@contextmanager
def confined(boundary: Boundary, method: Method | None = None) -> Iterator[Confinement]:
    """Confines by the method that is named, or else by the strongest that works here. Raises InputError."""
    fault = "this system is not Linux"
    for candidate, has_overlay in _candidates(boundary.folder, method):
        with ExitStack() as stack:
            if candidate == "landlock":
                # It lets no file be made beside a hidden folder, and agents make files in /tmp.
                stack.enter_context(outside_tmp())
            confinement = Confinement(boundary, candidate, has_overlay, stack.enter_context(temporary_folder()))
            fault = _why_unusable(confinement)
            if not fault and candidate == "landlock":
                _require_usable(boundary)
            if not fault:
                yield confinement
                return
    if method in (None, "none"):
        raise InputError(f"--agent-cmd cannot be given a working folder: {fault}")
    raise InputError(f"--confine {method} does not work here ({fault}); leave it out to get the best that does")


def _candidates(folder: Path, wanted: Method | None) -> Iterator[tuple[Method, bool]]:
    """Yields each method that is worth a try, with whether its view is an overlay."""
    for method in METHODS:
        if wanted not in (None, method) or (method != "none" and sys.platform != "linux"):
            continue
        if method == "namespaces" and can_overlay(folder):
            yield method, True
        yield method, False


def _require_usable(boundary: Boundary) -> None:
    """Under Landlock, no file can be made in a folder that lies above a hidden one. Raises InputError."""
    for hidden in _outermost(set(boundary.find_hidden()), boundary.shared):
        for folder in set(boundary.shared).intersection(hidden.parents):
            cause = f"--share {folder} holds {hidden}, which is hidden, so under Landlock no file could be made in it"
            raise InputError(f"{cause}; share a folder within it, or give --confine none")


def _why_unusable(confinement: Confinement) -> str:
    """Returns why a command cannot run in this confinement, or an empty text if it can."""
    try:
        with confinement.workspace() as workspace, tempfile.TemporaryFile() as output:
            workspace.start("exit 0", os.environ, output, output, output).wait()
            report = workspace.report()
            if report.get("exit_code") == 0:
                return ""
            output.seek(0)
            return report.get("fault") or output.read().decode(errors="replace").strip() or "the launcher was killed"
    except OSError as error:
        return str(error)
