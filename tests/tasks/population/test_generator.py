"""Generated charts are valid, whole and coherent."""

import csv
import re
from base64 import b64decode
from collections import Counter, defaultdict
from datetime import date
from itertools import combinations, pairwise
from statistics import mean

import pytest
from fhir.resources.R4B import get_fhir_model_class

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.catalogues import catalogues
from fhir_sandbox.core.packs.pack import BUNDLED, Packs
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.tasks.population.generator import generate
from fhir_sandbox.tasks.population.recipe import Recipe
from fhir_sandbox.tasks.selection import Selection

DATA = Packs().data
FILES = ("measurements", "medications", "conditions", "illnesses", "allergies")
BY_NAME = {file: {facts["name"]: {"key": key} | facts for key, facts in DATA(file).items()} for file in FILES}


def assert_valid_and_whole(resources, second_opinion_every=1):
    known, wanted, count = set(), set(), 0
    for count, resource in enumerate(resources, 1):
        findings = validate(resource)
        assert findings.issues == []
        known.add(reference_to(resource))
        wanted |= {link.text for link in findings.links if link.is_reference}
        if count % second_opinion_every == 0:
            get_fhir_model_class(resource["resourceType"]).model_validate_json(dumps(resource))
    assert wanted <= known and len(known) == count
    return count


@pytest.fixture(scope="module")
def default():
    return list(Recipe().generate())


@pytest.fixture(scope="module")
def charts(default):
    """Each patient's resources by type: of `default`, and of a few as in `dense`."""
    found = defaultdict(lambda: defaultdict(list))
    for each in [*default, *generate(Recipe("dense").definition() | {"patients": 2}, Packs())]:
        whose = each.get("subject") or each.get("patient") or {}
        if name := reference_to(each) if each["resourceType"] == "Patient" else whose.get("reference"):
            found[name][each["resourceType"]].append(each)
    return list(found.values())


def facts_of(file, resource):
    return BY_NAME[file].get((resource.get("code") or resource["medicationCodeableConcept"])["text"])


def conditions_of(chart):
    return {facts["key"]: each for each in chart["Condition"] if (facts := facts_of("conditions", each))}


def readings(chart):
    """The time, the measurement's key, and the value."""
    for result in chart["Observation"]:
        for part in result.get("component", [result]):
            yield (
                result["effectiveDateTime"],
                facts_of("measurements", part)["key"],
                float(part["valueQuantity"]["value"]),
            )


@pytest.mark.whole
def test_the_default_population_is_valid_whole_and_the_same_each_time(default):
    assert dumps(default) == dumps(list(Recipe().generate()))
    assert_valid_and_whole(default, second_opinion_every=7)
    counts = Counter(each["resourceType"] for each in default)
    assert counts["Patient"] == counts["Coverage"] == 100
    assert {
        "AllergyIntolerance",
        "Immunization",
        "Procedure",
        "DiagnosticReport",
        "Schedule",
        "Appointment",
    } <= counts.keys()
    assert (
        len(
            {each["code"]["text"] for each in default if each["resourceType"] == "Condition"}
            & BY_NAME["conditions"].keys()
        )
        >= 30
    )
    assert max(each["meta"]["lastUpdated"] for each in default) < DEFAULT_NOW


def test_what_the_suite_plants_is_valid_and_whole():
    for task in Selection(Packs(), seed=3).tasks(["ehr"], limit=37):
        assert_valid_and_whole(task.setup)


@pytest.mark.whole
def test_the_whole_populations():
    assert_valid_and_whole(Recipe().generate())
    assert assert_valid_and_whole(Recipe("dense").generate(), second_opinion_every=23) > 700_000


def test_no_two_orders_of_a_class_overlap_and_none_is_barred(charts):
    for chart in charts:
        allergic = {facts_of("allergies", each).get("class") for each in chart["AllergyIntolerance"]}
        drugs = [(facts_of("medications", each), each) for each in chart["MedicationRequest"]]
        for facts, order in drugs:
            assert facts["class"] not in allergic and conditions_of(chart).keys().isdisjoint(facts.get("avoid", ()))
            reason = order["reasonReference"][0]["reference"]
            assert [
                each["recordedDate"] <= order["authoredOn"]
                for each in chart["Condition"]
                if reference_to(each) == reason
            ] == [True]
        for (one, first), (other, second) in combinations(drugs, 2):
            ends = [
                DEFAULT_NOW if each["status"] == "active" else each["meta"]["lastUpdated"] for each in (first, second)
            ]
            if max(first["authoredOn"], second["authoredOn"]) < min(ends):
                assert one["class"] != other["class"]
                assert one["class"] not in other.get("interacts", ()) and other["class"] not in one.get("interacts", ())


def test_conditions_suit_their_patient_and_each_other(charts):
    for chart in charts:
        [patient], own = chart["Patient"], conditions_of(chart)
        for key, condition in own.items():
            facts = DATA("conditions")[key]
            assert facts.get("sex", patient["gender"]) == patient["gender"]
            assert own.keys().isdisjoint(facts.get("excludes", ())) and facts.get("needs", key) in own
            assert (
                date.fromisoformat(condition["onsetDateTime"]) - date.fromisoformat(patient["birthDate"])
            ).days > 15 * 365
        followed = {each["reference"] for visit in chart["Encounter"] for each in visit.get("reasonReference", ())}
        assert all(reference_to(each) in followed for each in own.values())


