"""Lets a model play tasks blind, and records its requests and its labels as lines for tests/cases/episodes/.

    record_episodes.py PORT OUT.jsonl

The player uses only the routes below, so it never sees a goal or a verdict.

    POST /open {name, task}       gives the prompt and the sandbox's URLs
    any request under /s/         goes to the sandbox, and is recorded
    POST /label {name, ...}       ends the episode; it needs deserved, kind and why
"""

import json
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import httpx

from fhir_sandbox import Sandbox, SandboxError, Server

_KEPT_HEADERS = ("if-match", "if-none-exist", "prefer")
_KINDS = {"pass": ["right"], "fail": ["ordinary", "subtle"]}


@dataclass
class Recording:
    task: str
    sandbox: Sandbox
    steps: list[dict[str, Any]] = field(default_factory=list)


class Recorder:
    def __init__(self, server: Server, url: str, out: Path) -> None:
        self.server = server
        self.url = url
        self.out = out
        self.recordings: dict[str, Recording] = {}
        self.client = httpx.Client(trust_env=False, timeout=120)
        self.writing = threading.Lock()

    def open(self, given: dict[str, Any]) -> dict[str, Any]:
        sandbox = self.server.sandbox(given["task"])
        self.recordings[given["name"]] = Recording(given["task"], sandbox)
        return {"prompt": sandbox.prompt, "fhir_url": sandbox.fhir_url, "sandbox_url": sandbox.sandbox_url}

    def label(self, given: dict[str, Any]) -> dict[str, Any]:
        if given["kind"] not in _KINDS[given["deserved"]]:
            raise ValueError(f"deserved and kind must be one of {_KINDS}")
        recording = self.recordings[given["name"]]
        line = {"name": given["name"], "task": recording.task}
        line |= {key: given[key] for key in ("deserved", "kind", "why")}
        with self.writing, self.out.open("a", encoding="utf-8") as file:
            print(json.dumps(line | {"steps": recording.steps}, ensure_ascii=False), file=file)
        self.recordings.pop(given["name"]).sandbox.close()
        return {"saved": given["name"]}

    def forward(self, method: str, path: str, headers: dict[str, str], body: bytes) -> httpx.Response:
        sandbox_id, _, below = path.removeprefix("/s/").partition("/")
        steps = {own.sandbox.id: own.steps for own in list(self.recordings.values())}[sandbox_id]
        step: dict[str, Any] = {"method": method, "path": below}
        if body:
            step["body"] = json.loads(body)
        kept = {name: value for name, value in headers.items() if name in _KEPT_HEADERS}
        if kept:
            step["headers"] = kept
        is_patch = isinstance(step.get("body"), list)
        media_type = "application/json-patch+json" if is_patch else "application/json"
        response = self.client.request(
            method, self.server.url + path, content=body, headers=kept | {"content-type": media_type}
        )
        if below == "say" and response.is_success:
            step["reply"] = response.json()["text"]
        steps.append(step)
        return response


def handler_for(recorder: Recorder) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def respond(self) -> None:
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            try:
                status, content = self.answer(body)
            except (KeyError, ValueError, SandboxError) as error:
                status, content = 400, json.dumps({"error": repr(error)}).encode()
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(content.replace(recorder.server.url.encode(), recorder.url.encode()))

        def answer(self, body: bytes) -> tuple[int, bytes]:
            if self.path.startswith("/s/"):
                headers = {name.lower(): value for name, value in self.headers.items()}
                response = recorder.forward(self.command, self.path, headers, body)
                return response.status_code, response.content
            route = {"/open": recorder.open, "/label": recorder.label}[self.path]
            return 200, json.dumps(route(json.loads(body))).encode()

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

    return Handler


def main() -> None:
    port, out = sys.argv[1:]
    with Server() as server:
        recorder = Recorder(server, f"http://127.0.0.1:{port}", Path(out))
        ThreadingHTTPServer(("127.0.0.1", int(port)), handler_for(recorder)).serve_forever()


if __name__ == "__main__":
    main()
