"""What was acknowledged stays, and nothing is half done: under a kill, a full disk, or a restart of PostgreSQL."""

import os
import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from threading import Event, Timer

import httpx
import psutil
import pytest

from fhir_sandbox.client.control import Control
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.agents.reference import Noop
from fhir_sandbox.runs.episodes import Episodes
from fhir_sandbox.runs.launchers.deployed import UrlLauncher
from fhir_sandbox.tasks.task import read_task
from tests.support.admissions import admission, assert_whole
from tests.support.client import refusal_text
from tests.support.disks import small_disk
from tests.support.judging import task_with
from tests.support.postgres import cluster
from tests.support.programs import cli, serving, stand_in
from tests.support.resources import observation

ROUNDS = int(os.environ.get("KILL_ROUNDS", 4))


def wait_for_more(acknowledged, writers):
    before = len(acknowledged)
    while len(acknowledged) == before and not all(each.done() for each in writers):
        time.sleep(0.01)


@pytest.mark.whole
def test_a_kill_under_load_loses_no_acknowledged_write(db):
    acknowledged, ids, chance = [], count(), random.Random(0)

    def write(box):
        with suppress(httpx.TransportError):
            while True:
                box.ok(*admission(id := f"p{next(ids)}"))
                acknowledged.append(id)

    for round in range(ROUNDS + 1):
        options = ("--population", "none", "--db", db, "--workers", 1 + round % 2)
        with serving(*options) as server, ThreadPoolExecutor(4) as pool:
            assert_whole(server.default, acknowledged)
            writers = [pool.submit(write, server.default) for _ in range(4 * (round < ROUNDS))]
            wait_for_more(acknowledged, writers)
            time.sleep(chance.uniform(0, 0.2))
            for each in (first := psutil.Process(server.process.pid), *first.children()):
                each.kill()
            assert [each.result() for each in writers] == [None] * len(writers)
    assert len(acknowledged) >= ROUNDS


def test_a_kill_loses_no_evidence_of_a_read(db):
    with serving("--population", "none", "--db", db) as server:
        box = server.open(task=task_with("read: [Patient/p1]"))
        box.ok("GET Patient/p1")
        server.process.kill()
    with serving("--db", db) as box.server:
        assert box.grade()["passed"] is True


def fill_and_free(db, free):
    options, acknowledged = ("--population", "none", "--db", db), []
    with serving(*options, stderr=subprocess.DEVNULL) as server:
        box, reader = server.default, server.open(task=task_with("read: [Patient/p1]"))
        while (response := box.send(*admission(id := f"p{len(acknowledged)}"))).is_success:
            acknowledged.append(id)
        assert "no room" in refusal_text(response, 507)
        assert sorted(box.ids("Patient")) == sorted(acknowledged) != []
        for _ in range(100):  # more than the last pages have room for
            reader.ok("GET Patient/p1")
        free()
        assert (reader.grade()["passed"], len(reader.log())) == (True, 100)
        box.ok(*admission("later"))
        server.process.kill()
    with serving(*options) as server:
        assert assert_whole(server.default, acknowledged) == {*acknowledged, "later"}


@pytest.mark.sqlite
def test_a_full_disk_refuses_writes_and_loses_none():
    with small_disk(2) as (folder, free):
        fill_and_free(folder / "state.db", free)


@pytest.mark.postgres
def test_a_full_disk_under_postgres_refuses_writes_and_loses_none():
    with small_disk(9) as (folder, free), cluster() as own:
        own.give(folder)
        own.run(f"CREATE TABLESPACE small LOCATION '{folder}'")
        fill_and_free(own.new_database("TABLESPACE small"), free)


@pytest.mark.postgres
def test_a_restart_of_postgres_under_load_loses_no_acknowledged_write(start):
    acknowledged, refused, ids, chance, enough = [], [], count(), random.Random(0), Event()

    def write():
        while not enough.is_set():
            response = box.send(*admission(id := f"p{next(ids)}"))
            if response.is_success:
                acknowledged.append(id)
            elif "nothing was written" in refusal_text(response, 503):
                refused.append(id)
                time.sleep(0.02)

    with cluster() as own, ThreadPoolExecutor(4) as pool:
        box = start(db=own.new_database()).default
        writers = [pool.submit(write) for _ in range(4)]
        try:
            for round in range(ROUNDS):
                wait_for_more(acknowledged, writers)
                time.sleep(chance.uniform(0, 0.2))
                own.stop() if round % 2 else own.kill()
                own.start()
            wait_for_more(acknowledged, writers)
        finally:
            enough.set()
        assert [each.result() for each in writers] == [None] * 4
        assert refused
        assert assert_whole(box, acknowledged).isdisjoint(refused)


