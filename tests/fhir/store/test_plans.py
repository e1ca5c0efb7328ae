"""No statement scans a table whose size follows the population."""

import re
import sqlite3
from contextlib import closing

import pytest

from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.search.parameters import CANONICAL_KEY, indexed_paths
from tests.support.resources import observation


@pytest.fixture
def traced(start, monkeypatch):
    """A server, and a function that gives the plan of each statement since it was last called."""
    statements, paths, connect = [], [], sqlite3.connect

    def tracing(path, *arguments, **named):
        connection = connect(path, *arguments, **named)
        connection.set_trace_callback(statements.append)
        paths.append(path)
        return connection

    monkeypatch.setattr(sqlite3, "connect", tracing)
    server = start("default")

    def plans():
        taken = [each for each in statements if re.match("WITH|SELECT|DELETE|UPDATE", each)]
        statements.clear()
        with closing(connect(paths[-1])) as own:
            # An infinite bound is traced as a word that SQLite cannot read back.
            explained = [own.execute("EXPLAIN QUERY PLAN " + re.sub(r"\bInf\b", "9e999", each)) for each in taken]
            return "\n".join(row[3] for rows in explained for row in rows)

    server.default.ok("GET Patient")
    plans()
    return server, plans


def assert_no_scan(plan):
    assert "SEARCH" in plan
    assert not re.search(r"SCAN (v|x|c\d|version|\w+_index|log|page)\b", plan), plan
    # Nor every version of a layer, unless the layer is the sandbox's own.
    assert not re.search(r"SEARCH x USING .*\(layer=\?\)", plan), plan


@pytest.mark.sqlite
def test_the_life_of_a_sandbox_scans_nothing(traced):
    server, plans = traced
    box = server.open(task="ehr/referral/1")
    box.ok("POST Observation", observation(of=None))
    box.fork().delete()
    box.diff()
    box.grade()
    box.reset()
    box.delete()
    server.sandboxes.tidy()
    assert_no_scan(plans())


@pytest.mark.sqlite
def test_a_search_starts_from_the_index_of_its_narrowest_criterion(traced):
    server, plans = traced
    for url, index in {
        "Observation?patient=a&code=2823-3&_sort=-date&_count=10": "token_by_code (layer=? AND path=? AND code=? AND patient=? AND time>?",
        "Observation?patient=a&date=ge2020": "reference_by_target (layer=? AND path=? AND target=?",
        "Patient?identifier=1&gender=male": "token_by_code (layer=? AND path=? AND code=?",
        "Patient?family=ok": "string_by_text (layer=? AND path=? AND folded>? AND folded<?)",
        "Observation?date=ge2020&date=lt2021": "date_by_start (layer=? AND path=? AND is_long=? AND low>? AND low<?)",
        "Observation?value-quantity=5": "quantity_by_value (layer=? AND path=? AND low>? AND low<?)",
        "Observation?patient.identifier=1": "reference_by_target (layer=? AND path=? AND target=? AND type=?)",
        "Patient?_has:Observation:patient:code=x": "version_by_id (layer=? AND type=? AND id=?)",
        "Patient?gender=male&_revinclude=Condition:subject": "reference_by_target (layer=? AND path=? AND target=?",
        "Patient/a": "version_by_id (layer=? AND type=? AND id=?)",
    }.items():  # fmt: skip
        server.default.send(f"GET {url}")
        plan = plans()
        assert index in plan, f"{url}\n{plan}"
        assert_no_scan(plan)


@pytest.mark.sqlite
def test_a_link_within_a_chart_never_gathers_the_populations_matches(traced):
    server, plans = traced
    for url in [
        "Encounter?patient=a&_has:Observation:encounter:code=x",
        "Patient?_id=a&_has:Observation:patient:code=x",
        "DiagnosticReport?patient=a&result.code=x",
    ]:
        server.default.ok(f"GET {url}")
        plan = plans()
        assert "token_by_code" not in plan, f"{url}\n{plan}"
        assert_no_scan(plan)


def test_no_two_index_paths_share_a_key():
    paths = [path for name in RESOURCE_TYPES for group in indexed_paths(name).values() for path in group]
    keys = {(path.kind, path.name): (path.key, path.second_key) for path in paths}
    everything = [CANONICAL_KEY, *(key for pair in keys.values() for key in pair)]
    assert len(set(everything)) == len(everything) > 2000


def test_stored_keys_do_not_change():
    """They are part of the database's format."""
    [path] = indexed_paths("Patient")["birthDate"]
    assert (path.name, path.key) == ("Patient.birthDate", 1253898600)
