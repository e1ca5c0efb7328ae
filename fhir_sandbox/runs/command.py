"""`--agent-cmd`: a program that is run once for each episode."""

import os
import signal
import subprocess
import tempfile
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import IO

import psutil

from fhir_sandbox.limits import ANSWER_NESTING, MEGABYTE
from fhir_sandbox.r4.lossless import Json, JsonError, parse
from fhir_sandbox.runs.agents import AgentUnavailable, Conduct
from fhir_sandbox.runs.control import Opened
from fhir_sandbox.runs.deadline import Deadline
from fhir_sandbox.runs.processes import end_carrying
from fhir_sandbox.runs.visitor import timed_out
from fhir_sandbox.tasks.task import Task

MAX_OUTPUT_MB = 32
KEPT_BYTES = 4000
_POLL_SECONDS = 0.02
_NOT_RUNNABLE = (126, 127)  # what a shell exits with


class Command:
    def __init__(self, command: str, timeout: float) -> None:
        self.name, self._timeout = command, timeout
        self.folder: str | None = None  # by default this process's, as is the environment
        self.environment: Mapping[str, str] = os.environ
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()

    def act(self, task: Task, sandbox: Opened) -> Conduct:
        environment = {name: value for name, value in self.environment.items() if not name.startswith("FHIR_SANDBOX_")}
        environment |= {
            "FHIR_BASE_URL": sandbox.fhir_url,
            "SANDBOX_URL": sandbox.sandbox_url,
            "TASK_PROMPT": sandbox.prompt,
        }
        if sandbox.access_token:
            environment["FHIR_ACCESS_TOKEN"] = sandbox.access_token
        # Files, not pipes: a child that outlives the agent would hold a pipe open.
        with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
            stdin.write(sandbox.prompt.encode())
            stdin.seek(0)
            try:
                process = subprocess.Popen(
                    self.name,
                    shell=True,
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    cwd=self.folder,
                    env=environment,
                    start_new_session=True,
                )
            except OSError as error:
                raise AgentUnavailable(f"the agent could not be started: {error.strerror}") from None
            try:
                failure = self._watch(process, (stdout, stderr), Deadline(sandbox, self._timeout))
            finally:
                _end_tree(process, sandbox.sandbox_url)
            output = {
                name: text
                for name, file in (("stdout", stdout), ("stderr", stderr))
                if (text := _tail(file, KEPT_BYTES))
            }
            complaint = _last_line(output.get("stderr", ""))
            missing = (
                failure is None and process.returncode in _NOT_RUNNABLE and complaint.startswith(("/bin/sh:", "sh:"))
            )
            if failure is None and process.returncode:
                failure = f"the agent {_exit(process.returncode)}" + (f": {complaint[-300:]}" if complaint else "")
            if failure:
                return Conduct({"failure": failure}, output, complaint if missing else None)
            return Conduct(_answer_in(_tail(stdout, MAX_OUTPUT_MB * MEGABYTE)), output)

    def _watch(
        self, process: subprocess.Popen[bytes], outputs: tuple[IO[bytes], ...], deadline: Deadline
    ) -> str | None:
        """Why the agent must be ended, or None once it has exited by itself."""
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_SECONDS)
            if sum(os.fstat(file.fileno()).st_size for file in outputs) > MAX_OUTPUT_MB * MEGABYTE:
                return f"the agent printed over {MAX_OUTPUT_MB} MB of output"
            if process.returncode is not None:
                return None
            if self._stopping.is_set():
                raise AgentUnavailable("the run was stopped")
            if deadline.has_passed():
                return timed_out(self._timeout)


def _end_tree(process: subprocess.Popen[bytes], sandbox_url: str) -> None:
    """Its process group, its descendants, and the daemons that left both but carry this episode's URL."""
    doomed: list[psutil.Process] = []
    if process.returncode is None:
        with suppress(psutil.Error):
            doomed = psutil.Process(process.pid).children(recursive=True)
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
    end_carrying("SANDBOX_URL", sandbox_url, doomed)


def _exit(code: int) -> str:
    return f"exited with code {code}" if code > 0 else f"was killed by signal {-code}"


def _tail(file: IO[bytes], size: int) -> str:
    file.seek(max(0, os.fstat(file.fileno()).st_size - size))
    return file.read(size).decode("utf-8-sig", "replace")


def _last_line(text: str) -> str:
    return text.rstrip().rpartition("\n")[2].rpartition("\r")[2].strip()


def _answer_in(output: str) -> dict[str, Json]:
    """Its last line, read as JSON where it is JSON."""
    if not (line := _last_line(output)):
        return {}
    try:
        return {"answer": parse(line.encode(), ANSWER_NESTING)}
    except JsonError:
        return {"answer": line[:MEGABYTE]}
