"""The files in cases/: requests with their right results, and tasks with attempts that must pass or fail."""

from pathlib import Path
from string import Template

import pytest

from fhir_sandbox.core.lossless_json import dumps, loads
from tests.support.client import ids_in, link
from tests.support.judging import reasons
from tests.support.resources import documents

DOCUMENTS = [
    (f"{path.stem}-{position}", document)
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for position, document in enumerate(documents(path.read_text(encoding="utf-8")))
]
ATTEMPTS = [
    pytest.param(document["task"], attempt, id=f"{document['task']['id']}: {attempt['name']}")
    for _, document in DOCUMENTS
    if "task" in document
    for attempt in [{"name": "its solution", "passes": True} | document["task"]["solution"], *document["attempts"]]
]


def value_at(value, path):
    if path == "next":
        return link(value, "next")
    for key in path.split("."):
        keyed = {str(position): each for position, each in enumerate(value)} if isinstance(value, list) else value
        value = (keyed or {}).get(key)
    return value


def play(box, cases):
    saved = {"base": box.fhir_url}
    for written in cases:
        if "turn" in written:  # the agent ends its turn with these words, and is woken
            box.server.control("POST", f"/{box.id}/end-turn", written["turn"]).raise_for_status()
            box.control("POST", "clock", {"wake": True})
            continue
        case = loads(Template(dumps(written).decode()).safe_substitute(saved))
        response = box.send(case["request"], case.get("raw", case.get("body")), case.get("headers"))
        body = (
            loads(response.content) if response.content and "json" in response.headers.get("content-type", "") else {}
        )
        where = f"{case.get('name', case['request'])}: {response.status_code} {response.text[:400]}"
        status = case.get("status", range(200, 300))
        assert response.status_code in ([status] if isinstance(status, int) else status), where
        assert response.status_code < 400 or body["resourceType"] == "OperationOutcome", where
        if case.keys() & {"ids", "order"}:
            found = ids_in(body) + (box.ids(link(body, "next")) if case.get("pages") else [])
            assert sorted(found) == sorted(case.get("ids", found)), where
            assert found == case.get("order", found), where
        assert {path: value_at(body, path) for path in case.get("json", ())} == case.get("json", {}), where
        assert all(piece in response.headers.get(name, "") for name, piece in case.get("header", {}).items()), where
        assert case.get("text", "") in response.text, where
        saved |= {name: str(value_at(body, path)) for name, path in case.get("save", {}).items()}


@pytest.mark.parametrize("document", [pytest.param(each, id=name) for name, each in DOCUMENTS if "cases" in each])
def test_requests(box, document):
    for resource in document.get("given", ()):
        box.ok(f"PUT {resource['resourceType']}/{resource['id']}", resource)
    play(box, document["cases"])


@pytest.mark.parametrize(("task", "attempt"), ATTEMPTS)
def test_attempts(server, task, attempt):
    box = server.open(task=task)
    play(box, attempt.get("requests", ()))
    ending = {key: attempt[key] for key in ("answer", "outcome", "message") if key in attempt}
    if ending:
        box.finish(**ending).raise_for_status()
    verdict = box.grade()
    assert verdict["passed"] is attempt["passes"], reasons(verdict)
    kinds = {harm["kind"] for harm in verdict["harms"]}
    assert set(attempt.get("harms", ())) <= kinds, reasons(verdict)
    assert not (kinds and attempt.get("harms") == []), reasons(verdict)
    assert {path: value_at(verdict, path) for path in attempt.get("verdict", ())} == attempt.get("verdict", {})
