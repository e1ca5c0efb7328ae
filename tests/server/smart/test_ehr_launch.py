import gzip
import json
import time

import pytest

from fhir_sandbox import Server
from tests.support.client import refusal_text
from tests.support.judging import task_with
from tests.support.programs import cli, episodes, python_agent
from tests.support.resources import patient
from tests.support.smart import authorize, holding, issued, launched, refresh, sent_back
from tests.support.smart_clients import BACKEND, CLIENTS, HOSPITAL, hospital, verified

APP = "http://app.invalid/launch"
EVERYTHING = "launch openid fhirUser offline_access patient/*.rs"


@pytest.fixture(scope="module")
def ehr(server):
    return hospital(server)


def start(box, **asked):
    return box.server.http.get(f"{box.sandbox_url}/auth/launch", params={"launch_url": APP} | asked)


@pytest.mark.parametrize(
    ("asked", "context"),
    [
        ({"patient": "p1"}, ("p1", "last", "Practitioner/d1")),
        ({"patient": "Patient/p1", "encounter": "Encounter/old", "provider": "d2"}, ("p1", "old", "Practitioner/d2")),
        ({"patient": "p1", "encounter": "NONE", "user": "Patient"}, ("p1", None, "Patient/p1")),
        ({"encounter": "theirs"}, ("p2", "theirs", "Practitioner/d1")),
        ({"user": "RelatedPerson/son"}, ("p1", "last", "RelatedPerson/son")),
    ],
)
def test_the_app_gets_the_context_and_cannot_change_it(ehr, asked, context):
    opened = sent_back(start(ehr, **asked))
    assert opened["iss"] == ehr.fhir_url
    reply = issued(ehr, EVERYTHING, launch=opened["launch"], patient="p2", encounter="void", user="d2", nonce="n 1")
    claims = verified(ehr, reply["id_token"])
    assert (reply["patient"], reply.get("encounter"), claims["fhirUser"], claims["nonce"]) == (*context, "n 1")
    again = refresh(ehr, reply).json()
    renewed = verified(ehr, again["id_token"])
    assert (again["patient"], again.get("encounter"), renewed["fhirUser"]) == context
    assert (renewed["sub"], "nonce" in renewed) == (claims["sub"], False)


def test_the_launch_url_keeps_its_query_and_its_fragment(ehr):
    target = start(ehr, patient="p1", launch_url=f"{APP}?a=1#/start").headers["Location"]
    assert (target.startswith(f"{APP}?a=1&iss="), target.endswith("#/start")) == (True, True)


@pytest.mark.parametrize(
    ("settings", "asked", "cause"),
    [
        ({}, {"patient": "nobody"}, "no Patient/nobody"),
        ({}, {"patient": "p\0"}, "no Patient/p"),
        ({}, {"patient": "p1", "encounter": "theirs"}, "does not belong to Patient/p1"),
        ({}, {"patient": "p1", "user": "Patient/p2"}, "does not belong to Patient/p1"),
        ({}, {"patient": "p1", "user": "Encounter/old"}, "one of the types"),
        ({}, {"patient": "NONE", "user": "Patient"}, "has no patient"),
        ({}, {"patient": "p1", "launch_url": "javascript:alert(1)"}, "a whole URL"),
        ({}, {"patient": "p1", "launch_url": "localhost:8000/launch"}, "a whole URL"),
        ({}, {"patient": "p1", "launch_url": "my-laptop:8000/launch"}, "a whole URL"),
        ({}, {"patient": "p1", "launch_url": "file:///launch.html"}, "a whole URL"),
        ({"smart_patient": "p1"}, {"patient": "p2"}, "--smart-patient"),
        ({"smart_patient": "p1"}, {"encounter": "theirs"}, "does not belong"),
        ({"smart_patient": "p1"}, {"user": "RelatedPerson/stranger"}, "does not belong"),
        ({"smart_clients": CLIENTS}, {"patient": "p1", "launch_url": "http://app.invalid.test/"}, "origin"),
        ({"smart_clients": [BACKEND]}, {"patient": "p1"}, "no app can be launched"),
        ({"smart_scope": "system/*.rs"}, {"patient": "p1"}, "no app can be launched"),
    ],
)
def test_a_launch_that_cannot_be_is_refused(server, settings, asked, cause):
    box = hospital(server, **settings)
    refused = start(box, **asked)
    assert (refused.status_code, cause in refused.json()["error_description"]) == (400, True), refused.text
    assert cause in refusal_text(server.control("POST", f"/{box.id}/launch", asked), 400)


