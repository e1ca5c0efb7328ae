"""A pack's tools."""

import pytest

from fhir_sandbox import InputError, Server, tool
from fhir_sandbox.client.tools.toolbox import Toolbox
from tests.support.client import refusal_text
from tests.support.clinic import lab_task
from tests.support.judging import task_with
from tests.support.recheck import recheck_task

SOURCE = """
from typing import Annotated

from fhir_sandbox import tool

@tool
def deactivate(job, id: Annotated[str, "Whose."], why: str = ""):
    "Make a patient inactive."
    if id == "p2":
        raise ValueError("not that one")
    return job.update(job.send(f"GET Patient/{id}") | {"active": False})["active"] if why != "crash" else 1 / 0

@tool
def nap(job):
    "Wait for three hours."
    before = job.now
    job.wait("3 h")
    return [before.isoformat(), job.now.isoformat()]
"""
OWN_WAIT = """
from fhir_sandbox import tool

@tool
def wait(job, queue: str):
    "How long a queue is."
    return f"{queue}: 20 minutes"
"""


@pytest.fixture
def opened(start, tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools" / "mine.py").write_text(SOURCE)
    server, goal = start(packs=[tmp_path]), "update: [{resource: Patient/p1, match: {active: false}}]"
    return lambda **settings: server.open(task=task_with(goal, **settings) | {"tools": ["mine"]})


def test_a_tool_is_declared_and_acts_as_the_agent(opened):
    box = opened()
    declared, _ = box.server.http.get(f"{box.sandbox_url}/task").json()["tools"]
    assert (declared["parameters"]["required"], declared["parameters"]["properties"]["id"]["description"]) == (["id"], "Whose.")  # fmt: skip
    assert box.tool("deactivate", id="p1").json() is False
    assert ([each["method"] for each in box.log()], box.grade()["passed"]) == (["GET", "PUT"], True)


def test_a_bad_call_is_told_why_and_is_the_agents_own(opened):
    box = opened()
    assert 'did you mean "deactivate"' in refusal_text(box.tool("deactivat"), 404)
    assert "needs the argument id" in refusal_text(box.tool("deactivate"), 422)
    assert "not that one" in refusal_text(box.tool("deactivate", id="p2"), 422)
    assert (box.tool("deactivate", id="p9").status_code, box.grade()["passed"]) == (404, False)


def test_a_tool_that_crashes_is_an_error(opened):
    box = opened()
    assert "tools/mine.py:11: ZeroDivisionError" in refusal_text(box.tool("deactivate", id="p1", why="crash"), 500)
    assert box.grade()["passed"] is None


def test_the_gate_and_scopes_hold_for_a_tool(opened):
    gated, scoped = opened(gate=True, gate_wait=0), opened(smart_scope="system/*.rs")
    assert [each.tool("deactivate", id="p1").status_code for each in (gated, scoped)] == [202, 403]
    assert (gated.diff(), scoped.diff(), len(gated.held())) == ([], [], 1)


def test_a_tool_needs_a_description_and_arguments_of_text():
    def count(job, number: int):
        """Counts."""

    for function, cause in ((count, "must be a str"), (lambda job: None, "needs a docstring")):
        with pytest.raises(TypeError, match=cause):
            tool(function)


def test_a_tool_has_the_present_local_time_and_can_wait(start, tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools" / "mine.py").write_text(SOURCE)
    box = start(packs=[tmp_path]).open(task=recheck_task(tools=["mine"]))
    box.ok("WAIT 1 h")
    assert box.tool("nap").json() == ["2026-03-08T01:30:00-06:00", "2026-03-08T05:30:00-05:00"]


def test_a_packs_own_wait_works_unless_time_passes_in_the_task(tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools" / "mine.py").write_text(OWN_WAIT)
    with Server("none", packs=[tmp_path], listen=False) as server:
        box = server.sandbox(task_with("read: [Patient/p1]") | {"tools": ["mine"]})
        assert Toolbox(box.client(), box.sandbox_url).call("wait", {"queue": "x-ray"}).text == '"x-ray: 20 minutes"'
        with pytest.raises(InputError, match="has the built-in tool wait; give the pack's own another name"):
            server.sandbox(recheck_task(tools=["mine"]))


@pytest.mark.parametrize("zone", ["America/Chicago", "Asia/Tokyo"])
def test_a_diagnosis_is_replaced_after_a_wait_in_any_zone(server, zone):
    box = server.open(task=lab_task(until="4 h", timezone=zone))
    box.tool("record_diagnosis", name="Gout")
    box.ok("WAIT 1 h")
    box.tool("record_diagnosis", name="Anemia")
    assert [change["after"]["code"]["text"] for change in box.diff()] == ["Anemia"]
