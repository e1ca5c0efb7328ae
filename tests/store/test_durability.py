"""What was acknowledged stays, and nothing is half done: under a kill, a full disk, or other writers."""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx
import psutil
import pytest

from fhir_sandbox import Server
from tests.support.client import bundle, entry, refusal_text
from tests.support.programs import COMMAND, serving
from tests.support.resources import observation, patient

ROUNDS = int(os.environ.get("KILL_ROUNDS", 5))


def admission(id):
    """A patient and three results, which must be there together or not at all."""
    results = [entry(f"PUT Observation/{id}-{n}", observation(f"{id}-{n}", of=id)) for n in range(3)]
    return "POST", bundle("transaction", entry(f"PUT Patient/{id}", patient(id)), *results)


def assert_whole(box, acknowledged):
    patients = set(box.ids("Patient?_count=10000&_elements=id"))
    assert patients >= set(acknowledged)
    assert set(box.ids("Observation?code=2823-3&_count=10000&_elements=id")) == {
        f"{id}-{n}" for id in patients for n in range(3)
    }
    assert sum(each.get("interaction") == "transaction" and each["status"] == 200 for each in box.log()) == len(
        patients
    )
    return patients


@pytest.mark.whole
def test_a_kill_under_load_loses_no_acknowledged_write(tmp_path):
    options, acknowledged, ids, chance = (
        ("--population", "none", "--db", tmp_path / "state.db"),
        [],
        count(),
        random.Random(0),
    )

    def write(box):
        with suppress(httpx.TransportError):
            while True:
                box.ok(*admission(id := f"p{next(ids)}"))
                acknowledged.append(id)

    for last in [False] * ROUNDS + [True]:
        with serving(*options) as server, ThreadPoolExecutor(4) as pool:
            assert_whole(server.default, acknowledged)
            writers, before = [] if last else [pool.submit(write, server.default) for _ in range(4)], len(acknowledged)
            while len(acknowledged) == before and not all(each.done() for each in writers):
                time.sleep(0.01)
            time.sleep(chance.uniform(0, 0.2))
            server.process.kill()
            assert [each.result() for each in writers] == [None] * len(writers)
    assert len(acknowledged) >= ROUNDS


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit the files of a running process")
def test_a_full_disk_refuses_writes_and_loses_none(tmp_path):
    options, acknowledged = ("--population", "none", "--db", tmp_path / "state.db"), []
    with serving(*options, stderr=subprocess.DEVNULL) as server:
        box, limit = server.default, psutil.Process(server.process.pid).rlimit
        limit(psutil.RLIMIT_FSIZE, (2**20, psutil.RLIM_INFINITY))
        while (response := box.send(*admission(id := f"p{len(acknowledged)}"))).is_success:
            acknowledged.append(id)
        assert "no room" in refusal_text(response, 507)
        assert sorted(box.ids("Patient")) == sorted(acknowledged) != []
        limit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
        box.ok(*admission("later"))
        server.process.kill()
    with serving(*options) as server:
        assert assert_whole(server.default, acknowledged) == {*acknowledged, "later"}


def at_once(send, times=50):
    with ThreadPoolExecutor(times) as pool:
        return Counter(each.status_code for each in pool.map(send, range(times)))


def test_of_many_at_once_one_wins(box):
    box.put(patient("p1"))
    assert at_once(
        lambda n: box.send("PUT Patient/p1", patient("p1", name=[{"family": f"n{n}"}]), {"If-Match": 'W/"1"'})
    ) == {200: 1, 412: 49}
    assert at_once(lambda _: box.send("POST Observation", observation(), {"If-None-Exist": "patient=p1"})) == {
        201: 1,
        200: 49,
    }


def test_a_reset_during_writes_leaves_only_whole_later_ones(box):
    def act(n):
        return box.server.control("POST", f"/{box.id}/reset") if n % 10 == 5 else box.send(*admission(f"p{n}"))

    assert at_once(act) == {200: 50}
    assert_whole(box, [])
    box.reset()
    assert box.diff() == box.log() == []


@pytest.fixture
def small(tmp_path, monkeypatch):
    monkeypatch.setenv("FHIR_SANDBOX_CACHE", str(tmp_path / "cache"))
    (tmp_path / "small.yaml").write_text("patients: 1")
    return tmp_path / "small.yaml"


def everything(population):
    with Server(population, listen=False) as server:
        return server.attach().after.search("Observation?status=final")


def test_a_damaged_cache_is_built_again(small):
    whole = everything(small)
    [cached] = (small.parent / "cache").iterdir()
    built, kept = cached.stat().st_ino, cached.read_bytes()
    assert (everything(small), cached.stat().st_ino) == (whole, built)
    for damaged in (b"", bytes(4), kept[: len(kept) // 2], kept.replace(b'"status":"final"', b'"status":"fanal"')):
        cached.write_bytes(damaged)
        assert everything(small) == whole != []


@pytest.mark.whole
def test_two_processes_may_build_the_cache_at_once(small):
    command = [*COMMAND, "run", "ehr/referral/1", "--agent", "reference", "--population", small, "--fail-under", "1"]
    both = [subprocess.Popen(command, cwd=small.parent, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [each.wait() for each in both] == [0, 0]
    assert [each.suffix for each in (small.parent / "cache").iterdir()] == [".db"]
