"""The command line, as a real process."""

import json
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.client import Server

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "fhir_sandbox"]
UNCONFINED = ("--confine", "none", "--share", ".")  # for an agent that leaves notes for the test, or for its next try


def cli(*arguments, code=0, **options):
    done = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=1200, **options)
    assert done.returncode == code, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


@contextmanager
def serving(*arguments, token=None, **options):
    """`token` is the one that it is given, if any."""
    command = [*COMMAND, "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            banner = "".join(process.stdout.readline() for _ in range(4))
            server = Server(re.search(r"(http://\S+)/fhir", banner)[1], token or re.search(r"token: (\S+)", banner)[1])
            server.process = process
            yield server
        finally:
            process.terminate()


@contextmanager
def stand_in(respond):
    """An HTTP server of the test's own. `respond` takes the JSON body and the headers, and gives a status and a body."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, body, *headers = respond(json.loads(sent or "null"), self.headers)
            if isinstance(body, Iterator):
                self.trickle(status, body)
                return
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
            with suppress(OSError):
                self.send_response(status)
                for name, value in {
                    "Content-Type": "application/json",
                    "Content-Length": len(body),
                    **dict(*headers),
                }.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

        def trickle(self, status, pieces):
            with suppress(OSError), closing(pieces):
                self.send_response(status)
                self.end_headers()
                for piece in pieces:
                    self.wfile.write(piece)

        do_GET = do_POST

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def until(is_so, process=None):
    """Waits for something to be true, while the process runs, and gives it."""
    deadline = time.monotonic() + 200
    while not (found := is_so()):
        assert time.monotonic() < deadline
        assert process is None or process.poll() is None
        time.sleep(0.05)
    return found


def episodes(folder):
    return [json.loads(line) for line in (folder / "episodes.jsonl").read_text().splitlines()]


def summary(folder):
    return json.loads((folder / "summary.json").read_text())


def python_agent(folder, source):
    """The --agent-cmd that runs this source."""
    (folder / "agent.py").write_text(source)
    return f'"{sys.executable}" "{folder / "agent.py"}"'
