import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from decimal import Decimal

import httpx
import numpy
import pytest
from fhir.resources.R4B.patient import Patient

from fhir_sandbox import InputError, SandboxError, Server, as_model, connect, find_tasks
from tests.support import recheck
from tests.support.judging import task_with
from tests.support.programs import ROOT
from tests.support.resources import observation, order, resource

ORDER = task_with("create: [{type: MedicationRequest, match: {subject: Patient/p1}}]")
PHONE = ROOT / "examples" / "tasks" / "update_phone.yaml"


@pytest.fixture(scope="module", params=["listening", "no socket", "remote"])
def own(request, _own_environment):
    with Server("none", listen=request.param != "no socket") as started:
        yield connect(started.url, started.token) if request.param == "remote" else started


def test_a_right_agent_passes_and_a_wrong_one_fails(own):
    with own.sandbox(ORDER) as box, box.client() as client:
        assert box.prompt.startswith("Act.")
        assert not box.grade()
        created = client.post("MedicationRequest", json=order()).json()
        assert (box.grade().passed, box.grade().score) == (True, 1)
        [change] = box.diff()
        assert (change.action, change.before, change.after) == ("create", None, created)
        with box.fork() as fork:
            fork.client().post("MedicationRequest", json=order(of="p2"))
            assert "does not account" in repr(fork.grade())
            assert ([each.kind for each in fork.grade().harms], len(fork.log()), len(fork.audit())) == (
                ["wrong-patient"],
                2,
                2,
            )
        box.reset()
        assert box.diff() == box.log() == []
    with pytest.raises(SandboxError, match="there is no sandbox"):
        box.grade()


def test_an_answer_of_none_differs_from_no_answer(own):
    with own.sandbox(task_with("answer: {equals: null}")) as box:
        assert [box.grade().passed, box.grade(None).passed, box.grade(1).passed] == [False, True, False]
        with pytest.raises(InputError, match="nan is not a number"):
            box.grade([numpy.float64("nan")])
        assert "1.5" in str(box.grade(numpy.float32(1.5)))
        box.finish(None)
        assert box.grade()
        with pytest.raises(SandboxError, match="finished already"):
            box.finish(outcome="refused")


def test_the_record_before_and_after_as_dicts_or_models(own):
    many = [observation(f"o{n}", "valueQuantity: {value: 1.50}") for n in range(25)]
    with own.sandbox(task_with("answer: {equals: 1}", [*many, Patient(id="p3", birthDate="1970-01-02")])) as box:
        box.client().delete("Observation/o1")
        assert [len(each.search("Observation?patient=p1")) for each in (box.before, box.after)] == [25, 24]
        assert (box.after.read("Observation/o1"), str(box.before.read("Observation/o1")["valueQuantity"]["value"])) == (
            None,
            "1.50",
        )
        assert box.after.search("Observation?_count=1", models=True)[0].valueQuantity.value == Decimal("1.5")
        assert box.after.read("Patient/p3", models=True).birthDate.year == 1970
        assert box.after.search("Condition?code:in=http://hospital.example.org/ValueSet/conditions") == []
        assert len(box.log()) == 1  # looking is not the agent's reading
        with pytest.raises(InputError, match='did you mean "patient"'):
            box.after.search("Observation?patinet=p1")


def test_the_gate_and_smart(own):
    with own.sandbox(ORDER, gate=True, gate_wait=0, smart=True) as box, box.client() as client:
        box.reset()  # the client takes up the new token
        assert [client.post("MedicationRequest", json=order()).status_code for _ in range(2)] == [202, 202]
        assert (box.approve(1).status, box.reject(2, "twice").reason) == ("approved", "twice")
        assert [each.status for each in box.held()] == ["approved", "rejected"]


def test_each_way_to_name_a_task(own):
    fresh = find_tasks("ehr/referral", limit=2, seed=7)
    assert list(map(str, fresh)) == ["ehr/referral/1", "ehr/referral/2"]
    with own.sandbox() as box:
        prompts = [box.reset(task) or box.prompt for task in ("ehr/referral/1", fresh[0], PHONE, str(PHONE))]
    assert (len(set(prompts)), "Okafor" in prompts[2]) == (3, True)
    for task, message in [
        ("ehr/referal/1", "did you mean"),
        ("none.yaml", "no such file"),
        ({"id": "a"}, "instruction"),
    ]:
        with pytest.raises(InputError, match=message):
            own.sandbox(task)
    with pytest.raises(InputError, match='did you mean "gate"'):
        own.sandbox(gated=True)