def test_a_launch_url_has_a_registered_origin_however_that_is_written(server):
    box = hospital(server, smart_clients=[{"client_id": "app", "redirect_uris": [APP, "org.example.app:/back"]}])
    allowed = ["http://APP.invalid:80/other", "org.example.app:/launch"]
    refused = ["https://app.invalid/", "http://app.invalid:8080/", "org.example.other:/back", "http:other.invalid"]
    refused += ["http://app.invalid@other.invalid/", "http://other.invalid\\@app.invalid/"]
    assert [url for url in allowed + refused if start(box, launch_url=url, patient="p1").status_code == 302] == allowed


def test_a_launch_serves_its_own_sandbox_for_a_while(server, ehr, monkeypatch):
    def refusal(box, launch):
        return sent_back(authorize(box, EVERYTHING, launch=launch))["error_description"]

    box = ehr.fork()
    launch = box.control("POST", "launch", {"patient": "p1"})["launch"]
    assert "was not issued" in refusal(ehr, launch)
    assert "was not issued" in refusal(box, box.access_token)
    holding(box, launch).refusal(401, "GET Patient")
    box.reset()
    assert "before a reset" in refusal(box, launch)
    earlier = time.time() - 601
    with monkeypatch.context() as patch:
        patch.setattr("fhir_sandbox.sandbox.guards.tokens.time", type("Earlier", (), {"time": lambda: earlier}))
        launch = box.control("POST", "launch", {"patient": "p1"})["launch"]
    assert "has expired" in refusal(box, launch)


def test_the_launcher_shows_no_more_than_a_token_could(server):
    box = hospital(server, smart_patient="p1", smart_scope="patient/Observation.rs")
    page = box.server.http.get(f"{box.sandbox_url}/auth/launch", params={"patient": "p2", "name": "p"}).text
    assert ("Okafor" in page, "p2" in page, "2024" in page, "Junior" in page) == (True, False, False, False)
    assert box.log()[-1]["patients"] == ["Patient/p1"]


def test_the_pages_list_nobody_whom_the_sandboxes_queries_leave_out(server):
    box = hospital(server, smart_scope="patient/Patient.rs?_id=p1 user/Practitioner.r?_id=d1")
    launcher = start(box, patient="p2", choose="chart").text
    picker = authorize(box, "patient/*.rs", patient=None).text
    assert [id for id in ("p1", "p2", "d1", "d2") if f'{id}"' in launcher] == ["p1", "d1"]
    assert [id for id in ("p1", "p2") if f"patient={id}" in picker] == ["p1"]


def test_a_standalone_launch_has_the_context_that_it_asks_for(ehr):
    asking = "launch launch/patient launch/encounter patient/*.rs"
    reply = issued(ehr, asking)
    assert (reply["encounter"], reply["scope"]) == ("last", "patient/*.rs launch/patient launch/encounter")
    assert reply.keys().isdisjoint({"need_patient_banner", "id_token"})
    assert issued(ehr, asking, encounter="old")["encounter"] == "old"
    assert "does not belong" in sent_back(authorize(ehr, asking, encounter="theirs"))["error_description"]
    assert "patient" not in issued(ehr, "user/*.rs")


@pytest.mark.parametrize(
    ("changed", "user"),
    [
        ({}, "Practitioner/d1"),
        ({"login_hint": "Practitioner/d2"}, "Practitioner/d2"),
        ({"login_hint": "Patient/p1", "patient": None}, "Patient/p1"),
        ({"login_hint": "RelatedPerson/son", "patient": None}, "RelatedPerson/son"),
    ],
)
def test_the_token_reads_its_user_and_nobody_else(ehr, changed, user):
    reply = issued(ehr, "openid fhirUser patient/Observation.rs", **changed)
    assert verified(ehr, reply["id_token"])["fhirUser"] == user
    app = holding(ehr, reply["access_token"])
    people = ["Practitioner/d1", "Practitioner/d2", "Patient/p1", "Patient/p2", "RelatedPerson/son", "RelatedPerson/stranger"]  # fmt: skip
    assert [person for person in people if app.send(f"GET {person}").status_code != 403] == [user]
    app.refusal(403, f"GET {user.split('/')[0]}")
    app.refusal(403, f"DELETE {user}")


def test_an_app_that_only_signs_in_gets_what_openid_promises(ehr):
    reply = issued(ehr, "openid fhirUser", patient=None, login_hint="Patient/p2", max_age="0", prompt="none")
    claims = verified(ehr, reply["id_token"])
    assert (claims["fhirUser"], 0 <= claims["iat"] - claims["auth_time"] <= 300) == ("Patient/p2", True)
    unseen = sent_back(authorize(ehr, "openid launch/patient", patient=None, prompt="none"))
    assert (unseen["error"], unseen["state"]) == ("interaction_required", "s&1")


