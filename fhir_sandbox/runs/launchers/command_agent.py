"""One episode of an `--agent-cmd`: starting the program, watching it, and reading how it ended."""

import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from fhir_sandbox.client.agent import timed_out
from fhir_sandbox.client.control import Opened
from fhir_sandbox.client.deadline import Deadline
from fhir_sandbox.core.limits import ANSWER_NESTING, EPISODE_SECONDS, MEGABYTE
from fhir_sandbox.core.lossless_json import Json, JsonError, dumps, parse
from fhir_sandbox.core.masking import Keys
from fhir_sandbox.core.processes.ending import end_carrying, end_launched
from fhir_sandbox.runs.agents.interface import AgentResult, AgentTurn, AgentUnavailable, Turns, one_turn
from fhir_sandbox.runs.launchers.command_text import why_not_started
from fhir_sandbox.runs.launchers.confinement.workspace import Confinement, Workspace
from fhir_sandbox.tasks.task import Task

MAX_OUTPUT_MB = 32
KEPT_BYTES = 4000
_POLL_SECONDS = 0.02
# Linux takes 128 KiB in one variable, and Windows 32,767 characters.
_VARIABLE_BYTES = 32_000 if sys.platform == "win32" else 128 * 1024 - 32
_DENIED = re.compile("permission denied|read-?only|cross-device", re.IGNORECASE)
_MAY_BE_CONFINEMENT = " (if the file is the agent's own, see --share and --confine)"
_TOO_LONG = "The task is too long for this variable. Read it from standard input, or from the file {path}"


@dataclass
class CommandAgent:
    command: str
    timeout: float | None  # None for the default, which grows with the task
    confinement: Confinement
    environment: Mapping[str, str] = field(repr=False)
    keys: Sequence[str] = field(repr=False)
    _stopping: threading.Event = field(default_factory=threading.Event)

    def stop(self) -> None:
        self._stopping.set()

    def act(self, task: Task, sandbox: Opened, turns: Turns = one_turn) -> AgentResult:
        keys = Keys([*self.keys, sandbox.access_token or "", sandbox.launch or ""])
        try:
            with self.confinement.workspace() as workspace:
                result = turns(lambda turn: self._run(workspace, task, sandbox, keys, turn))
                written = workspace.written_files()
        except OSError as error:
            raise AgentUnavailable(f"the agent could not be run: {error}") from None
        if written.files:
            masked = {keys.mask_words(name): keys.mask_file(content) for name, content in written.files.items()}
            result.kept["files"] = {name: b64encode(content).decode() for name, content in masked.items()}
        result.kept["confinement"] = self.confinement.method
        if written.left_out:
            result.kept["files_left_out"] = written.left_out
        return result

    def _run(
        self, workspace: Workspace, task: Task, sandbox: Opened, keys: Keys, turn: AgentTurn | None
    ) -> AgentResult:
        folder = workspace.own
        if turn:
            sandbox = sandbox._replace(prompt=turn.prompt)
            folder = Path(tempfile.mkdtemp(dir=folder))  # an earlier turn may have left a link under any known name
        prompt_file = folder / "prompt.txt"
        prompt_file.write_bytes(sandbox.prompt.encode())
        os.utime(prompt_file, (0, time.time()))  # so that a read shows in its time of access
        environment = self._environment_for(sandbox, prompt_file)
        if turn:
            environment.update(_variables_of(turn, folder))
        # Files, not pipes: a child that outlives the agent would hold a pipe open.
        with (
            prompt_file.open("rb") as stdin,
            (folder / "stdout").open("a+b") as stdout,
            (folder / "stderr").open("a+b") as stderr,
        ):
            process = workspace.start(self.command, environment, stdin, stdout, stderr)
            try:
                deadline = Deadline(sandbox, self.timeout or task.grown(EPISODE_SECONDS))
                failure = self._watch(process, workspace, (stdout, stderr), deadline)
                report = workspace.report()
            finally:
                end_launched(process)
                if self.confinement.method != "namespaces":  # where nothing outlives that process
                    end_carrying("TASK_PROMPT_FILE", str(prompt_file))
            output = {"stdout": _kept_end(stdout, keys), "stderr": _kept_end(stderr, keys)}
            result = AgentResult(output={name: text for name, text in output.items() if text})
            has_read_prompt = stdin.tell() > 0 or os.fstat(stdin.fileno()).st_atime > 0
            exit_code = report.get("exit_code", process.returncode or -9)

            if failure:
                result.ending = {"failure": failure}
            elif "fault" in report:
                result.ending = {"failure": report["fault"]}
                result.not_started = report["fault"]
            elif exit_code:
                result.ending = {"failure": _describe_exit(exit_code, output["stderr"])}
                result.not_started = why_not_started(self.command, exit_code, output["stderr"])
                if self.confinement.method != "none" and _DENIED.search(output["stderr"]):
                    result.ending["failure"] += _MAY_BE_CONFINEMENT
            else:
                result.ending = _answer_in(_last_line(_tail(stdout, MAX_OUTPUT_MB * MEGABYTE)), task, keys)

        if environment["TASK_PROMPT"] != sandbox.prompt and not has_read_prompt and not result.not_started:
            result.not_started = "the prompt does not fit in TASK_PROMPT; read standard input or TASK_PROMPT_FILE"
        return result

    def _environment_for(self, sandbox: Opened, prompt_file: Path) -> dict[str, str]:
        environment = dict(self.environment)
        # Python would otherwise read and write in the system's encoding, which on Windows is not UTF-8.
        environment.setdefault("PYTHONIOENCODING", "utf-8")
        environment["FHIR_BASE_URL"] = sandbox.fhir_url
        environment["SANDBOX_URL"] = sandbox.sandbox_url
        environment["TASK_PROMPT_FILE"] = str(prompt_file)
        environment["TASK_PROMPT"] = sandbox.prompt
        if len(sandbox.prompt.encode()) > _VARIABLE_BYTES or "\0" in sandbox.prompt:
            environment["TASK_PROMPT"] = _TOO_LONG.format(path=prompt_file)
        if sandbox.access_token:
            environment["FHIR_ACCESS_TOKEN"] = sandbox.access_token
        if sandbox.launch:
            environment["FHIR_LAUNCH"] = sandbox.launch
        return environment

    def _watch(
        self,
        process: subprocess.Popen[bytes],
        workspace: Workspace,
        outputs: tuple[IO[bytes], ...],
        deadline: Deadline,
    ) -> str | None:
        """Returns why the agent must be ended, or None once it has exited by itself."""
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_SECONDS)
            has_ended = process.returncode is not None or workspace.report()
            if sum(os.fstat(file.fileno()).st_size for file in outputs) > MAX_OUTPUT_MB * MEGABYTE:
                return f"the agent printed over {MAX_OUTPUT_MB} MB of output"
            if has_ended:
                return None
            if self._stopping.is_set():
                raise AgentUnavailable("the run was stopped")
            if deadline.has_passed():
                return timed_out(deadline.seconds)


