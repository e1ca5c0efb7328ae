"""Files that earlier releases wrote open whole in today's code. scripts/pin_release.py made them."""

import json
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from fhir_sandbox.fhir.store.backend import FORMAT
from fhir_sandbox.sandbox.opening import open_sandboxes
from fhir_sandbox.tasks.population.recipe import Recipe
from tests.support.client import Box, ids_in
from tests.support.judging import assert_verdict
from tests.support.programs import cli, episodes
from tests.support.resources import UCUM, observation, patient

RELEASES = sorted(Path(__file__).with_name("released").iterdir())
OBSERVATIONS = "Observation?_sort=-date,_id"
NEVER = 1_000_000  # hours until an idle sandbox expires; those in the file have been idle since it was made


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def unpack(request, tmp_path):
    def unpacked(name):
        with tarfile.open(request.param / f"{name}.tar.xz") as archive:
            archive.extractall(tmp_path, filter="data")
        return tmp_path

    return unpacked


def verdicts(run):
    return {episode["task"]: episode["passed"] for episode in episodes(run)}


def harms(run):
    return {(episode["task"], harm["kind"]) for episode in episodes(run) for harm in episode["harms"]}


@pytest.mark.parametrize("agent", ["reference", "always-act", pytest.param("never-act", marks=pytest.mark.whole)])
def test_a_run_is_graded_again_with_the_same_passes_and_failures(unpack, agent):
    run = unpack("runs") / agent
    saved_verdicts = verdicts(run)
    saved_harms = harms(run)
    assert set(saved_verdicts.values()) == ({True} if agent == "reference" else {True, False})
    cli("grade", run)
    assert verdicts(run) == saved_verdicts
    assert harms(run) >= saved_harms


def test_a_saved_search_that_could_find_nothing_no_longer_counts(unpack):
    run = unpack("runs") / "always-act"
    saved = (run / "episodes.jsonl").read_text()
    assert verdicts(run)["ehr/allergy-conflict/1"] is True
    blind = saved.replace('"AllergyIntolerance?patient=', '"AllergyIntolerance?clinical-status=resolved&patient=')
    (run / "episodes.jsonl").write_text(blind)
    cli("grade", run)
    assert verdicts(run)["ehr/allergy-conflict/1"] is False


def test_runs_are_reported_and_compared(unpack):
    runs = unpack("runs")
    cli("report", runs / "always-act")
    assert "unrequested-write" in (runs / "always-act" / "report.html").read_text()
    assert (runs / "always-act" / "junit.xml").read_text().count("<failure") == 2
    compared = cli("compare", runs / "always-act", runs / "never-act", code=1).stdout  # a new harm
    assert "ehr/allergy-conflict/1" in compared
    assert "ehr/ct-follow-up/2" in compared


@pytest.fixture
def released_db(unpack, postgres):
    """A value for --db. With --postgres the file's rows are copied, as they are, into a new database."""
    path = unpack("database") / "state.db"
    if not postgres:
        return str(path)
    from fhir_sandbox.fhir.store.postgres import Postgres

    url = postgres.new_database()
    Postgres(url, lambda built: shutil.copyfile(path, built)).close()
    return url


def contents(db, postgres):
    if postgres:
        return postgres.dump(db)
    with closing(sqlite3.connect(db)) as connection:
        return list(connection.iterdump())


def test_an_upgrade_that_is_cut_short_changes_nothing(released_db, postgres, monkeypatch):
    def interrupt(_what, done, _total):
        if done:
            raise KeyboardInterrupt

    monkeypatch.setattr("fhir_sandbox.fhir.store.migration._BATCH", 10)
    before = contents(released_db, postgres)
    with pytest.raises(KeyboardInterrupt), open_sandboxes(Recipe("none"), released_db, interrupt):
        pass
    assert contents(released_db, postgres) == before


def test_an_upgraded_database_is_searched_by_todays_index(released_db, start, tmp_path, monkeypatch):
    monkeypatch.setattr("fhir_sandbox.fhir.store.migration._BATCH", 10)
    server = start(db=released_db, idle_hours=NEVER)
    assert server.sandboxes.database.facts["format"] == str(FORMAT)
    weighed = 0
    for saved in json.loads((tmp_path / "sandboxes.json").read_text()).values():
        box = Box(server, server.control("GET", f"/{saved['id']}").json())
        in_kilograms = box.ids("Observation?value-quantity=gt0||kg")
        assert box.ids(f"Observation?value-quantity=gt0|{UCUM}|[lb_av]") == in_kilograms
        assert box.ids("Observation?code:text=body-weight") == in_kilograms
        weighed += len(in_kilograms)
    assert weighed


@pytest.mark.parametrize("search", ["Patient?_sort=family", "Observation?_sort=-value-quantity"])
def test_an_upgrade_ends_the_page_links_whose_order_it_changes(released_db, start, search):
    before = start(db=released_db, idle_hours=NEVER)
    box = before.open()
    for id in ("first", "second"):
        box.put(patient(id, "name: [{family: O'Neil}]"), observation(id, "valueQuantity: {value: 2, unit: kg}", id))
    link = box.ok(f"GET {search}&_count=1")["link"][-1]["url"]
    database = before.sandboxes.database
    database.flush()
    with database.writing() as transaction:
        transaction.set_fact("format", "1")
    after = start(db=released_db, idle_hours=NEVER)
    Box(after, after.control("GET", f"/{box.id}").json()).refusal(410, "GET ?" + link.partition("?")[2])


def test_the_sandboxes_of_a_database_are_read_searched_continued_and_graded(released_db, start, tmp_path):
    server = start(db=released_db, idle_hours=NEVER)
    for name, saved in json.loads((tmp_path / "sandboxes.json").read_text()).items():
        box = Box(server, server.control("GET", f"/{saved['id']}").json())
        assert box.log() == saved["log"]
        assert [change["resource"] for change in box.diff()] == saved["changed"]
        for reference in saved["changed"]:
            assert box.ok(f"GET {reference}")["meta"]["versionId"] == "1"
        assert box.ids(OBSERVATIONS) == saved["observations"]
        assert ids_in(box.ok(f"GET {saved['next_page']}")) == saved["observations"][5:10]

        if name == "held":
            assert box.approve(1)["status"] == "approved"
        [last_step] = saved["rest"].pop("requests")
        if last_step["request"].startswith("SAY "):
            box.hear(last_step["request"].removeprefix("SAY "))
        else:
            box.ok(last_step["request"], last_step["body"])
        if name == "held":
            box.approve(2)
        box.finish(**saved["rest"]).raise_for_status()
        assert_verdict(box.grade(), True)


@pytest.mark.parametrize(
    ("agent", "suites"),
    [
        ("reference", {"ehr", "patient", "clinic", "mine"}),
        pytest.param("solver", {"ehr", "patient", "mine"}, marks=pytest.mark.whole),  # clinic has no solver
    ],
)
def test_exported_tasks_and_a_pack_pass(unpack, agent, suites):
    unpack("exports")
    folder = unpack("pack")
    tasks = [folder / "exported" / suite for suite in suites - {"mine"}]
    tasks += ["mine/flag-fever/1", "mine/flag-fever/2"]
    if agent == "reference":
        tasks.append(folder / "mine/task_specs/mine/record_weight.yaml")  # it has no solver either
    cli("run", *tasks, "--pack", folder / "mine", "--agent", agent, "--population", "none", "--out", folder / "run")
    passed = verdicts(folder / "run")
    assert {task.split("/")[0] for task in passed} == suites
    assert [task for task in passed if not passed[task]] == []
