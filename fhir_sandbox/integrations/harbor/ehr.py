"""The `ehr` service. It records an episode, and never has the goal."""

import os
from contextlib import closing
from pathlib import Path

from fhir_sandbox.client.control import Control
from fhir_sandbox.core.episode_json import episode_to_json
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.integrations.harbor.payload import read_payload, read_settings
from fhir_sandbox.sandbox.lifecycle import DEFAULT
from fhir_sandbox.tasks.population.recipe import Recipe

SESSION = "session.json"  # there once the task is loaded


def serve(payload: Path, state: Path) -> None:
    """Serves the task in the sandbox `default`. The control token is new at each start, and goes only to `state`."""
    from fhir_sandbox.server.exchange import json_response
    from fhir_sandbox.server.hosting import Address, host

    task, packs = read_payload(payload)
    address = Address(os.environ["FHIR_SANDBOX_HOST"], int(os.environ["FHIR_SANDBOX_PORT"]))
    with host(Recipe(packs=packs), address) as running:
        with closing(Control(running.url, running.token)) as control:
            opened = control.open(task.document, read_settings(payload) or None, instead_of=DEFAULT)
        if opened.access_token:  # Harbor has no way to hand it over
            token_reply = {"access_token": opened.access_token}
            running.app.router.add_route("/access-token", lambda _: json_response(token_reply), ["GET"])
        state.mkdir(mode=0o700, parents=True, exist_ok=True)
        _write(state / SESSION, {"url": running.url, "token": running.token, "given": task.digest})
        running.stopped.wait()
        raise SandboxError("the server stopped by itself")


def collect(state: Path, out: Path) -> None:
    """Ends the episode, and saves it with what it began from."""
    session = loads((state / SESSION).read_bytes())
    with closing(Control(session["url"], session["token"])) as control:
        episode, _ = control.end(DEFAULT, {})
        population = control.about()["population"]
    _write(out, {"given": session["given"], "population": population, "episode": episode_to_json(episode)})


def _write(path: Path, content: Json) -> None:
    """Writes JSON to a file by a rename, so that no one finds it half written."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(dumps(content))
    partial.replace(path)
