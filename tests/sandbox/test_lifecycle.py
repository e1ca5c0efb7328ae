import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from fhir_sandbox.fhir.store.schema import declarations
from fhir_sandbox.sandbox.lifecycle import MAX_FORK_DEPTH
from tests.support.client import link, refusal_text
from tests.support.judging import assert_verdict, task_with
from tests.support.resources import observation, patient

TASK = task_with("create: [{type: Observation, match: {subject: Patient/p1}}]")


def rows(server):
    """How many rows each table has, once nothing is left to collect."""
    server.sandboxes.tidy()
    with server.sandboxes.database.reading() as transaction:
        execute = transaction._connection.execute
        return {name: execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in declarations("sqlite")[0]}


def test_fifty_concurrent_episodes_see_none_of_each_others_writes(server):
    together = Barrier(50, timeout=120)

    def episode(number):
        box = server.open(task="ehr/replace-potassium/7")
        who = box.ids("Patient?_count=1000")[0]
        before, start = box.ok(f"GET Patient/{who}"), box.send(f"GET Observation?patient={who}&_count=500").content
        together.wait()
        made = box.ok("POST Observation", observation(of=who, valueInteger=number))
        box.ok(f"PUT Patient/{who}", before | {"multipleBirthInteger": number})
        together.wait()
        newest = box.ok(f"GET Observation?_lastUpdated=gt2026-01-15T09:00:00.000Z&patient={who}")
        assert [each["resource"] for each in newest["entry"]] == [made]
        assert box.ok(f"GET Patient/{who}")["multipleBirthInteger"] == number
        assert box.ok(f"GET Patient/{who}/_history")["total"] == 2
        assert [each["action"] for each in box.diff()] == ["create", "update"]
        box.reset()
        assert box.send(f"GET Observation?patient={who}&_count=500").content == start
        return box.id

    with ThreadPoolExecutor(50) as pool:
        assert len(set(pool.map(episode, range(50)))) == 50


def test_the_same_requests_give_the_same_bytes_after_a_reset_and_in_another_sandbox(server):
    def play(box):
        who = box.ids("Patient?_count=1000")[0]
        replies = [box.send("POST Observation", observation(of=who)), box.send(f"DELETE Patient/{who}")]
        replies += [box.send(f"GET {url}") for url in ("Observation?_sort=-_lastUpdated", "_history")]
        replies.append(box.send(f"GET {link(replies[2].json(), 'next')}"))
        assert all(reply.is_success for reply in replies)
        return [(reply.text.replace(box.id, "ID"), reply.headers.get("last-modified")) for reply in replies]

    box = server.open(task="ehr/latest-lab/1")
    first = play(box)
    box.reset()
    assert box.diff() == box.log() == []
    assert play(box) == first == play(server.open(task="ehr/latest-lab/1"))


def test_diff(server):
    box = server.open(task=TASK)
    box.put(observation("new"), observation("undone"), patient("p1", active=True))
    box.ok("DELETE Patient/p2")
    box.ok("DELETE Observation/undone")
    changes = {each["resource"]: each for each in box.diff()}
    assert {key: (each["action"], bool(each["before"]), bool(each["after"])) for key, each in changes.items()} == {
        "Observation/new": ("create", False, True),
        "Patient/p1": ("update", True, True),
        "Patient/p2": ("delete", True, False),
    }
    assert changes["Patient/p1"]["before"]["name"] == [{"family": "Okafor"}]


def test_a_fork_inherits_everything_and_then_goes_its_own_way(server):
    parent = server.open(task=TASK)
    parent.ok("PUT Observation/first", observation("first"))
    child = parent.fork()
    parent.ok("PUT Observation/later", observation("later"))
    assert child.prompt == parent.prompt
    assert [each["url"] for each in child.log()] == ["Observation/first"]
    assert_verdict(child.grade(), True)
    child.ok("DELETE Observation/first")
    assert (parent.ids("Observation"), child.ids("Observation")) == (["first", "later"], [])
    parent.delete()
    server.sandboxes.tidy()
    child.reset()
    assert child.ids("Observation") == ["first"]
    assert [each["resource"] for each in child.diff()] == ["Observation/first"]


def test_forks_go_deeper_than_the_stack_is_allowed_to(server):
    depth = MAX_FORK_DEPTH + 10
    box = server.open(task=TASK | {"instruction": f"Count up to {depth - 1} in one observation."})
    for number in range(depth):
        box.ok("PUT Observation/o", observation("o", valueInteger=number))
        box, parent = box.fork(), box
        parent.delete()
    server.sandboxes.tidy()
    assert len(box.log()) == depth
    assert box.ok("GET Observation/o/_history")["total"] == depth
    assert [each["resource"]["valueInteger"] for each in box.ok("GET Observation")["entry"]] == [depth - 1]
    assert_verdict(box.grade(), True)


def test_reset_loads_another_task_at_the_same_url(server):
    box = server.open(task=TASK)
    box.finish(answer=1)
    again = box.reset(task="ehr/referral/2")
    assert again["fhir_url"] == box.fhir_url
    assert again["prompt"].startswith("Refer ")
    box.refusal(404, "GET Patient/p1")
    box.ok("POST Patient", patient())


def test_what_no_sandbox_holds_is_collected(start):
    server = start()
    server.open(task=TASK).delete()
    before = rows(server)
    box = server.open(task=TASK)
    for _ in range(3):
        box.put(*(observation(f"o{number}") for number in range(30)))
        box.ids("Observation")
        box.fork().delete()
        box.reset()
    box.delete()
    assert rows(server) == before


def test_an_idle_sandbox_expires_but_not_the_default(start):
    server = start(idle_hours=0)
    box = server.sandboxes.open().id
    time.sleep(0.01)
    server.sandboxes.tidy()
    assert "expired" in refusal_text(server.control("GET", f"/{box}/diff"), 404)
    server.default.ok("GET Patient")


def test_the_number_of_sandboxes_is_limited(start):
    server = start(sandboxes=2)
    first, _ = server.open(), server.open()
    assert "--max-sandboxes" in refusal_text(server.control("POST", body={"from": first.id}), 429)
    first.delete()
    server.open()


def test_the_budget_of_requests_is_inherited_by_a_fork_and_renewed_by_a_reset(server):
    box = server.open(task=TASK, settings={"max_requests": 2})
    box.ok("GET Patient/p1")
    fork = box.fork()
    for each in (box, fork):
        each.ok("GET Patient/p1")
        assert "budget of 2" in each.refusal(429, "POST Observation", observation())
        assert each.diff() == []
    box.reset()
    box.ok("GET Patient/p1")


def test_a_tasks_clock_is_frozen_and_orders_writes(server):
    box = server.open(task=TASK | {"now": "2030-05-01T10:00:00+02:00"})
    assert box.prompt.endswith("2030-05-01T08:00:00Z.")
    times = [box.ok("POST Observation", observation())["meta"]["lastUpdated"] for _ in range(2)]
    assert times == ["2030-05-01T08:00:00.001Z", "2030-05-01T08:00:00.002Z"]
