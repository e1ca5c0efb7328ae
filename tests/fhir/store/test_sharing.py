"""Several processes on one database: any of them answers for any sandbox."""

import random
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx
import psutil
import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.fhir.store.transaction import SPARE_SETUPS
from tests.support.admissions import admission, assert_whole, at_once
from tests.support.client import Box, link
from tests.support.judging import task_with
from tests.support.programs import cli, episodes, serving
from tests.support.resources import observation, patient

TASK = task_with("{read: [Patient/p1], create: [{type: Observation, match: {subject: Patient/p1}}]}")


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    """Two, which set up one new database at the same time."""
    db = postgres.new_database() if postgres else tmp_path_factory.mktemp("shared") / "state.db"
    with ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        yield list(pool.map(lambda _: stack.enter_context(serving("--population", "none", "--db", db)), range(2)))


def through_each(servers, **body):
    box = servers[0].open(**body)
    urls = [f"{each.url}/s/{box.id}" for each in servers]
    opened = [{"id": box.id, "prompt": None, "fhir_url": f"{url}/fhir", "sandbox_url": url} for url in urls]
    return [Box(server, each) for server, each in zip(servers, opened, strict=True)]


@pytest.fixture(params=["one server", "two servers"])
def boxes(request, server):
    """One sandbox, twice."""
    return [server.empty()] * 2 if request.param == "one server" else through_each(request.getfixturevalue("servers"))


def test_of_many_at_once_one_wins(boxes):
    def update(n):
        return boxes[n % 2].send("PUT Patient/p1", patient("p1", name=[{"family": f"n{n}"}]), {"If-Match": 'W/"1"'})

    def create(n):
        return boxes[n % 2].send("POST Observation", observation(), {"If-None-Exist": "patient=p1"})

    boxes[0].put(patient("p1"))
    assert at_once(update) == {200: 1, 412: 49}
    assert at_once(create) == {201: 1, 200: 49}


def test_a_reset_during_writes_leaves_only_whole_later_ones(boxes):
    def act(n):
        box = boxes[n % 2]
        return box.server.control("POST", f"/{box.id}/reset") if n % 9 == 5 else box.send(*admission(f"p{n}"))

    assert at_once(act) == {200: 50}
    assert_whole(boxes[0], [])
    boxes[1].reset()
    assert boxes[0].diff() == boxes[0].log() == []


def test_what_was_read_through_one_is_graded_by_the_other_at_once(servers):
    one, other = through_each(servers, task=TASK)
    other.ok("POST Observation", observation())
    assert one.grade()["passed"] is False
    other.ok("GET Patient/p1")
    assert one.grade()["undecided"]  # the read counts, though it came after the write
    assert [each["method"] for each in one.fork().log()] == ["POST", "GET"]


def test_links_exports_tokens_and_held_writes_serve_on_both(servers):
    one, other = through_each(servers)
    one.put(patient("a"), patient("b"))

    def elsewhere(url):
        return "GET " + url.replace(one.server.url, other.server.url)

    assert other.ok(elsewhere(link(one.ok("GET Patient?_count=1"), "next")))["entry"][0]["resource"]["id"] == "b"
    assert other.ok(elsewhere(one.send("GET $export").headers["content-location"]))["output"][0]["count"] == 2

    one, other = through_each(servers, task=TASK, settings={"smart": True, "gate": True})
    one.access_token = servers[1].control("GET", f"/{one.id}").json()["access_token"]
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(one.send, "POST Observation", observation())
        while not (other.held() or waiting.done()):
            time.sleep(0.01)
        other.approve(1)
        assert waiting.result().status_code == 201


def test_a_budget_and_faults_count_the_requests_of_both(servers, server):
    boxes = through_each(servers, task=TASK, settings={"max_requests": 20})
    requests = [("GET Patient/p1",), ("GET Patient/p1",), ("PUT Patient/p1", patient("p1"))]
    assert at_once(lambda n: boxes[n % 2].send(*requests[n % 3])) == {200: 20, 429: 30}
    assert boxes[1].fork().send("GET Patient/p1").status_code == 429

    faulty = {"task": TASK, "settings": {"faults": "503=0.5"}}
    boxes, alone = through_each(servers, **faulty), server.open(**faulty)
    met = [boxes[n % 2].send("GET Patient/p1").status_code for n in range(20)]
    assert met == [alone.send("GET Patient/p1").status_code for _ in range(20)]
    assert set(met) == {200, 503}


@pytest.mark.whole
def test_setups_are_built_shared_and_collected_side_by_side(servers):
    """More tasks than are kept, so that some are opened as they are being retired."""

    def episode(number):
        chance = random.Random(number)
        first, second = (TASK | {"id": f"t{chance.randrange(4 if number % 2 else 10**6)}"} for _ in range(2))
        one, other = chance.sample(through_each(servers, task=first), 2)
        fork = other.fork()
        one.reset(task=second)
        assert one.ids("Patient") == fork.ids("Patient") != []
        other.delete()
        fork.delete()

    before = servers[0].control("GET").json()["total"]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(episode, range(SPARE_SETUPS + 40)))
    assert servers[1].control("GET").json()["total"] == before


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [each for each in children if each.status() != "zombie" and "spawn_main" in " ".join(each.cmdline())]


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == "zombie"
    return True


def until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.whole
def test_a_worker_answers_is_replaced_and_ends_with_the_server(postgres):
    options = ("--db", postgres.new_database()) if postgres else ()
    with serving("--population", "none", "--workers", 2, *options, stderr=subprocess.PIPE) as server:
        box, [killed] = server.open(task=TASK), workers_of(server)
        killed.kill()
        until(lambda: has_ended(killed) and workers_of(server))
        [worker] = workers_of(server)
        server.process.send_signal(signal.SIGSTOP)
        try:  # only the other can answer now
            assert (
                httpx.get(f"{server.url}/s/{box.id}/task", trust_env=False, timeout=60).json()["prompt"] == box.prompt
            )
        finally:
            server.process.kill()
        until(lambda: has_ended(worker))
        assert "a worker ended with -9" in server.process.stderr.read()


@pytest.mark.whole
def test_a_run_on_workers_grades_as_one_process_does(db, tmp_path):
    def verdicts(name, *options):
        cli(
            "run",
            "ehr",
            "--limit",
            12,
            "--agent",
            "always-act",
            "--faults",
            "conflict=0.3",
            "--out",
            tmp_path / name,
            *options,
        )
        return {each["task"]: (each["checks"], each["changes"]) for each in episodes(tmp_path / name)}

    assert verdicts("several", "--workers", 2, "--db", db) == verdicts("one")


def test_a_database_from_a_newer_release_is_refused_and_untouched(start, db, postgres):
    def run(sql):
        if postgres:
            postgres.run(f"SET search_path = fhir_sandbox; {sql}", db)
            return
        with closing(sqlite3.connect(db, isolation_level=None)) as connection:
            connection.execute(sql)

    def contents():
        return postgres.dump(db) if postgres else Path(db).read_bytes()

    with serving("--population", "none", "--db", db) as server:
        server.default.put(patient("p1"))
    run("UPDATE fact SET value = '99' WHERE name = 'format'")
    before = contents()
    with pytest.raises(InputError, match=r"has format 99.*upgrade fhir-sandbox"):
        start(db=db)
    assert contents() == before