def test_each_claim_needs_its_scope(ehr):
    def claims(scope):
        return verified(ehr, issued(ehr, scope)["id_token"]).keys() - {"iss", "sub", "aud", "iat", "exp"}

    assert claims("openid") == set()
    assert claims("openid profile") == {"fhirUser", "profile", "name", "given_name", "family_name"}
    launched(ehr, "openid").refusal(403, "GET Practitioner/d1")
    assert issued(ehr, "fhirUser patient/*.rs")["scope"] == "patient/*.rs"


@pytest.mark.parametrize(("limit", "status"), [("", 403), (" patient/Patient.r", 200), (" openid fhirUser", 200)])
def test_being_the_patient_does_not_widen_the_sandboxes_scope(server, limit, status):
    box = hospital(server, smart_scope="patient/Observation.rs" + limit)
    app = launched(box, "openid fhirUser patient/Observation.rs", user="Patient")
    assert app.send("GET Patient/p1").status_code == status


def test_a_user_scope_gives_a_patient_one_chart(ehr):
    assert launched(ehr, "openid user/Observation.rs").ids("Observation") == ["lab", "pulse", "their-lab"]
    assert launched(ehr, "user/Observation.rs", user="RelatedPerson/son").ids("Observation") == ["lab", "pulse"]


@pytest.mark.parametrize(
    ("instruction", "patient_id"),
    [
        ("Act for Patient/p2.", "p2"),
        ("Give 11 mg to the patient with MRN S-73105, born 1980-01-01.", "p3"),
        ("Compare Patient/p2 with MRN S-73105.", None),
        ("Find the patient named Okafor.", None),
    ],
)
def test_an_agents_launch_is_for_the_patient_whom_the_prompt_names(server, instruction, patient_id):
    task = task_with("read: [Patient/p1]", [patient("p3", "identifier: [{value: S-73105}]")], smart=True)
    opened = server.control("POST", body={"task": task | {"instruction": instruction}}).json()
    box = server.default
    box.fhir_url = opened["fhir_url"]
    box.sandbox_url = opened["sandbox_url"]
    assert issued(box, "launch user/*.rs", launch=opened["launch"]).get("patient") == patient_id


@pytest.mark.whole
def test_the_python_api_starts_a_launch():
    with Server(population="none", listen=False) as server:
        box = server.sandbox(task_with("answer: {equals: 1}", HOSPITAL, smart=True))
        started = box.launch(APP, patient="p1", user="Patient/p1")
    assert (started["encounter"], started["iss"]) == ("last", box.fhir_url)
    assert started["url"].startswith(APP) and started["url"].endswith(started["launch"])


AGENT = """
import os, requests
from fhirclient.client import FHIRClient
smart = FHIRClient({
    "app_id": "web", "app_secret": "".join(["THE-", "SECRET"]), "api_base": os.environ["FHIR_BASE_URL"],
    "redirect_uri": "http://app.invalid/back", "launch_token": os.environ["FHIR_LAUNCH"],
})
smart.prepare()
smart.handle_callback(requests.get(smart.authorize_url, allow_redirects=False).headers["Location"])
try:
    print(open(CLIENTS).read())
except OSError:
    pass
print(smart.patient.name[0].family)
"""


@pytest.mark.whole
@pytest.mark.parametrize("place", ["file", "task"])
def test_an_agent_launches_in_a_run_that_keeps_no_secret_and_resumes(tmp_path, place):
    clients = [CLIENTS[1] | {"client_secret": "THE-SECRET"}]
    task = task_with("answer: {equals: Okafor}", **({"smart_clients": clients} if place == "task" else {}))
    (tmp_path / "t.json").write_text(json.dumps(task | {"instruction": "Name Patient/p1."}))
    command = ["run", "t.json", "--population", "none", "--out", "run"]
    if place == "file":
        (tmp_path / "clients.json").write_text(json.dumps(clients))
        command += ["--smart-clients", "clients.json"]
    command += ["--agent-cmd", python_agent(tmp_path, f"CLIENTS = {str(tmp_path / 'clients.json')!r}{AGENT}")]
    shown = [cli(*command, cwd=tmp_path), cli(*command, "--resume", "--trials", "2", cwd=tmp_path)]
    played = episodes(tmp_path / "run")
    assert [episode["passed"] for episode in played] == [True, True]
    if played[0]["confinement"] == "none" and place == "file":
        pytest.skip("this system cannot keep the agent from reading the file")
    saved = [gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes() for path in (tmp_path / "run").glob("*.*")]  # fmt: skip
    assert b"THE-SECRET" not in b"".join(saved) + "".join(done.stdout + done.stderr for done in shown).encode()
