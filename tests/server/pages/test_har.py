"""A HAR that Chromium itself saves, of a web client talking to our server."""

import re

import pytest
import yaml

from fhir_sandbox import Server
from tests.support.programs import cli

pytestmark = pytest.mark.whole

SUBJECT = {"reference": "Patient/pt-88231", "display": "Adaeze Okonkwo"}
WARFARIN = {"coding": [{"system": "http://www.nlm.nih.gov/research/umls/rxnorm", "code": "855332"}]}
ORDER = {"resourceType": "MedicationRequest", "status": "active", "intent": "order", "subject": SUBJECT}
ORDER |= {"medicationCodeableConcept": WARFARIN}
INR = {"resourceType": "Observation", "status": "final", "subject": SUBJECT, "effectiveDateTime": "2026-01-14"}
INR |= {"code": {"coding": [{"system": "http://loinc.org", "code": "6301-6"}]}, "valueQuantity": {"value": 4.8}}
PATIENT = {
    "resourceType": "Patient",
    "id": "pt-88231",
    "identifier": [{"system": "urn:oid:1.2.3", "value": "97024945"}],
    "name": [{"family": "Okonkwo", "given": ["Adaeze"]}],
    "telecom": [{"system": "phone", "value": "617-555-0188"}],
    "birthDate": "1960-04-18",
}
TASK = {
    "id": "source",
    "instruction": "Adjust the warfarin.",
    "setup": [PATIENT, ORDER | {"id": "rx-55120"}, INR | {"id": "inr-1"}, INR | {"id": "inr-2"}],
    "goal": {"answer": {"equals": 1}},
}
CLIENT = """async ({base, token, order}) => {
  document.cookie = "session=c00kie-77aa19";
  const headers = {Authorization: `Bearer ${token}`, "Content-Type": "application/fhir+json"};
  const send = async (method, url, body) => {
    const response = await fetch(new URL(url, base + "/"), {method, headers, body: JSON.stringify(body)});
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const found = await send("GET", "Patient?family=okon&birthdate=1960-04-18");
  const patient = found.entry[0].resource.id;
  const first = await send("GET", `Observation?patient=${patient}&_count=1`);
  await send("GET", first.link.find((link) => link.relation === "next").url);
  const old = (await send("GET", `MedicationRequest?patient=${patient}`)).entry[0].resource;
  await send("PUT", `MedicationRequest/${old.id}`, {...old, status: "stopped"});
  const made = await send("POST", "MedicationRequest", order);
  await send("GET", `MedicationRequest/${made.id}`);
}"""


def test_a_har_from_a_browser_becomes_a_task_that_passes_its_check(browser, tmp_path):
    har = tmp_path / "traffic.har"
    with Server("none") as server, browser.new_context(record_har_path=har) as context:
        sandbox = server.sandbox(TASK, smart=True)
        page = context.new_page()
        page.goto(f"{sandbox.fhir_url}/metadata?_format=application/json")
        page.evaluate(CLIENT, {"base": sandbox.fhir_url, "token": sandbox.access_token, "order": ORDER})
    originals = ["Okonkwo", "Adaeze", "97024945", "555-0188", "1960-04-18", "2026-01-14", "pt-88231", "rx-55120"]
    originals += [sandbox.access_token, "c00kie-77aa19", "127.0.0.1", sandbox.id]
    assert [original for original in originals if original not in har.read_text()] == []

    out = tmp_path / "tasks"
    printed = cli("import", "har", har, "--out", out).stdout

    written = (out / "incident.yaml").read_text()
    assert re.findall("|".join(map(re.escape, originals)), written + printed, re.IGNORECASE) == []
    task = yaml.safe_load(written)
    types = sorted(resource["resourceType"] for resource in task["setup"])
    assert types == ["MedicationRequest", "Observation", "Observation", "Patient"]
    assert task["goal"]["update"][0]["match"] == {"status": "stopped"}
    assert len(task["goal"]["create"]) == 1
    cli("tasks", "check", out, "--population", "none")
