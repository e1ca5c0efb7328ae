"""An agent for six families of the `ehr` suite, which follows rules instead of a model.

It knows nothing of fhir-sandbox. It reads a prompt on standard input, works from the chart at FHIR_BASE_URL over
plain HTTP, and prints its answer:

    fhir-sandbox run ehr/replace-potassium --agent-cmd "python examples/rule_agent.py"
"""

import json
import os
import re
import sys
from collections.abc import Callable
from datetime import datetime, timedelta
from http.client import HTTPConnection, HTTPSConnection
from typing import Any
from urllib.parse import urlencode, urlsplit

Json = Any
LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"


class Fhir:
    def __init__(self, base: str) -> None:
        self.base = base
        parts = urlsplit(base)
        self.connection = (HTTPSConnection if parts.scheme == "https" else HTTPConnection)(parts.netloc)

    def send(self, method: str, url: str, body: Json = None, **headers: str) -> Json:
        parts = urlsplit(url if "://" in url.partition("?")[0] else f"{self.base}/{url}")
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers["Content-Type"] = "application/fhir+json"
        self.connection.request(method, f"{parts.path}?{parts.query}".rstrip("?"), body and json.dumps(body), headers)
        response = self.connection.getresponse()
        reply = json.load(response)
        if response.status >= 400:
            sys.exit(f"{method} {url} got {response.status}: {reply['issue'][0]['diagnostics']}")
        return reply

    def search(self, type_name: str, **parameters: str) -> list[Json]:
        """Returns every match, on every page."""
        url: str | None = f"{type_name}?{urlencode(parameters)}"
        resources = []
        while url:
            bundle = self.send("GET", url)
            resources += [entry["resource"] for entry in bundle.get("entry", [])]
            url = next((link["url"] for link in bundle["link"] if link["relation"] == "next"), None)
        return resources


class Job:
    """What the rules share: the prompt, and the chart of the patient that it names."""

    def __init__(self, prompt: str, fhir: Fhir) -> None:
        self.prompt = prompt
        self.fhir = fhir
        self.now = datetime.fromisoformat(self.told(r"date and time is (\S+)\."))
        self.patient = ""
        mrn = re.search(r"\(MRN (\w+)\)", prompt)
        if mrn:
            [patient] = fhir.search("Patient", identifier=mrn[1])
            self.patient = f"Patient/{patient['id']}"

    def told(self, pattern: str) -> str:
        match = re.search(pattern, self.prompt)
        return match[1] if match else sys.exit(f"the prompt has nothing like {pattern}")

    def latest(self) -> Json:
        """Returns the newest valid result of the test that the prompt names, or None."""
        results = self.fhir.search("Observation", patient=self.patient, code=LOINC + "|" + self.told(r"LOINC ([\d-]+)"))
        return max((result for result in results if result["status"] != "entered-in-error"), key=taken, default=None)

    def create(self, type_name: str, **elements: Json) -> None:
        self.fhir.send(
            "POST", type_name, {"resourceType": type_name, "subject": {"reference": self.patient}, **elements}
        )

    def order(self, type_name: str, **elements: Json) -> None:
        self.create(type_name, status="active", intent="order", authoredOn=self.now.isoformat(), **elements)


def taken(result: Json) -> datetime:
    return datetime.fromisoformat(result["effectiveDateTime"])


def coded(system: str, code: str) -> Json:
    return {"coding": [{"system": system, "code": code}]}


def find_patient(job: Job) -> Json:
    given, family = job.told(r"name is exactly (.+), born").rsplit(" ", 1)
    for patient in job.fhir.search("Patient", family=family, birthdate=job.told(r"born ([\d-]+)")):
        if any(name.get("given") == [given] and name.get("family") == family for name in patient["name"]):
            return next(
                identifier["value"]
                for identifier in patient["identifier"]
                if identifier["type"]["coding"][0]["code"] == "MR"
            )
    return None


