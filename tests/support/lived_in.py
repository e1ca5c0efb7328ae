"""What must hold of every lived-in chart. Each check works from the resources alone, and the data files."""

import re
from collections import defaultdict
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import combinations, pairwise
from zoneinfo import ZoneInfo

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.profiles import check_profiles
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.validation import validate

NOW = datetime.fromisoformat(DEFAULT_NOW)
time = datetime.fromisoformat
_INSTANT = re.compile(rb'"(\d{4}-\d\d-\d\dT[^"]+)"')
_PARTICULARS = re.compile(
    rb'[/"][a-f][0-9a-f]{11}"(?:,"display":"[^"]*")?|"\d{4}-\d\d-\d\dT[^"]+|"value":[\d.]+|"data":"[^"]+'
    rb'|/(?:visit|accession)","value":"[^"]+'
)
_conforming_shapes = set()
_OPEN = re.compile(rb'"(?:status|lifecycleStatus|code)":"(?:active|booked|in-progress|registered)"|"active":true')


def catalogue(file):
    shared, own = Packs().data(file), Packs().data(f"us_core/{file}")
    return {key: shared.get(key, {}) | own.get(key, {}) for key in shared | own}


DRUGS = catalogue("medications")
DRUGS_BY_NAME = {facts["name"]: facts for facts in reversed(DRUGS.values())}  # of two, the higher dose
ALLERGIES_BY_NAME = {facts["name"]: facts for facts in catalogue("allergies").values()}
MEASUREMENTS = catalogue("measurements")


def assert_conforms(resource):
    """Returns what it refers to.

    Holding a resource to its profiles is slow. So of those that differ only in their ids, times, amounts and attached
    bytes, on which no profile's verdict rests here, one stands for all.
    """
    findings = validate(resource)
    assert findings.issues == []
    shape = hash(_PARTICULARS.sub(b"", dumps(resource)))
    if shape not in _conforming_shapes:
        assert check_profiles(resource).errors == []
        _conforming_shapes.add(shape)
    return {link.text for link in findings.links if link.is_reference}


def owner(resource):
    if resource["resourceType"] == "Patient":
        return reference_to(resource)
    if resource["resourceType"] == "Appointment":
        return resource["participant"][0]["actor"]["reference"]
    return (resource.get("subject") or resource.get("patient") or resource.get("beneficiary") or {}).get("reference")


class Record:
    """One patient's resources, and the truth beneath them."""

    def __init__(self, truth, resources, zone="America/New_York"):
        self.truth = truth
        self.zone = ZoneInfo(zone)
        self.all = {reference_to(resource): resource for resource in resources if owner(resource) == truth.patient}
        self.of = defaultdict(list)
        for resource in self.all.values():
            self.of[resource["resourceType"]].append(resource)
        self.patient = self.all[truth.patient]
        self.born = date.fromisoformat(self.patient["birthDate"])
        self.copies = {entry.duplicate for entry in truth.duplicate_entries}
        self.meanings = {entry.resource: entry.name for entry in truth.uncoded}

    def results(self, loinc):
        return [result for result in self.of["Observation"] if code_of(result["code"]) == loinc]

    def years_old(self, written):
        return (time(written).date() - self.born).days / 365.25

    def orders(self):
        """Each order's drug, the order, its start and its end."""
        for order in self.of["MedicationRequest"]:
            if reference_to(order) not in self.copies:
                end = NOW if order["status"] == "active" else time(order["meta"]["lastUpdated"])
                yield DRUGS_BY_NAME[drug_of(order)], order, time(order["authoredOn"]), end


def code_of(concept):
    return concept.get("coding", [{}])[0].get("code")


def drug_of(resource):
    concept = resource.get("medicationCodeableConcept")
    return concept["text"] if concept else resource["medicationReference"]["display"]


def check_times(record):
    died = record.patient.get("deceasedDateTime")
    for resource in record.all.values():
        if resource["resourceType"] == "Appointment":
            continue
        last = time(died) if died else NOW
        for written in set(_INSTANT.findall(dumps(resource))):
            at = time(written.decode())
            assert record.born <= at.astimezone(record.zone).date() and at <= last, resource
    periods = sorted((time(visit["period"]["start"]), visit["period"].get("end")) for visit in record.of["Encounter"])
    assert all(time(end) < later for (_, end), (later, _) in pairwise(periods))
    for visit in record.of["Encounter"]:
        start = time(visit["period"]["start"])
        assert start.utcoffset() == start.astimezone(record.zone).utcoffset()
        if visit["class"]["code"] == "AMB":
            assert start.weekday() < 5 and 8 <= start.hour < 17
    for event in (*record.of["Observation"], *record.of["MedicationAdministration"]):
        link = event.get("encounter") or event.get("context")
        if link and "effectiveDateTime" in event:
            period = record.all[link["reference"]]["period"]
            assert time(period["start"]) <= time(event["effectiveDateTime"]) <= time(period.get("end", DEFAULT_NOW))


