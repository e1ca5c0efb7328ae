"""Installs the project on the oldest Python that it supports and on the newest to be had, and runs it on each.

A Python comes from the PATH, from pyenv, or from conda-forge if micromamba is installed.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OLDEST = int(PROJECT["requires-python"].removeprefix(">=3."))
FETCH_SECONDS = 60

# The pattern also matches the modules of packs. PYTHONWARNINGS cannot hold a pattern before Python 3.15.
STRICT_WARNINGS = """
import warnings
for category in (DeprecationWarning, PendingDeprecationWarning, FutureWarning, EncodingWarning):
    warnings.filterwarnings("error", category=category, module="fhir_sandbox")
"""


class UnavailableError(Exception):
    """A Python, or a build of the dependencies for it, is not to be had."""


def version_of(python: Path) -> str:
    """Gives a version such as 3.11.7, or "" if the program does not run, as pyenv's shims may not."""
    script = "import platform; print(platform.python_version())"
    return subprocess.run([python, "-c", script], capture_output=True, encoding="utf-8").stdout.strip()


def minor_of(python: Path) -> int:
    return int(version_of(python).split(".")[1])


def installed_pythons() -> dict[int, Path]:
    """The Pythons of this machine, by their minor version."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    folders = [*map(Path, os.get_exec_path()), *pyenv.glob("versions/*/bin")]
    programs = [path for folder in folders for path in folder.glob("python3.*")]
    found = {sys.version_info.minor: Path(sys.executable)}
    for program in programs:
        if re.fullmatch(r"python3\.\d+", program.name) and version_of(program):
            found.setdefault(minor_of(program), program)
    return found


def fetch(requirement: str, work: Path) -> Path:
    """Installs a Python from conda-forge. Raises UnavailableError."""
    if not shutil.which("micromamba"):
        raise UnavailableError("micromamba is not installed")
    prefix = Path(tempfile.mkdtemp(dir=work), "python")
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix), "--override-channels"]
    try:
        subprocess.run([*command, "--channel", "conda-forge", requirement], check=True, timeout=FETCH_SECONDS)
    except subprocess.SubprocessError:
        raise UnavailableError(f"conda-forge did not give {requirement}") from None
    return prefix / "bin" / "python"


def newer_pythons(installed: dict[int, Path], work: Path) -> Iterator[Path]:
    """Yields the Pythons after the oldest, with the newest first. Each is fetched only when it is asked for."""
    pythons = dict(installed)
    try:
        latest = fetch("python", work)
        pythons.setdefault(minor_of(latest), latest)
    except UnavailableError as error:
        print(f"Only this machine's Pythons are tried: {error}", flush=True)
    for minor in range(max(pythons), OLDEST, -1):
        with suppress(UnavailableError):
            yield pythons.get(minor) or fetch(f"python=3.{minor}", work)


def install(python: Path, work: Path) -> Path:
    """Gives the programs' folder of a new environment. Raises UnavailableError if a dependency has no wheel."""
    environment = Path(tempfile.mkdtemp(dir=work))
    subprocess.run([python, "-m", "venv", environment], check=True)
    pip: list[str | Path] = [environment / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check"]
    wheels = ["--only-binary", ":all:", "--no-compile", "--constraint", str(ROOT / "constraints.txt")]
    done = subprocess.run([*pip, *wheels, *PROJECT["dependencies"]], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise UnavailableError(done.stderr.strip().rpartition("\n")[2])
    subprocess.run([*pip, "--no-deps", "--no-compile", ROOT], check=True)
    return environment / "bin"


def run_agents(programs: Path, work: Path) -> None:
    """Exits unless every episode passes, with no warning from the project's code."""
    folder = Path(tempfile.mkdtemp(dir=work))
    (folder / "sitecustomize.py").write_text(STRICT_WARNINGS, encoding="utf-8")
    shutil.copy(ROOT / "examples" / "rule_agent.py", folder)
    settings = {
        "PYTHONPATH": str(folder),
        "PYTHONWARNDEFAULTENCODING": "1",
        "FHIR_SANDBOX_CACHE": str(folder / "cache"),
    }
    agent = f'"{programs / "python"}" rule_agent.py'
    commands = [
        ["run", "ehr", "--agent", "reference", "--limit", "37", "--fail-under", "1", "--out", "reference"],
        ["run", "ehr/replace-potassium", "--agent-cmd", agent, "--limit", "2", "--fail-under", "1", "--out", "command"],
        ["grade", "reference", "--fail-under", "1"],
        ["report", "command"],
    ]
    for arguments in commands:
        done = subprocess.run(
            [programs / "fhir-sandbox", *arguments],
            cwd=folder,
            env=os.environ | settings,
            capture_output=True,
            encoding="utf-8",
        )
        # A warning that is raised in a background thread leaves the exit code alone.
        if done.returncode or "Traceback" in done.stderr:
            version = version_of(programs / "python")
            sys.exit(f"{done.stdout}{done.stderr}\nOn Python {version}, fhir-sandbox {' '.join(arguments)} failed")


def try_python(python: Path, work: Path) -> str:
    """Gives the version on which the project ran. Raises UnavailableError."""
    version = version_of(python)
    print(f"Trying Python {version}", flush=True)
    run_agents(install(python, work), work)
    return version


def main(work: Path) -> None:
    installed = installed_pythons()
    try:
        used = [try_python(installed.get(OLDEST) or fetch(f"python=3.{OLDEST}", work), work)]
    except UnavailableError as error:
        sys.exit(f"The oldest supported Python, 3.{OLDEST}, could not be tried: {error}")
    for python in newer_pythons(installed, work):
        try:
            used.append(try_python(python, work))
            break
        except UnavailableError as error:
            print(f"It is passed over, as the dependencies cannot be installed on it: {error}", flush=True)
    else:
        print("No newer Python was to be had")
    print(f"The smoke test passed on Python {' and '.join(used)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="fhir-sandbox-smoke-") as temporary:
        main(Path(temporary))