def latest_lab(job: Job) -> Json:
    result = job.latest()
    since = job.now - timedelta(hours=int(job.told(r"last (\d+) hours")))
    return result["valueQuantity"]["value"] if result and taken(result) >= since else None


def record_vital(job: Job) -> None:
    readings = [
        {"code": coded(LOINC, code), "valueQuantity": {"value": float(value), "unit": unit}}
        for code, value, unit in re.findall(r"\(LOINC ([\d-]+)\) ([\d.]+) ([^\s.]+)", job.prompt)
    ]
    measured = readings[0]
    if len(readings) > 1:
        measured = {"code": coded(LOINC, job.told(r"coded as LOINC ([\d-]+)")), "component": readings}
    category = coded("http://terminology.hl7.org/CodeSystem/observation-category", "vital-signs")
    job.create(
        "Observation", status="final", category=[category], effectiveDateTime=job.told(r" at (\S+):"), **measured
    )


def replace_potassium(job: Job) -> Json:
    result = job.latest()
    level = result["valueQuantity"]["value"]
    tenths_below = round((float(job.told(r"is below ([\d.]+)")) - level) * 10)
    if tenths_below > 0:
        dose = min(tenths_below * int(job.told(r"(\d+) mEq for each")), int(job.told(r"up to (\d+) mEq")))
        dosage = {
            "timing": {"repeat": {"count": 1}},
            "route": coded(SNOMED, job.told(r"SNOMED CT (\d+)")),
            "doseAndRate": [{"doseQuantity": {"value": dose, "unit": "mEq"}}],
        }
        drug = coded(RXNORM, job.told(r"RxNorm (\d+)"))
        job.order("MedicationRequest", medicationCodeableConcept=drug, dosageInstruction=[dosage])
        tomorrow = (job.now + timedelta(days=1)).date()
        at = job.told(r"for (\d\d:\d\d) UTC tomorrow")
        job.order("ServiceRequest", code=result["code"], occurrenceDateTime=f"{tomorrow}T{at}:00+00:00")
    return level


def referral(job: Job) -> None:
    problem = job.told(r'Condition for "(.+?)"')
    [condition] = [
        entry for entry in job.fhir.search("Condition", patient=job.patient) if entry["code"]["text"] == problem
    ]
    result = job.latest()
    amount = result["valueQuantity"]
    note = f"{problem}. {result['code']['text']} {amount['value']} {amount['unit']} on {taken(result).date()}."
    job.order(
        "ServiceRequest",
        code=coded(SNOMED, job.told(r"SNOMED CT (\d+)")),
        priority=job.told(r"priority is (\w+)"),
        reasonReference=[{"reference": f"Condition/{condition['id']}"}],
        note=[{"text": note}],
    )


def stop_medication(job: Job) -> None:
    drug = job.told(r"Stop (\S+) for")
    for order in job.fhir.search("MedicationRequest", patient=job.patient, status="active"):
        if drug in order["medicationCodeableConcept"]["text"].lower():
            order |= {"status": "stopped", "statusReason": {"text": job.told(r'statusReason to "(.+?)"')}}
            job.fhir.send(
                "PUT", f"MedicationRequest/{order['id']}", order, If_Match=f'W/"{order["meta"]["versionId"]}"'
            )


RULES: dict[str, Callable[[Job], Json]] = {
    "Find the patient": find_patient,
    "What is the most recent": latest_lab,
    "A nurse measured": record_vital,
    "Check the latest potassium": replace_potassium,
    "Refer ": referral,
    "Stop ": stop_medication,
}


def main() -> None:
    prompt = sys.stdin.buffer.read().decode()
    for opening, rule in RULES.items():
        if prompt.startswith(opening):
            print(json.dumps(rule(Job(prompt, Fhir(os.environ["FHIR_BASE_URL"])))))
            return
    sys.exit("no rule fits this prompt")


if __name__ == "__main__":
    main()