def test_threads_and_coroutines(own):
    async def act(box):
        async with box.async_client() as client:
            await asyncio.gather(client.get("Patient"), client.post("MedicationRequest", json=order()))

    def episode(_):
        with own.sandbox(ORDER) as box:
            asyncio.run(act(box))
            return box.grade().passed

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(episode, range(8))) == [True] * 8


def test_no_socket_is_needed(monkeypatch):
    monkeypatch.delattr(socket, "socket")
    with Server("none", listen=False, settings={"gate_policy": "approve-all"}) as server, server.sandbox(ORDER) as box:
        client = box.client()
        assert (
            client.get(client.get("Patient?_count=1").json()["link"][1]["url"]).json()["entry"][0]["resource"]["id"]
            == "p2"
        )
        client.post("MedicationRequest", json=order())
        assert (box.grade().passed, len(box.held())) == (True, 1)
        assert client.get(f"{server.url}/control/sandboxes").status_code == 401
    with pytest.raises(SandboxError, match="closed"):
        box.grade()


def test_a_listening_server_takes_any_client_and_a_wrong_token_is_refused():
    with Server("none") as server, server.attach() as box:
        httpx.post(f"{server.url}/fhir/Patient", json=resource("Patient"), trust_env=False)
        assert len(box.diff()) == 1
        with pytest.raises(SandboxError, match="401"):
            connect(server.url, "wrong")


def test_every_generated_resource_has_a_model_and_an_r4_only_type_says_so(server):
    with connect(server.url, server.token) as remote, remote.sandbox() as box:
        [first] = box.before.search("Patient?_count=1")
        chart = box.client().get(f"Patient/{first['id']}/$everything").json()["entry"]
    assert [as_model(each["resource"]).id for each in chart] == [each["resource"]["id"] for each in chart]
    with pytest.raises(SandboxError, match="take it as a dict"):
        as_model(resource("MedicinalProduct", "m"))


def test_wait_stops_for_a_notification_advance_leaves_it_and_wake_takes_it(own):
    with own.sandbox(recheck.recheck_task()) as box:
        assert box.wait(timedelta(minutes=15))["now"] == "2026-03-08T00:45:00-06:00"
        box.reset()
        box.client().post("ServiceRequest", json=recheck.ORDER)
        with box.fork() as waiting, box.fork() as woken:
            for moved in (waiting.wait("6 h"), woken.wake()):
                assert (moved["now"][:19], moved["notifications"][0]["text"]) == (recheck.RESULT_TIME, recheck.NEWS)
            assert woken.wake() == {"now": "2026-03-08T09:30:00-05:00", "notifications": [], "ended": True}
        advanced = box.advance(datetime.fromisoformat("2026-03-08T06:00"))  # with no zone, so it is local
        assert (advanced["now"], len(advanced["notifications"])) == ("2026-03-08T06:00:00-05:00", 1)
        assert box.wait("1 h") == advanced


def test_write_as_leaves_its_author_in_the_diff_and_is_not_held_against_the_agent(own):
    with own.sandbox(ORDER) as box:
        placed = box.client().post("MedicationRequest", json=order()).json()
        assert box.write_as("Dr. Rao", "POST MedicationRequest", order(of="p2"), notify="See p2.")["id"]
        assert box.grade()
        box.write_as("pharmacy", f"PUT MedicationRequest/{placed['id']}", placed | {"status": "on-hold"})
        assert sorted(change.authors for change in box.diff()) == [["Dr. Rao"], ["agent", "pharmacy"]]
        assert [notification["text"] for notification in box.wait("1 h")["notifications"]] == ["See p2."]


def test_a_wrong_time_or_write_says_why(own):
    with own.sandbox(ORDER) as box:
        causes = {5: "not a duration", "soon": "not a duration", timedelta(-1): "negative", "2020-01-01": "in the past"}
        for how_long, cause in causes.items():
            for move in (box.wait, box.advance):
                with pytest.raises(InputError, match=cause):
                    move(how_long)
        with pytest.raises(InputError, match="name someone else"):
            box.write_as("agent", "DELETE Patient/p2")
        with pytest.raises(InputError, match='no element "sex"'):
            box.write_as("Dr. Rao", "POST Patient", {"resourceType": "Patient", "sex": "f"})
        with pytest.raises(SandboxError, match="404: Patient/p9 does not exist"):
            box.write_as("Dr. Rao", "GET Patient/p9")
        box.finish()
        for act in (box.wake, lambda: box.wait("1 h"), lambda: box.write_as("Dr. Rao", "DELETE Patient/p2")):
            with pytest.raises(SandboxError, match="the episode has finished"):
                act()
