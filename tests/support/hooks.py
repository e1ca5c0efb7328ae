"""A hook of the test's own, on loopback, and a server that may call it."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import NamedTuple

from fhir_sandbox.fhir.subscriptions.addresses import HookUrls
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.population.recipe import Recipe
from tests.support.client import Server
from tests.support.programs import until


class Called(NamedTuple):
    method: str
    path: str  # after the endpoint's
    headers: object
    body: object


class Hook:
    """`respond` takes a Called, and gives a status or a status and headers."""

    def __init__(self, url, respond):
        self.url, self.respond, self.calls = url, respond, []

    def after(self, number):
        """Waits for this many calls, and gives all that there are."""
        until(lambda: len(self.calls) >= number)
        return self.calls

    @property
    def paths(self):
        return [call.path for call in self.calls]


class Hooks:
    def __init__(self, root):
        self.root, self.by_name, self._names = root, {}, count()

    def new(self, respond=lambda call: 200):
        name = f"h{next(self._names)}"
        self.by_name[name] = Hook(f"{self.root}/hooks/{name}", respond)
        return self.by_name[name]


@contextmanager
def listening():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = self.rfile.read(int(self.headers["Content-Length"]))
            name = self.path.removeprefix("/hooks/").partition("?")[0].partition("/")[0]
            hook = hooks.by_name[name]
            call = Called(
                self.command, self.path.removeprefix(f"/hooks/{name}"), self.headers, json.loads(sent or "0") or None
            )
            hook.calls.append(call)
            reply = hook.respond(call)
            status, headers = reply if isinstance(reply, tuple) else (reply, {})
            with suppress(OSError):
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(b"the hook's own words")

        do_PUT = do_POST

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as service:
        hooks = Hooks(f"http://127.0.0.1:{service.server_port}")
        threading.Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield hooks
        finally:
            service.shutdown()


@contextmanager
def calling(*prefixes, db=None, load=(), packs=None):
    """A server with no population."""
    recipe = Recipe("none", tuple(load), **({"packs": packs} if packs else {}))
    with host(recipe, Address(hook_urls=HookUrls.read(prefixes)), db=db) as hosted:
        server = Server(hosted.url, hosted.token, hosted.sandboxes)
        with server.http:
            yield server


def subscription(endpoint, criteria="Observation", payload=False, header=(), **more):
    channel = {"type": "rest-hook", "endpoint": endpoint}
    if payload:
        channel["payload"] = "application/fhir+json"
    if header:
        channel["header"] = list(header)
    about = {"resourceType": "Subscription", "id": "s", "status": "requested", "reason": "New results"}
    return about | {"criteria": criteria, "channel": channel} | more


def result(id, status="final", patient=None):
    subject = {"subject": {"reference": f"Patient/{patient}"}} if patient else {}
    return {"resourceType": "Observation", "id": id, "status": status, "code": {"text": "Potassium"}} | subject


def settled(box):
    """Waits until no call is left to make, and gives the control route's rows."""
    until(lambda: not any(row["waiting"] for row in box.control("GET", "hooks")["subscriptions"]))
    return box.control("GET", "hooks")["subscriptions"]
