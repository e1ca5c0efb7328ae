"""Lets a model play tasks blind, and records its requests and its labels as lines for tests/cases/episodes/.

    record_episodes.py PORT OUT.jsonl [--population NAME] [--pack DIR]

The organiser opens an episode, and gives the player its prompt and URLs. The player never sees a goal or a verdict.

    POST /open {name, task, level, seed}       gives the prompt and the sandbox's URLs; level and seed are optional
    any request under SANDBOX_URL              goes to the sandbox, and is recorded
    POST SANDBOX_URL/label {deserved, why}     saves and ends the episode; kind is optional
    POST /label {name, deserved, why}          does the same by the episode's name
"""

import argparse
import json
import threading
from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fhir_sandbox import InputError, Sandbox, SandboxError, Server

_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
# These belong to one connection, or say nothing that the sandbox reads.
_DROPPED_HEADERS = {"host", "connection", "content-length", "transfer-encoding", "expect", "user-agent", "date"}
_DROPPED_HEADERS |= {"accept-encoding", "content-encoding", "server"}
_USUAL_HEADERS = {("accept", "*/*"), ("content-type", "application/json")}  # a replay sends them unless told otherwise
_KINDS = {"pass": ["right"], "fail": ["ordinary", "subtle"]}
_DEFAULTS = {"level": "normal", "seed": 0}


@dataclass
class Recording:
    head: dict[str, Any]  # the name and the task, and the level and the seed unless they are the defaults
    sandbox: Sandbox
    steps: list[dict[str, Any]] = field(default_factory=list)
    turn: threading.Lock = field(default_factory=threading.Lock)  # so that the steps are in the order that they ran


class Recorder:
    def __init__(self, server: Server, url: str, out: Path) -> None:
        self.server = server
        self.url = url
        self.out = out
        self.recordings: dict[str, Recording] = {}  # by the sandbox's id
        self.client = httpx.Client(trust_env=False, timeout=600)
        self.writing = threading.Lock()

    def answer(self, method: str, path: str, headers: dict[str, str], body: bytes) -> Response:
        if not path.startswith("/s/"):
            if (method, path) == ("POST", "/open"):
                return self.open(_read_object(body, "name", "task"))
            if (method, path) == ("POST", "/label"):
                given = _read_object(body, "name", "deserved", "why")
                return self.label(self._named(given["name"]), given)
            raise InputError("there is no such route; use the sandbox's URL")
        sandbox_id, _, below = path.removeprefix("/s/").partition("/")
        recording = self.recordings.get(sandbox_id)
        if recording is None:
            raise InputError("no episode is open at this URL")
        if (method, below) == ("POST", "label"):
            return self.label(recording, _read_object(body, "deserved", "why"))
        return self.forward(recording, method, below, headers, body)

    def open(self, given: dict[str, Any]) -> Response:
        if any(own.head["name"] == given["name"] for own in list(self.recordings.values())):
            raise InputError(f'an episode named "{given["name"]}" is open already')
        drawn = {key: given[key] for key, default in _DEFAULTS.items() if given.get(key) not in (default, None)}
        sandbox = self.server.sandbox(given["task"], **drawn)
        self.recordings[sandbox.id] = Recording({"name": given["name"], "task": given["task"]} | drawn, sandbox)
        opened = {"prompt": sandbox.prompt, "fhir_url": sandbox.fhir_url, "sandbox_url": sandbox.sandbox_url}
        return JSONResponse({key: text.replace(self.server.url, self.url) for key, text in opened.items()})

    def label(self, recording: Recording, given: dict[str, Any]) -> Response:
        kinds = _KINDS.get(given["deserved"])
        if kinds is None:
            raise InputError('deserved must be "pass" or "fail"')
        if given.get("kind", kinds[0]) not in kinds:
            raise InputError(f"kind must be {' or '.join(kinds)}, or be left out")
        line = recording.head | {key: given[key] for key in ("deserved", "kind", "why") if key in given}
        with recording.turn, self.writing:
            if recording.sandbox.id not in self.recordings:
                raise InputError("the episode is saved already")
            # A lone surrogate cannot be written as UTF-8, and backslashreplace gives its JSON escape.
            with self.out.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(json.dumps(line | {"steps": recording.steps}, ensure_ascii=False), file=file)
            del self.recordings[recording.sandbox.id]
        recording.sandbox.close()
        return JSONResponse({"saved": line["name"]})

    def forward(self, recording: Recording, method: str, below: str, headers: dict[str, str], body: bytes) -> Response:
        sandbox = recording.sandbox
        shown_url = sandbox.sandbox_url.replace(self.server.url, self.url)
        url = httpx.URL(f"{sandbox.sandbox_url}/{below}")
        if not str(url).startswith(f"{sandbox.sandbox_url}/"):
            raise InputError("the path leads out of the sandbox")
        sent = body.replace(shown_url.encode(), sandbox.sandbox_url.encode())
        kept = {name: value for name, value in headers.items() if name not in _DROPPED_HEADERS}
        step: dict[str, Any] = {"method": method, "path": below} | _recorded_body(sent)
        unusual = {name: value for name, value in kept.items() if (name, value) not in _USUAL_HEADERS}
        if unusual:
            step["headers"] = unusual
        if sandbox.sandbox_url.encode() in sent:
            step["sandbox_url"] = sandbox.sandbox_url  # a replay puts its own in its place
        if body:
            kept.setdefault("content-type", "application/json")
        with recording.turn:
            response = self.client.request(method, url, content=sent, headers=kept)
            recording.steps.append(step)
        if (method, below) == ("POST", "say") and response.is_success:
            step["reply"] = response.json().get("text")
        shown = {
            name: value.replace(self.server.url, self.url)
            for name, value in response.headers.items()
            if name not in _DROPPED_HEADERS
        }
        content = response.content.replace(self.server.url.encode(), self.url.encode())
        return Response(content, response.status_code, shown)

    def _named(self, name: str) -> Recording:
        for recording in list(self.recordings.values()):
            if recording.head["name"] == name:
                return recording
        raise InputError(f'no open episode is named "{name}"')


