"""The command line, as a real process."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.client import Server

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "fhir_sandbox"]


def cli(*arguments, code=0, **options):
    done = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=1200, **options)
    assert done.returncode == code, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


@contextmanager
def serving(*arguments, **options):
    command = [*COMMAND, "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            banner = "".join(process.stdout.readline() for _ in range(4))
            server = Server(re.search(r"(http://\S+)/fhir", banner)[1], re.search(r"token: (\S+)", banner)[1])
            server.process = process
            yield server
        finally:
            process.terminate()


def episodes(folder):
    return [json.loads(line) for line in (folder / "episodes.jsonl").read_text().splitlines()]


def summary(folder):
    return json.loads((folder / "summary.json").read_text())


def python_agent(folder, source):
    """The --agent-cmd that runs this source."""
    (folder / "agent.py").write_text(source)
    return f'"{sys.executable}" "{folder / "agent.py"}"'