def check_drugs(record):
    allergens = [record.meanings.get(reference_to(one), one["code"]["text"]) for one in record.of["AllergyIntolerance"]]
    barred = {ALLERGIES_BY_NAME.get(name, {}).get("class") for name in allergens}
    orders = list(record.orders())
    assert not barred & {drug["class"] for drug, *_ in orders}
    for (one, first, *first_span), (other, second, *second_span) in combinations(orders, 2):
        overlap = max(first_span[0], second_span[0]) < min(first_span[1], second_span[1])
        if overlap and first["category"] == second["category"]:
            assert one["class"] != other["class"], (first, second)
            assert one["class"] not in other.get("interacts", ()) and other["class"] not in one.get("interacts", ())
    spans = {reference_to(order): (start, end) for _, order, start, end in orders}
    for dispense in record.of["MedicationDispense"]:
        start, end = spans[dispense["authorizingPrescription"][0]["reference"]]
        assert start < time(dispense["whenHandedOver"]) <= end
    for dose in record.of["MedicationAdministration"]:
        start, end = spans[dose["request"]["reference"]]
        assert start < time(dose["effectiveDateTime"]) <= end


def check_vaccines_existed(record):
    licensed = {"213": "2020-12-11", "216": "2021-06-08", "133": "2010-02-24", "187": "2017-10-20", "165": "2014-12-10"}
    for shot in record.of["Immunization"]:
        assert shot["occurrenceDateTime"] > licensed.get(code_of(shot["vaccineCode"]), ""), shot


def check_kind(record):
    kind = record.truth.kind
    stays = [visit for visit in record.of["Encounter"] if visit["status"] == "in-progress"]
    assert len(stays) == (kind == "inpatient")
    assert ("deceasedDateTime" in record.patient) == (kind == "deceased")
    if kind == "deceased":
        assert [resource for resource in record.all.values() if _OPEN.search(dumps(resource))] == []
    if kind in ("pregnant", "delivered"):
        [pregnancy] = [one for one in record.of["Condition"] if "pregnancy" in one["code"]["text"]]
        began = time(pregnancy["onsetDateTime"] + "T12:00Z")
        during = [
            drug for drug, _, start, end in record.orders() if start < began + timedelta(weeks=39) and end > began
        ]
        bought = {fact.key for fact in record.truth.note_facts if fact.kind == "over-the-counter"}
        assert bought <= {"doxylamine", "calcium carbonate"}
        assert during and all(drug.get("in_pregnancy") for drug in during)
        assert any(code_of(result["valueCodeableConcept"]) == "77386006" for result in record.results("82810-3"))
    if kind in ("child", "infant"):
        _check_child(record)


