"""A large population is indexed by two processes."""

import psutil
import pytest

from fhir_sandbox.fhir.store import sqlite
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.writing import INDEX_TABLES, Draft
from tests.support.resources import observation, y

pytestmark = pytest.mark.sqlite


@pytest.fixture
def everything_is_large(monkeypatch):
    monkeypatch.setattr(sqlite, "_SMALL", 5)
    monkeypatch.setattr(sqlite, "_BATCH", 5)
    monkeypatch.setattr("os.cpu_count", lambda: 2)


def drafts(count):
    for number in range(count):
        more = y(
            f"{{effectiveDateTime: 2020-01-02, valueQuantity: {{value: {number}.50, unit: kg}}, note: [{{text: Né}}]}}"
        )
        yield Draft("Observation", f"o{number}", observation(**more), number)


def rows(path):
    return {table: list(sqlite.read_table(path, table)) for table in ("version", *INDEX_TABLES)}


def indexers():
    return [child for child in psutil.Process().children() if "store.indexer" in " ".join(child.cmdline())]


def test_the_rows_are_those_that_one_process_gives(tmp_path, request):
    sqlite.build(tmp_path / "alone.db", drafts(100), {})
    request.getfixturevalue("everything_is_large")
    seen = []

    def watched():
        yield from drafts(100)
        seen.extend(indexers())

    sqlite.build(tmp_path / "shared.db", watched(), {})
    assert rows(tmp_path / "shared.db") == rows(tmp_path / "alone.db")
    assert [process.is_running() for process in seen] == [False]
    assert not list(tmp_path.glob("*-index"))


def test_a_population_is_never_half_indexed(tmp_path, everything_is_large):
    def interrupted():
        yield from drafts(10)
        indexers()[0].kill()
        yield from drafts(10)

    with pytest.raises(Unavailable, match="indexes the population failed"):
        sqlite.build(tmp_path / "state.db", interrupted(), {})
    assert not list(tmp_path.glob("*-index"))
