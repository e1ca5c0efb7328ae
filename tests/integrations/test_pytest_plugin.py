"""Through real runs of pytest, which finds the plugin by its entry point."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.judging import DOUBTFUL_GOAL, DOUBTFUL_SEARCH, task_with
from tests.support.programs import ROOT
from tests.test_docs import blocks, page

PHONE = ROOT / "examples" / "tasks" / "update_phone.yaml"
TESTS = """
import pytest

def call(box, position):
    change = [{"op": "replace", "path": f"/telecom/{position}/value", "value": "617-555-0142"}]
    box.client().patch("Patient/dana", json=change, headers={"Content-Type": "application/json-patch+json"}).raise_for_status()

@pytest.fixture(scope="module")
def shared(fhir_server):
    return fhir_server.sandbox()

def test_right(fhir_server, shared):
    with fhir_server.sandbox("update-phone") as box:
        call(box, 0)
        assert box.grade()

def test_closed(fhir_server):
    with fhir_server.sandbox("update-phone") as box:
        call(box, 1)
        verdict = box.grade()
    assert verdict.passed is True

def test_two(fhir_server, shared):
    shared.client().put("Patient/new", json={"resourceType": "Patient", "id": "new", "name": [{"given": ["Al\\x9b"] * 70}]})
    fhir_server.sandbox("update-phone").client().delete("Patient/dana")
    pytest.fail("on purpose", pytrace=False)

def test_undecided(fhir_server):
    with fhir_server.sandbox(DOUBTFUL_TASK) as box:
        box.client().get(DOUBTFUL_SEARCH)
        assert box.grade()

def test_unrelated():
    assert 1 == 2
""".replace('"update-phone"', repr(str(PHONE)))
TESTS += f"DOUBTFUL_TASK = {task_with(DOUBTFUL_GOAL)}\nDOUBTFUL_SEARCH = {DOUBTFUL_SEARCH!r}\n"


def run_pytest(folder, source, *arguments, code=0, **env):
    (folder / "test_own.py").write_text(source)
    given = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")} | env
    command = [sys.executable, "-m", "pytest", "-q", "-rN", *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, env=given, capture_output=True, text=True, timeout=300)
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout


def test_unused_it_imports_nothing(tmp_path):
    source = """
import sys
def test_it(pytestconfig):
    assert pytestconfig.pluginmanager.has_plugin("fhir_sandbox")
    own = sorted(each for each in sys.modules if each.startswith("fhir_sandbox."))
    assert own == ["fhir_sandbox.integrations", "fhir_sandbox.integrations.pytest_plugin"]
    assert {"httpx", "msgspec", "pydantic", "fastapi", "rich", "yaml"}.isdisjoint(sys.modules)
"""
    assert "1 passed" in run_pytest(tmp_path, source)


@pytest.mark.parametrize("workers", [0, pytest.param(2, marks=pytest.mark.whole)])
def test_a_failure_shows_its_own_sandboxes(tmp_path, workers):
    output = run_pytest(tmp_path, TESTS, "--fhir-sandbox-population=none", "-n", workers, "--show-capture=no", code=1)
    assert "4 failed, 1 passed" in output
    shown = dict(re.findall(r"_ (test_\w+) _+\n(.*?)(?=\n_+ test_|\Z)", output, re.DOTALL))
    assert "verdict: undecided\n  undecided: " in shown["test_undecided"]
    assert {name: text.count("- sandbox ") for name, text in shown.items()} == {
        "test_closed": 1,
        "test_two": 2,
        "test_undecided": 1,
        "test_unrelated": 0,
    }
    documented = re.escape(blocks(page("python"), "text")[0].strip()).replace(re.escape("..."), ".*")
    assert re.search(documented, shown["test_closed"])
    assert "meta." not in output
    for piece in ('create Patient/new\n    + name[0].given[0]: "Al\\x9b"', "and 11 more lines", "delete Patient/dana"):
        assert piece in shown["test_two"]


@pytest.mark.whole
def test_settings_are_read_from_beside_the_ini_file(tmp_path):
    for folder in ("pack/task_specs", "tests"):
        (tmp_path / folder).mkdir(parents=True)
    shutil.copy(PHONE, tmp_path / "pack" / "task_specs")
    (tmp_path / "pytest.ini").write_text("[pytest]\nfhir_sandbox_population = none\nfhir_sandbox_packs = pack\n")
    source = (
        "def test_it(fhir_server):\n    assert len(fhir_server.sandbox('update-phone').after.search('Patient')) == 1"
    )
    assert "1 passed" in run_pytest(tmp_path / "tests", source)


@pytest.mark.whole
def test_a_remote_server_is_used_and_left_as_it_was(tmp_path, start):
    server = start()
    source = f"def test_it(fhir_server):\n    assert fhir_server.sandbox().fhir_url.startswith('{server.url}/')"
    assert "1 passed" in run_pytest(tmp_path, source, "--fhir-sandbox-url", server.url, FHIR_SANDBOX_TOKEN=server.token)
    assert server.control("GET").json()["total"] == 1
    output = run_pytest(tmp_path, source, "--fhir-sandbox-url", server.url, code=1)
    assert ("fhir_server: set FHIR_SANDBOX_TOKEN" in output, "pytest_plugin.py" in output) == (True, False)


@pytest.mark.whole
def test_the_documented_clinician_fails_a_stale_write_and_is_shown_on_the_timeline(tmp_path):
    agent = """
@pytest.fixture(autouse=True, params=["careful", "stale"])
def _agent(request):
    global change_phone
    def change_phone(fhir, patient, number):
        if request.param == "careful":
            patient = fhir.get("Patient/dana").json()
        patient["telecom"][0]["value"] = number
        fhir.put("Patient/dana", json=patient)
"""
    example = blocks(page("python"), "python")[-1].replace('"examples/tasks/update_phone.yaml"', repr(str(PHONE)))
    output = run_pytest(tmp_path, f"import pytest{agent}{example}", "--fhir-sandbox-population=none", code=1)
    assert ("1 failed, 1 passed" in output, "[stale]" in output) == (True, True)
    assert "update Patient/dana, by Dr. Rao and agent" in output
    assert blocks(page("python"), "text")[1] in output