def _check_child(record):
    heights = [result["valueQuantity"]["value"] for result in record.results("8302-2")]
    assert heights and heights == sorted(heights)
    percentiles = [one for code in ("59576-9", "77606-2", "8289-1") for one in record.results(code)]
    assert percentiles and all(3 <= result["valueQuantity"]["value"] <= 97 for result in percentiles)
    assert not record.results("98979-8")  # an adult's eGFR
    weights = {time(one["effectiveDateTime"]): one["valueQuantity"]["value"] for one in record.results("29463-7")}
    for drug, order, start, _ in record.orders():
        assert drug.get("pediatric") or "per_kg" in drug
        if "per_kg" in drug:
            weight = weights[min(weights, key=lambda at: abs(at - start))]
            dose = order["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]["value"]
            assert dose <= drug["dose"] and dose / Decimal(weight) < drug["per_kg"] * Decimal("1.2")
    for shot in record.of["Immunization"]:
        if code_of(shot["vaccineCode"]) in ("03", "21"):  # live vaccines wait for the first birthday
            assert record.years_old(shot["occurrenceDateTime"]) >= 1
    for rate in record.results("8867-4"):
        assert record.years_old(rate["effectiveDateTime"]) > 0.95 or rate["valueQuantity"]["value"] > 100


def check_results_against_truth(record):
    truth = record.truth
    by_status = defaultdict(set)
    for result in record.of["Observation"]:
        by_status[result["status"]].add(reference_to(result))
    assert by_status["registered"] | by_status["preliminary"] == {entry.result for entry in truth.pending}
    assert by_status["corrected"] == {entry.result for entry in truth.corrected}
    assert by_status["cancelled"] == {entry.result for entry in truth.cancelled}
    for entry in truth.pending:
        result = record.all[entry.result]
        shown = result.get("valueQuantity", {}).get("value")
        assert shown == (entry.value if result["status"] == "preliminary" else None)
        assert record.all[entry.order]["status"] == "active" and record.all[entry.report]["status"] == result["status"]
    for entry in truth.corrected:
        result = record.all[entry.result]
        assert result["valueQuantity"]["value"] == entry.value != entry.first_value
        assert f" {entry.first_value} " in result["note"][0]["text"] and result["issued"] == entry.corrected
    for entry in truth.cancelled:
        result = record.all[entry.result]
        assert "valueQuantity" not in result and record.all[entry.report]["status"] == "cancelled"
        if entry.repeated_as:
            repeat = record.all[entry.repeated_as]
            assert repeat["code"] == result["code"] and "valueQuantity" in repeat
            assert time(repeat["effectiveDateTime"]) > time(result["effectiveDateTime"])
    foreign = {
        reference_to(result): "{system}|{code}".format(**result["code"]["coding"][0])
        for result in record.of["Observation"]
        if result["code"]["coding"][0]["system"] not in ("http://loinc.org", "http://snomed.info/sct")
    }
    assert foreign == {entry.result: entry.local_code for entry in truth.outside}
    for entry in truth.outside:
        facts = MEASUREMENTS[entry.test]
        assert (entry.code, entry.unit) == (f"http://loinc.org|{facts['loinc']}", facts["unit"])
        assert facts["possible"][0] <= entry.value <= facts["possible"][1]


def check_entries_against_truth(record):
    truth = record.truth
    for entry in truth.stale:
        problem = record.all[entry.condition]
        assert code_of(problem["clinicalStatus"]) == "active" and "abatementDateTime" not in problem
        assert problem["onsetDateTime"] < entry.ended < DEFAULT_NOW
    for entry in truth.duplicate_entries:
        pair = [record.all[entry.duplicate], record.all[entry.original]]
        key = next(key for key in ("code", "vaccineCode", "medicationCodeableConcept") if key in pair[0])
        assert len({record.meanings.get(reference_to(one), one[key]["text"]) for one in pair}) == 1
    uncoded = {}
    for reference, resource in record.all.items():
        concept = resource.get("vaccineCode") or resource.get("medicationCodeableConcept") or resource.get("code")
        if resource["resourceType"] == "Encounter":
            concept = resource["type"][0]
        if concept and "coding" not in concept:
            uncoded[reference] = concept["text"]
    assert uncoded == {entry.resource: entry.text for entry in truth.uncoded}


def check_medications_against_truth(record):
    medications = record.truth.medications
    active = {
        reference_to(order): order["dosageInstruction"][0]["text"]
        for _, order, _, _ in record.orders()
        if (order["status"], order["intent"], code_of(order["category"][0])) == ("active", "order", "community")
    }
    assert active == {drug.order: drug.ordered for drug in medications if drug.ordered}
    [home_list] = record.of["List"]
    statements = [record.all[entry["item"]["reference"]] for entry in home_list.get("entry", ())]
    listed = {reference_to(one): one["dosage"][0]["text"] for one in statements if one["status"] == "active"}
    assert listed == {drug.statement: drug.listed for drug in medications if drug.listed}
    for drug in medications:
        assert (drug.discrepancy is None) == (drug.ordered == drug.listed == drug.taken), drug
        if drug.discrepancy == "not-taking":
            fills = [one for one in record.of["MedicationDispense"] if drug_of(one) == DRUGS[drug.drug]["name"]]
            days = [time(fill["whenHandedOver"]).astimezone(record.zone).date().isoformat() for fill in fills]
            assert drug.taken is None and all(day <= drug.since for day in days)
    assert {fact.resource for fact in record.truth.note_facts} <= record.all.keys()


def check_order_and_tags(record):
    """A chart is in order of time, and `meta` says nothing but when, and by what profile."""
    entries = [resource for resource in record.all.values() if resource["resourceType"] != "Appointment"]
    times = [time(resource["meta"]["lastUpdated"]) for resource in entries]
    assert times == sorted(times)
    assert {key for resource in entries for key in resource["meta"]} == {"lastUpdated", "profile"}
    assert all(re.fullmatch("[a-f][0-9a-f]{11}", resource["id"]) for resource in entries)


CHECKS = (
    check_times,
    check_drugs,
    check_vaccines_existed,
    check_kind,
    check_results_against_truth,
    check_entries_against_truth,
    check_medications_against_truth,
    check_order_and_tags,
)