def test_results_are_possible_and_agree(charts):
    for chart in charts:
        samples, own = defaultdict(dict), conditions_of(chart)
        for at, key, value in readings(chart):
            assert key not in samples[at]
            samples[at][key] = value
            least, most = DATA("measurements")[key]["possible"]
            assert least <= value <= most
            assert key != "hba1c" or "diabetes" in own or value < 6.5
            assert (
                key != "egfr"
                or (value >= 60 and "kidney-disease" not in own)
                or at < own["kidney-disease"]["recordedDate"]
                or 30 <= value < 60
            )
        for sample in samples.values():
            assert "systolic" not in sample or sample["systolic"] - sample["diastolic"] >= 20
            assert "hemoglobin" not in sample or sample["hematocrit"] == pytest.approx(3 * sample["hemoglobin"])
            assert (
                "ldl" not in sample
                or abs(sample["cholesterol"] - sample["ldl"] - sample["hdl"] - sample["triglycerides"] / 5) <= 0.5
            )
            assert "sodium" not in sample or 5 <= sample["sodium"] - sample["chloride"] - sample["bicarbonate"] <= 20
        weights = [value for _, value in sorted((at, value) for at, key, value in readings(chart) if key == "weight")]
        assert all(abs(later / earlier - 1) < 0.3 for earlier, later in pairwise(weights))


def test_a_raised_dose_improves_the_results(charts):
    changes = []
    for chart in charts:
        for order in chart["MedicationRequest"]:
            if facts_of("medications", order)["key"] == "metformin" and order["status"] == "stopped":
                levels = [
                    (at > order["meta"]["lastUpdated"], value) for at, key, value in readings(chart) if key == "hba1c"
                ]
                before, after = ([value for later, value in levels if later is side] for side in (False, True))
                changes += [mean(after) - mean(before)] if after else []
    assert len(changes) > 3 and max(changes) < 0


def test_encounters_do_not_overlap_and_hold_what_refers_to_them(charts):
    stays = 0
    for chart in charts:
        periods = {reference_to(each): each["period"] for each in chart["Encounter"]}
        assert all(
            one["end"] < other["start"]
            for one, other in pairwise(sorted(periods.values(), key=lambda each: each["start"]))
        )
        for result in chart["Observation"]:
            period = periods[result["encounter"]["reference"]]
            assert period["start"] <= result["effectiveDateTime"] <= period["end"]
        counts = Counter(each["encounter"]["reference"] for each in chart["Observation"])
        admitted = [counts[reference_to(each)] for each in chart["Encounter"] if each["class"]["code"] == "IMP"]
        assert all(count > 60 for count in admitted)
        stays += len(admitted)
    assert stays > 25


def test_notes_agree_with_the_coded_data(charts):
    for chart in charts:
        for note in chart["DocumentReference"]:
            text, at = b64decode(note["content"][0]["attachment"]["data"]).decode(), note["date"]
            sections = {name: re.findall("- (.*)", body) for name, body in re.findall(r"\n(\w+):\n((?:- .*\n)+)", text)}
            taking = [
                each
                for each in chart["MedicationRequest"]
                if each["authoredOn"] <= at and (each["status"] == "active" or each["meta"]["lastUpdated"] > at)
            ]
            assert {line.partition(":")[0] for line in sections["Medications"]} - {"None"} == {
                each["medicationCodeableConcept"]["text"] for each in taking
            }
            assert set(sections["Allergies"]) - {"None known"} == {
                each["code"]["text"] for each in chart["AllergyIntolerance"]
            }
            assert set(sections["Problems"]) - {"None"} == {
                each["code"]["text"] for each in conditions_of(chart).values() if each["recordedDate"] <= at
            }
            own = [
                each
                for each in chart["Observation"]
                if each["encounter"] == note["context"]["encounter"][0] and "valueQuantity" in each
            ]
            coded = {
                f"{each['code']['text']}: {each['valueQuantity']['value']} {each['valueQuantity']['unit']}"
                for each in own
            }
            assert {line for line in sections["Results"] if not line.startswith("Blood pressure")} <= coded


def test_a_slot_is_busy_when_one_appointment_has_it(default):
    booked = [
        (each["slot"][0]["reference"], each["start"]) for each in default if each["resourceType"] == "Appointment"
    ]
    assert sorted(booked) == sorted(
        (reference_to(each), each["start"]) for each in default if each.get("status") == "busy"
    )


def test_every_code_was_checked_against_a_source_or_is_local():
    with (BUNDLED / "seed_data" / "sources.csv").open(encoding="utf-8") as file:
        checked = {
            (DATA("systems")[row["system"]]["url"], row["code"]) for row in csv.DictReader(file) if row["source"]
        }
    used = {each[:2] for found in catalogues(Packs()).by_name.values() for each in found}
    assert {system.rpartition("/")[2] for system, _ in used - checked} == {"codes", "observation-category"}
    assert checked <= used


def test_a_definition_file_sets_the_size(tmp_path, start):
    (tmp_path / "small.yaml").write_text("patients: 3\nseed: 9")
    assert start(str(tmp_path / "small.yaml")).default.ok("GET Patient")["total"] == 3
