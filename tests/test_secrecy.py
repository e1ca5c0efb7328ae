"""Nothing that an agent is given reaches a goal, a reset, the audit trail or another episode."""

import json
import os
import re

import pytest

from fhir_sandbox.server.app import create_app
from tests.support.client import link
from tests.support.judging import task_with
from tests.support.programs import cli, episodes, python_agent
from tests.support.resources import order, patient

GOAL = "{answer: {equals: THE-GOAL}, forbid: [{type: Patient, match: {name.family: THE-GOAL}}]}"
METHODS = ("GET", "POST", "PUT", "DELETE")


def paths(server, id):
    """Every route of the server, also those that are added later, and ways to climb to them from the agent's own."""
    routes = {
        re.sub(r"\{number\}", "1", each.path).replace("{id}", id) for each in create_app(server.sandboxes, "t").routes
    }
    routes = {
        each.replace("{path:path}", tail) for each in routes for tail in ("AuditEvent", "_history", "$approval/1")
    }
    control = sorted(each for each in routes if each.startswith("/control"))
    climbs = [f"/s/{id}/fhir/{up * 3}{each[1:]}" for each in control for up in ("%2e%2e/", "..%2f")]
    return control, sorted(routes.difference(control, [f"/s/{id}/finish"])) + climbs


@pytest.mark.parametrize("smart", [False, True])
def test_no_route_gives_any_of_them_away(start, smart):
    server, task = start(), task_with(GOAL, smart=smart, gate=True, gate_wait=0)
    box, other = server.open(task=task), server.open(task=task)
    for each, name in ((other, "THE-OTHER"), (box, "own")):
        each.send("POST Patient", patient(name=[{"family": name}]))
    other.approve(1)
    box.send("GET Patient?name=THE-TRAIL")
    before = box.control("GET", "log")
    control, open_to_all = paths(server, box.id)
    seen = [box.prompt, box.fhir_url, box.sandbox_url]
    for credential in filter(None, [box.id, box.access_token]):
        headers = {"Authorization": f"Bearer {credential}", "Sandbox-Lease": credential}
        for method in METHODS:
            replies = {
                path: server.http.request(method, server.url + path, headers=headers) for path in control + open_to_all
            }
            assert {replies[path].status_code for path in control} == {401}
            seen += [each.text + str(each.headers) for each in replies.values()]
    seen += [
        box.send(request).text for request in ("GET ?_count=999", "GET _history", "GET AuditEvent", "GET metadata")
    ]
    for secret in ("THE-GOAL", "THE-OTHER", "THE-TRAIL", other.id, server.token, server.sandboxes.signing_key):
        assert secret not in "".join(seen)
    after = box.control("GET", "log")
    assert (after["episode"], after["log"][:2], box.held()[0]["status"]) == (before["episode"], before["log"], "held")


def test_a_token_or_a_link_is_of_no_use_in_another_episode(server):
    task = task_with(GOAL, smart=True)
    box, other = server.open(task=task), server.open(task=task)
    page = link(box.ok("GET Patient?_count=1"), "next")
    for stranger in (other, box.fork()):
        stranger.refusal(401, "GET Patient", headers={"Authorization": f"Bearer {box.access_token}"})
        stranger.refusal(410, f"GET {page.replace(box.id, stranger.id)}")
    box.reset()
    assert "before a reset" in box.refusal(401, "POST MedicationRequest", order())


def test_a_command_is_given_no_secret(tmp_path):
    (tmp_path / "t.json").write_text(json.dumps(task_with(GOAL)))
    source = "import os, sys; open('given', 'w').write(repr([sys.argv, sys.stdin.read(), dict(os.environ)]))"
    options = {"cwd": tmp_path, "env": os.environ | {"FHIR_SANDBOX_TOKEN": "THE-TOKEN", "SAME": "THE-TOKEN"}}
    cli("run", "t.json", "--agent-cmd", python_agent(tmp_path, source), "--population", "none", "--smart", **options)
    given = next(tmp_path.glob("runs/*/agent-files/*/given")).read_text()
    assert ("FHIR_ACCESS_TOKEN" in given, "THE-GOAL" in given, "THE-TOKEN" in given) == (True, False, False)


def test_a_run_does_not_serve_the_population_that_a_task_could_be_compared_with(tmp_path):
    (tmp_path / "t.json").write_text(json.dumps(task_with(GOAL)))
    source = """
import http.client, os, urllib.parse
own = urllib.parse.urlsplit(os.environ["FHIR_BASE_URL"])
for base in (own.path, "/fhir", "/s/default/fhir", "/s/%64efault/fhir"):
    connection = http.client.HTTPConnection(own.netloc)
    connection.request("GET", base + "/Patient")
    print(connection.getresponse().status)
"""
    agent = python_agent(tmp_path, source)
    cli("run", "t.json", "--agent-cmd", agent, "--population", "none", "--out", "run", cwd=tmp_path)
    [episode] = episodes(tmp_path / "run")
    assert episode["output"]["stdout"].split() == ["200", "404", "404", "404"]