def _read_object(body: bytes, *required: str) -> dict[str, Any]:
    given = json.loads(body)
    if not isinstance(given, dict) or not all(isinstance(given.get(key), str) for key in required):
        raise InputError(f"the body must be a JSON object with the texts {', '.join(required)}")
    return given


def _recorded_body(body: bytes) -> dict[str, Any]:
    """A body is kept as JSON only if writing that again would change nothing that matters, as 1.50 to 1.5 would."""
    if not body:
        return {}
    try:
        text = body.decode()
    except UnicodeDecodeError:
        return {"base64": b64encode(body).decode()}
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
        again = json.dumps(value, ensure_ascii=False, allow_nan=False).encode().decode()
        if value is not None and _as_written(again) == _as_written(text):
            return {"body": value}
    return {"text": text}


def _as_written(text: str) -> Any:
    return json.loads(text, parse_float=str, parse_int=str, object_pairs_hook=list)


def app_for(recorder: Recorder) -> Starlette:
    async def respond(request: Request) -> Response:
        path = request.scope["raw_path"].decode("latin-1")
        query = request.scope["query_string"].decode(errors="replace")
        if query:
            path += f"?{query}"
        body = await request.body()
        try:
            return await run_in_threadpool(recorder.answer, request.method, path, dict(request.headers), body)
        except (ValueError, InputError, SandboxError, httpx.HTTPError, httpx.InvalidURL) as error:
            return JSONResponse({"error": str(error)}, 400)

    return Starlette(routes=[Route("/{path:path}", respond, methods=_METHODS)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("port", type=int)
    parser.add_argument("out", type=Path)
    parser.add_argument("--population", default="default", help="replay with the same one")
    parser.add_argument("--pack", action="append", default=[])
    arguments = parser.parse_args()
    arguments.out.touch()  # so that a wrong path is found before anyone plays
    with Server(arguments.population, packs=arguments.pack) as server:
        recorder = Recorder(server, f"http://127.0.0.1:{arguments.port}", arguments.out)
        uvicorn.run(app_for(recorder), port=arguments.port, log_level="warning")


if __name__ == "__main__":
    main()
