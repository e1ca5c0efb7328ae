"""The process between the runner and an agent's command. It confines itself, and then starts the command."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from fhir_sandbox.runs.launchers.confinement.plan import Plan, Report


def main(plan_file: str) -> None:
    plan: Plan = json.loads(Path(plan_file).read_bytes())
    with Path(plan["report"]).open("w", encoding="ascii") as report:
        try:
            _confine(plan)
            command = subprocess.Popen(plan["command"], shell=True, cwd=plan["folder"], start_new_session=True)
        except OSError as error:
            _write(report, {"fault": str(error)})
            return
        _write(report, {"exit_code": _wait_for(command)})
    _wait_for_orphans()


def _confine(plan: Plan) -> None:
    if sys.platform != "linux":
        return
    from fhir_sandbox.runs.launchers.confinement import landlock, linux, namespaces

    if plan["method"] == "namespaces":
        namespaces.enter(plan)
    elif plan["method"] == "landlock":
        landlock.restrict(plan)
    # A daemon of the agent then stays among this process's descendants, where the runner finds it.
    linux.prctl(linux.SET_CHILD_SUBREAPER, 1)


def _write(file: TextIO, report: Report) -> None:
    file.write(json.dumps(report) + "\n")


def _wait_for(command: subprocess.Popen[bytes]) -> int:
    """Returns the command's exit code, which is negative for a signal."""
    if sys.platform == "win32":
        return command.wait()
    while True:
        pid, status = os.wait()
        if pid == command.pid:
            break
    command.returncode = os.waitstatus_to_exitcode(status)
    with suppress(OSError):
        os.killpg(command.pid, signal.SIGKILL)
    return command.returncode


def _wait_for_orphans() -> None:
    if sys.platform == "linux":
        with suppress(ChildProcessError):
            while True:
                os.wait()