@pytest.mark.postgres
def test_an_agent_is_not_blamed_for_an_outage(start):
    task, wanted = task_with("create: [{type: Observation, match: {subject: Patient/p1}}]"), observation()
    with cluster(fsync="off") as own:
        server = start(db=own.new_database())
        gives_up, retries, harms, unfinished, idle = (server.open(task=task) for _ in range(5))
        harms.ok("DELETE Patient/p1")
        own.stop()
        for box in (gives_up, retries, harms):
            text = box.refusal(503, "POST Observation", wanted)
            assert "out of reach" in text
            assert str(own.port) not in text
        assert unfinished.finish().status_code == 503
        own.start()
        retries.ok("POST Observation", wanted)
        boxes = (gives_up, retries, harms, unfinished, idle)
        assert [each.grade()["passed"] for each in boxes] == [None, True, False, None, False]
        assert [each["kind"] for each in gives_up.log()] == ["outage"]
        gives_up.reset()
        assert gives_up.grade()["passed"] is False


@pytest.mark.postgres
def test_a_run_waits_for_a_restart_and_plays_again_what_it_spoiled(start):
    """The agent does not retry. PostgreSQL is stopped in the middle of the first episode, and before the second."""
    task = read_task(task_with("create: [{type: Observation, match: {subject: Patient/p1}}]"), Packs())
    restarts = []

    def restart():
        own.stop()
        restarts.append(Timer(1, own.start))
        restarts[-1].start()

    def agent(given, _):
        if not restarts:
            restart()
        response = httpx.post(f"{given['fhir_url']}/Observation", json=observation())
        return (200, {}) if response.is_success else (500, {})

    with cluster(fsync="off") as own, stand_in(agent) as url:
        server = start(db=own.new_database())
        with closing(Control(server.url, server.token)) as control, UrlLauncher(url).launch() as launched:
            episodes = Episodes(control, launched.agent, {}, 60)
            first = episodes.play(task, 1)
            restarts[0].join()
            restart()
            second = episodes.play(task, 2)
            restarts[1].join()
    assert [(played.record["passed"], played.halts) for played in (first, second)] == [(True, None)] * 2


@pytest.mark.postgres
def test_health_follows_the_database_and_a_run_stops_if_that_stays_away(start, monkeypatch):
    monkeypatch.setattr("fhir_sandbox.client.control._DATABASE_SECONDS", 0)
    with cluster(fsync="off") as own:
        server = start(db=own.new_database())
        own.stop()
        assert "out of reach" in refusal_text(server.http.get(f"{server.url}/health"), 503)
        with closing(Control(server.url, server.token)) as control:
            played = Episodes(control, Noop(), {}, 60).play(read_task(task_with("read: [Patient/p1]"), Packs()), 1)
        assert (played.record["passed"], played.halts) == (None, "the database's outage")
        own.start()
        assert server.http.get(f"{server.url}/health").status_code == 200


@pytest.mark.postgres
def test_an_outage_belongs_to_the_episode_that_met_it_whichever_server_grades(start):
    task = task_with("create: [{type: Observation, match: {subject: Patient/p1}}]")
    with cluster(fsync="off") as own:
        one, other = (start(db=url) for url in [own.new_database()] * 2)
        met, reset, finished = (one.open(task=task) for _ in range(3))
        finished.finish()
        own.stop()
        for box in (met, reset, finished):
            box.refusal(503, "GET Patient")
            box.server = other
        assert other.control("POST", f"/{met.id}/end").status_code == 503
        own.start()
        reset.reset()
        assert met.control("POST", "end")["verdict"]["passed"] is None
        assert [each.grade()["passed"] for each in (reset, finished)] == [False, False]


@pytest.mark.parametrize("given", ["postgresql:/ehr:SECRET@host/x", "host=db password=SECRET", ":memory:", "."])
def test_a_mistyped_db_is_refused_and_makes_no_file(given, tmp_path):
    told = cli("serve", "--population", "none", "--db", given, code=2, cwd=tmp_path).stderr
    assert ("--db" in told, "SECRET" in told, list(tmp_path.iterdir())) == (True, False, [])
