"""What the text of an `--agent-cmd` tells: the code that it runs, and whether a failure was a failure to start."""

import hashlib
import re
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from fhir_sandbox.core.processes.folders import walk
from fhir_sandbox.runs.launchers.confinement.workspace import Boundary

SCRIPTS = (".py", ".sh", ".js", ".mjs", ".ts", ".rb", ".jar", ".ps1", ".bat", ".cmd")
_CANNOT_START = re.compile(
    r"^\S*\b(ba|da|z)?sh: .*(not found|No such file|cannot open|Can't open|Permission denied|Syntax error)"
    r"|^\S*env: .*No such file"
    r"|^\S*python[\w.]*: (can't open file|No module named|Error while finding module)"
    r"|^Error: Cannot find module (?=(?s:.*)requireStack: \[\])",
    re.MULTILINE | re.IGNORECASE,
)
# cmd.exe has these built in, so no file has their names.
_WINDOWS_BUILT_INS = {"call", "cd", "chdir", "echo", "exit", "for", "if", "pushd", "set", "start", "type"}
_WINDOWS_NOT_FOUND = 9009


def script_digests(command: str) -> dict[str, str]:
    """Returns the digest of each existing script that the command names, by the word that names it."""
    reader = shlex.shlex(command, posix=sys.platform != "win32", punctuation_chars=True)
    reader.whitespace_split = True
    words = command.split()
    with suppress(ValueError):
        words = [word.strip('"') for word in reader]
    digests = {}
    for word in words:
        is_script = word.endswith(SCRIPTS) or (word == words[0] and word.startswith("./"))
        digest = file_digest(Path(word)) if is_script else None
        if digest:
            digests[word] = digest
    return digests


def digest_of_code(command: str, boundary: Boundary) -> str:
    """Returns one digest of the command's scripts, and of all the code in its folder, which they may import."""
    digests = script_digests(command)
    # An agent may write in a folder that is shared.
    skipped = {*boundary.find_hidden(), *boundary.shared} - {boundary.folder}
    for entry in walk(boundary.folder, skipped):
        if entry.name.endswith(SCRIPTS) and entry.is_file():
            digests[Path(entry).relative_to(boundary.folder).as_posix()] = file_digest(Path(entry)) or ""
    return hashlib.sha256(repr(sorted(digests.items())).encode()).hexdigest()[:8]


def file_digest(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except (OSError, ValueError):
        return None


def why_not_started(command: str, exit_code: int, stderr: str, platform: str = sys.platform) -> str | None:
    """Returns why a failed command seems never to have reached the agent's own code, or None if it did reach it."""
    if platform == "win32":
        # cmd.exe exits with 1 as any program may, and complains in the user's language.
        program = re.match(r'[\s@(]*(?:"([^"]*)"|([^\s&|<>]*))', command)
        name = (program[1] or program[2]) if program else ""
        is_known = name.lower() in _WINDOWS_BUILT_INS or "%" in name or shutil.which(name) or Path(name).is_file()
        if exit_code == _WINDOWS_NOT_FOUND or not is_known:
            return f"{name}: not found"
    complaint = _CANNOT_START.search(stderr)
    if complaint is None or "Traceback (most recent call last)" in stderr:
        return None
    return stderr[complaint.start() :].partition("\n")[0].strip()
