"""What only PostgreSQL can get wrong."""

import os
from contextlib import ExitStack

import psycopg
import pytest

from fhir_sandbox.core.errors import InputError
from tests.support.admissions import at_once
from tests.support.compose import read_services
from tests.support.programs import ROOT, serving
from tests.support.resources import observation, patient

pytestmark = pytest.mark.postgres


def test_a_database_that_cannot_be_used_is_named_without_its_password(start, postgres):
    taken = postgres.new_database()
    postgres.run("CREATE SCHEMA fhir_sandbox; CREATE TABLE fhir_sandbox.mine (id int)", taken)
    for url, cause in {
        postgres.url("absent"): '"absent" does not exist',
        postgres.url().replace("sesame", "sesame%zz"): "must look like",
        postgres.new_database("TEMPLATE template0 LOCALE_PROVIDER libc ENCODING 'LATIN1'"): "LATIN1",
        taken: "is not a fhir-sandbox database",
    }.items():
        with pytest.raises(InputError, match=cause) as refused:
            start(db=url)
        assert "sesame" not in str(refused.value)


def test_it_lives_beside_a_users_own_tables_and_needs_no_superuser(start, postgres):
    postgres.run("CREATE ROLE plain LOGIN")
    url = postgres.new_database("OWNER plain").replace("//ehr", "+psycopg://plain").replace(":+", "+")
    own = url.replace("+psycopg", "")
    postgres.run("CREATE TABLE log (line text); CREATE TABLE version (number int)", own)
    start(db=url).default.ok("POST Observation", observation(of=None))
    assert postgres.run("SELECT * FROM public.log", own) == []


def test_many_requests_share_a_few_connections(start, db, postgres):
    box = start(db=db).empty(max_requests=1000)
    assert at_once(lambda _: box.send("GET Patient"), 100) == {200: 100}
    name = psycopg.conninfo.conninfo_to_dict(db)["dbname"]
    assert postgres.run(f"SELECT count(*) FROM pg_stat_activity WHERE datname = '{name}'")[0][0] <= 12


def test_a_search_reads_few_rows_of_a_large_population(start, db, postgres, monkeypatch):
    """By PostgreSQL's own count of the pages that each statement touched, with and without statistics."""
    from fhir_sandbox.fhir.store.postgres import _Connection

    touched, fetch = [], _Connection.fetch_by

    def explaining(self, deadline, sql, values):
        [[[plan]]] = self.execute(f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {sql}", values).fetchall()
        touched.append(plan["Plan"]["Shared Hit Blocks"] + plan["Plan"]["Shared Read Blocks"])
        return fetch(self, deadline, sql, values)

    monkeypatch.setattr(_Connection, "fetch_by", explaining)
    box = start("default", db=db).default
    for _ in range(2):
        for url in (
            "Observation?patient=a&code=2823-3&_sort=-date&_count=10",
            "Observation?patient=a,b&date=ge2020",
            "Observation?combo-code=x,y",
            "Observation?_id=a,b",
            "Patient?identifier=1&gender=male",
            "Patient?family=zzz",
            "Observation?date=ge1990&date=lt1991",
            "Observation?value-quantity=5555",
            "Observation?patient.identifier=1",
            "Observation?_id=a&patient.identifier=1",
            "Patient?_has:Observation:patient:code=x",
        ):
            touched.clear()
            box.ok(f"GET {url}")
            assert 0 < max(touched) < 60, url
        postgres.run("ANALYZE", db)
    box.ok("GET Observation?status=final")
    assert max(touched) > 1000


def test_the_servers_of_the_compose_file_share_their_sandboxes(postgres):
    """Compose reads the file, and its servers run as processes with the variables that it gives them."""
    services = read_services(ROOT, ROOT / "compose.yaml", FHIR_SANDBOX_TOKEN="secret", POSTGRES_PASSWORD="a@b")
    made = services.pop("postgres")["environment"]
    postgres.run(f"CREATE DATABASE {made['POSTGRES_USER']}")  # as the image does
    with ExitStack() as stack:
        servers = []
        for own in (each["environment"] for each in services.values()):
            assert own["PGPASSWORD"] == made["POSTGRES_PASSWORD"] == "a@b"
            own["FHIR_SANDBOX_DB"] = own["FHIR_SANDBOX_DB"].replace("@postgres/", f"@127.0.0.1:{postgres.port}/")
            servers.append(stack.enter_context(serving("--population", "none", token="secret", env=os.environ | own)))
        first, second = servers
        first.default.ok("PUT Patient/p1", patient("p1"))
        assert second.default.ids("Patient") == ["p1"]