def _variables_of(turn: AgentTurn, folder: Path) -> dict[str, str]:
    """Writes the notifications into a file too, since they may not fit in a variable."""
    notifications = dumps(list(turn.notifications))
    notifications_file = folder / "notifications.json"
    notifications_file.write_bytes(notifications)
    variables = {
        "TASK_TURN": str(turn.number),
        "TASK_NOW": turn.now,
        "TASK_TIME_IS_UP": "true" if turn.time_is_up else "false",
        "TASK_NOTIFICATIONS_FILE": str(notifications_file),
    }
    if len(notifications) <= _VARIABLE_BYTES:
        variables["TASK_NOTIFICATIONS"] = notifications.decode()
    return variables


def _describe_exit(code: int, stderr: str) -> str:
    how = f"exited with code {code}" if code > 0 else f"was killed by signal {-code}"
    complaint = _last_line(stderr)
    if not complaint:
        return f"the agent {how}"
    return f"the agent {how}: {complaint[-300:]}"


def _kept_end(file: IO[bytes], keys: Keys) -> str:
    """Returns the end of an output. It is masked before it is cut, or the cut could leave the end of a key."""
    most_bytes = 4 * (KEPT_BYTES + keys.longest)
    is_cut = os.fstat(file.fileno()).st_size > most_bytes
    text = keys.mask_output(_tail(file, most_bytes))
    if is_cut:
        text = text[keys.longest :]
    return text[-KEPT_BYTES:]


def _tail(file: IO[bytes], size: int) -> str:
    file.seek(max(0, os.fstat(file.fileno()).st_size - size))
    return file.read(size).decode("utf-8-sig", "replace")


def _last_line(text: str) -> str:
    return text.rstrip().rpartition("\n")[2].rpartition("\r")[2].strip()


def _answer_in(line: str, task: Task, keys: Keys) -> dict[str, Json]:
    """Returns the ending that the last line of output gives. The line is read as JSON where it is JSON."""
    if not line:
        return {}
    try:
        return {"answer": parse(line.encode(), ANSWER_NESTING)}
    except JsonError:
        if keys.mask_output(line) != line:
            line = keys.apart_from(task.document).mask_output(line)
        return {"answer": line[:MEGABYTE]}
