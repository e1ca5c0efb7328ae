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

from fhir_sandbox.confinement import janitor, launcher
from fhir_sandbox.confinement.children import PACKAGE, python_command
from fhir_sandbox.confinement.plan import METHODS, Method, Plan, Report
from fhir_sandbox.confinement.scratch import outside_tmp, temporary_folder
from fhir_sandbox.confinement.views import View, can_overlay, copied_view, linked_view, overlay_view
from fhir_sandbox.confinement.written_files import WrittenFiles, collect
from fhir_sandbox.errors import InputError


@dataclass(frozen=True)
class Boundary:
    """What a command may reach."""

    folder: Path  # that the run was started in
    find_hidden: Callable[[], Iterable[Path]]  # asked for each episode, since other runs come and go
    shared: tuple[Path, ...] = ()  # the same for every episode, and really changed by each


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
        self._report.touch()
        self.own = place / "own"  # all of this place that the command can reach
        (self.own / "tmp").mkdir(parents=True)
        (place / "spare").mkdir()

        boundary = confinement.boundary
        self._hidden = _outermost({confinement.scratch, *boundary.find_hidden()}, boundary.shared)
        if any(boundary.folder.is_relative_to(path) for path in boundary.shared):
            self._view = View(boundary.folder)
        elif confinement.has_overlay:
            self._view = overlay_view(boundary.folder, self._hidden, place)
        else:
            self._view = copied_view(boundary.folder, self._hidden, boundary.shared, self.own / "view")

    def start(
        self, command: str, environment: Mapping[str, str], stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        """Starts the launcher. Raises OSError."""
        plan: Plan = {
            "command": command,
            "method": self._confinement.method,
            "folder": str(self._view.folder),
            "overlay": self._view.overlay,
            "hidden": sorted(map(str, self._hidden)),
            "read_only": [str(PACKAGE)],  # the runner imports some of its graders late
            "shared": [str(path) for path in (self.own, *self._confinement.boundary.shared)],
            "spare": str(self._place / "spare"),
            "report": str(self._report),
        }
        plan_file = self._place / "plan"
        plan_file.write_text(json.dumps(plan), encoding="ascii")

        variables = {name: value for name, value in environment.items() if name != "OLDPWD"}
        variables[janitor.MARK] = self._confinement.scratch.name
        variables["PWD"] = str(self._view.folder)
        for name in ("TMPDIR", "TEMP", "TMP"):
            variables[name] = str(self.own / "tmp")
        if self._confinement.method == "landlock" and variables.get("HOME"):
            variables["HOME"] = str(self._usable_home(Path(variables["HOME"]).resolve()))
        return subprocess.Popen(
            python_command(launcher.__name__, plan_file),
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=self._place,
            env=variables,
            start_new_session=True,
        )

    def _usable_home(self, home: Path) -> Path:
        """Landlock lets no file be made above a hidden path, so such a home gives way to a folder of links."""
        if home != home.parent and any(home in path.parents for path in self._hidden):
            return linked_view(home, self._hidden, self.own / "home")
        return home

    def report(self) -> Report:
        """It is empty until the command has ended."""
        try:
            report: Report = json.loads(self._report.read_bytes())
        except (OSError, ValueError):
            return {}
        return report

    def written_files(self) -> WrittenFiles:
        return collect(self._view, self._confinement.boundary.shared)


def _outermost(hidden: set[Path], shared: tuple[Path, ...]) -> set[Path]:
    """Those that are not shared by name, and not already within a hidden folder."""
    hidden = hidden.difference(shared)
    needed = set()
    for path in hidden:
        nearest = next((parent for parent in path.parents if parent in hidden or parent in shared), None)
        if nearest not in hidden:
            needed.add(path)
    return needed


@contextmanager
def confined(boundary: Boundary, method: Method | None = None) -> Iterator[Confinement]:
    """By the method that is named, or else by the strongest that works here. Raises InputError."""
    fault = "this system is not Linux"
    for candidate, has_overlay in _candidates(boundary.folder, method):
        with ExitStack() as stack:
            if candidate == "landlock":
                # It lets no file be made beside a hidden folder, and agents make files in /tmp.
                stack.enter_context(outside_tmp())
            confinement = Confinement(boundary, candidate, has_overlay, stack.enter_context(temporary_folder()))
            fault = _try(confinement)
            if not fault:
                yield confinement
                return
    if method in (None, "none"):
        raise InputError(f"--agent-cmd cannot be given a working folder: {fault}")
    raise InputError(f"--confine {method} does not work here ({fault}); leave it out to get the best that does")


def _candidates(folder: Path, wanted: Method | None) -> Iterator[tuple[Method, bool]]:
    """Each method that is worth a try, with whether its view is an overlay."""
    for method in METHODS:
        if wanted not in (None, method) or (method != "none" and sys.platform != "linux"):
            continue
        if method == "namespaces" and can_overlay(folder):
            yield method, True
        yield method, False


def _try(confinement: Confinement) -> str:
    """Why a command cannot run so, or nothing if it can."""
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
