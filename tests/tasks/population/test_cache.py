import subprocess

import pytest

from fhir_sandbox import Server
from tests.support.programs import COMMAND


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
