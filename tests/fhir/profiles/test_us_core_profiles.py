"""US Core's own examples pass, and fail at the right path once they are broken.

The breaks are read from the guide's differentials, and not from the compiled facts.
"""

import re
from collections import Counter
from copy import deepcopy

import pytest

from fhir_sandbox.core.lossless_json import as_list, parse
from fhir_sandbox.fhir.profiles import check_profiles
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.profiles import US_CORE, claiming
from tests.support.resources import fields

INVALID = {"diagnosticreport-cbc.json"}  # its narrative has no div
ABSENT = "{extension: [{url: 'http://hl7.org/fhir/StructureDefinition/data-absent-reason', valueCode: unknown}]}"
NPI = "system: 'http://hl7.org/fhir/sid/us-npi'"


def read(folder):
    return {path.name: parse(path.read_bytes(), unique_keys=False) for path in sorted(folder.glob("*.json"))}


@pytest.fixture(scope="module")
def examples(data):
    return {name: example for name, example in read(data / "us-core/examples").items() if name not in INVALID}


@pytest.fixture(scope="module")
def profiles(data):
    return [own for own in read(data / "us-core/resources").values() if own.get("kind") == "resource"]


@pytest.fixture(scope="module")
def claimants(examples):
    """The first example of each profile."""
    inner = [entry["resource"] for own in examples.values() for entry in own.get("entry", ())]
    found = {}
    for example in (*examples.values(), *inner):
        for url in example.get("meta", {}).get("profile", ()):
            found.setdefault(url, example)
    base = US_CORE + "us-core-vital-signs"  # no example claims it
    return found | {base: claiming(found[US_CORE + "us-core-heart-rate"], base)}


def holders(node, names, path):
    """Yields each object at these names, with its path."""
    if not names:
        yield node, path
        return
    held = node.get(names[0])
    for position, item in enumerate(as_list(held)):
        index = f"[{position}]" if isinstance(held, list) else ""
        if isinstance(item, dict):
            yield from holders(item, names[1:], f"{path}.{names[0]}{index}")


def breaks(element):
    """Yields the kind of each rule of the element, with a function from its value to a wrong one, or to None."""
    if element.get("min"):
        yield "slice" if "sliceName" in element else "min", lambda value: None
    if "sliceName" in element:
        return
    if element.get("max", "*") != "*":
        yield "max", lambda value: as_list(value)[:1] * (int(element["max"]) + 1)
    if {"fixedUri", "fixedCode"} & set(element):
        yield "fixed", lambda value: "urn:wrong"
    if "patternCodeableConcept" in element:
        yield "pattern", lambda value: {"coding": [{"system": "http://loinc.org", "code": "0-0"}]}
    binding = element.get("binding", {})
    if binding.get("strength") == "required" and re.search("/us/core/|ucum", binding["valueSet"]):  # and so not R4's
        yield "binding", lambda value: "cancelled" if isinstance(value, str) else {"text": "no code"}
    if element.get("type", [{}])[0].get("targetProfile") == [US_CORE + "us-core-patient"]:
        yield "target", lambda value: {"reference": "Group/1"}


def broken_copies(profile, example):
    """Yields the kind of a rule, a copy that breaks it and is still R4, and the path at which it does."""
    for element in profile["differential"]["element"]:
        type_name, *names = element["path"].split(".")
        if not names or ":" in element["id"].rpartition(".")[0]:
            continue
        for kind, change in breaks(element):
            copy = deepcopy(example)
            holder, path = next(holders(copy, names[:-1], type_name), ({}, ""))
            if names[-1] not in holder:
                continue
            holder[names[-1]] = change(holder[names[-1]])
            if holder[names[-1]] is None:
                del holder[names[-1]]
            if not validate(copy).issues:
                yield kind, copy, f"{path}.{names[-1]}"


@pytest.mark.whole
def test_every_valid_example_loads_validates_and_can_be_written(data, start, examples):
    server = start(load=[data / "us-core/examples" / name for name in examples])
    unchecked = server.empty(check_references=False)
    for name, example in examples.items():
        type_name = example["resourceType"]
        outcome = server.default.ok(f"POST {type_name}/$validate", example)
        assert [issue for issue in outcome["issue"] if issue["severity"] == "error"] == [], name
        if "profile" in example.get("meta", {}):
            unchecked.ok(f"POST {type_name}", example, {"Prefer": "return=minimal"})


def test_no_valid_example_breaks_what_it_claims(examples):
    assert len(examples) == 182
    assert [error for example in examples.values() for error in check_profiles(example).errors] == []


def test_each_profile_refuses_its_example_at_the_path_that_was_broken(server, profiles, claimants):
    box = server.empty(check_references=False)
    kinds = Counter()
    assert len(profiles) == 49
    for profile in profiles:
        broken = list(broken_copies(profile, claimants[profile["url"]]))
        for kind, copy, path in broken:
            assert path in [error.path for error in check_profiles(copy).errors], (profile["url"], kind)
            kinds[kind] += 1
        if not broken:
            assert profile["id"] in {case[0] for case in BY_HAND}
            continue
        _, copy, path = broken[0]
        assert f"{path}: " in box.refusal(422, f"POST {profile['type']}", copy)
    assert set(kinds) == {"min", "max", "slice", "fixed", "pattern", "binding", "target"}
    assert box.diff() == []


# A profile, the elements that are replaced in its example, and the path and the words of the one error, if any.
BY_HAND = [
    ("us-core-patient", "name: [{use: usual}]", "name[0]", "us-core-6"),
    ("us-core-patient", f"name: [{ABSENT}], gender: null, _gender: {ABSENT}", None, None),
    ("us-core-patient", f"extension: [{{url: '{US_CORE}us-core-birthsex', valueCode: female}}]", "extension[0].valueCode", "F, M"),
    ("us-core-patient", f"extension: [{{url: '{US_CORE}us-core-race', extension: [{{url: ombCategory, valueCoding: {{system: 'urn:oid:2.16.840.1.113883.6.238', code: 2106-3}}}}]}}]", "extension[0].extension", '"text"'),
    ("us-core-patient", f"extension: [{{url: '{US_CORE}us-core-ethnicity', extension: [{{url: text, valueString: x}}, {{url: ombCategory, valueCoding: {{code: x}}}}]}}]", "extension[0].extension[1].valueCoding", "2135-2"),
    ("us-core-patient", f"extension: [{{url: '{US_CORE}us-core-tribal-affiliation', extension: [{{url: tribalAffiliation, valueString: x}}]}}]", "extension[0].extension[0].valueString", "valueCodeableConcept"),
    ("us-core-practitioner", f"identifier: [{{{NPI}, value: '1234567890'}}]", "identifier[0]", "us-core-17"),
    ("us-core-practitioner", f"identifier: [{{{NPI}, value: '1234567893'}}]", None, None),
    ("us-core-organization", f"identifier: [{{{NPI}, value: '12345678931'}}]", "identifier[0]", "us-core-16"),
    ("us-core-organization", "identifier: [{system: 'urn:oid:2.16.840.1.113883.4.7', value: '1'}]", "identifier[0]", "us-core-18"),
    ("us-core-organization", "identifier: [{system: 'urn:oid:2.16.840.1.113883.6.300', value: '1'}]", "identifier[0]", "us-core-19"),
    ("us-core-practitionerrole", "telecom: null, endpoint: null", "", "pd-1"),
    ("us-core-practitionerrole", "telecom: [{system: fax, value: '1'}, {system: fax, value: '2'}]", None, None),
    ("us-core-practitionerrole", "practitioner: null, organization: null, location: null", "", "us-core-13"),
    ("us-core-relatedperson", "name: null, relationship: null", "", "us-core-14"),
    ("us-core-coverage", "identifier: null, subscriberId: null", "", "us-core-15"),
    ("us-core-allergyintolerance", "code: null", "code", "is required"),
    ("us-core-goal", "subject: {reference: Group/1}", "subject", "must refer to Patient"),
    ("us-core-immunization", "patient: {reference: '#p'}, contained: [{resourceType: Patient, id: p, gender: male, name: [{family: x}]}]", "contained[0].identifier", "is required"),
    ("us-core-procedure", "performedDateTime: null, performedPeriod: null", "", "us-core-7"),
    ("us-core-medicationrequest", "requester: null", "", "us-core-21"),
    ("us-core-medicationdispense", "status: completed, whenHandedOver: null", "", "us-core-20"),
    ("us-core-diagnosticreport-lab", "effectiveDateTime: null", "", "us-core-8"),
    ("us-core-diagnosticreport-lab", "issued: null", "", "us-core-9"),
    ("us-core-diagnosticreport-note", "effectiveDateTime: null", "", "us-core-10"),
    ("us-core-documentreference", "content: [{attachment: {title: x}}]", "content[0].attachment", "us-core-6"),
    ("us-core-provenance", "agent: [{who: {reference: '#d'}}], contained: [{resourceType: Device, id: d}]", "agent[0]", "provenance-1"),
    ("us-core-questionnaireresponse", "authored: null", "authored", "is required"),
    ("us-core-questionnaireresponse", "item: [{linkId: g, item: [&a {linkId: a, answer: [{valueString: x}]}, *a]}]", "", "sdcqr-2"),
    ("us-core-observation-lab", "valueQuantity: null, valueCodeableConcept: null, valueString: null", "", "us-core-2"),
    ("us-core-observation-lab", "effectiveDateTime: '2020-01'", "effectiveDateTime", "us-core-1"),
    ("us-core-observation-lab", "valueCodeableConcept: null, valueString: null, valueQuantity: {value: 1, system: 'urn:local', code: mg}", "valueQuantity", "us-core-3"),
    ("us-core-observation-lab", "valueCodeableConcept: null, valueString: null, valueQuantity: {value: 1, unit: mg}", None, None),
    ("us-core-body-weight", "effectiveDateTime: '2020'", "effectiveDateTime", "vs-1"),
    ("us-core-body-weight", "effectiveDateTime: null, effectivePeriod: {start: '2020'}", None, None),
    ("us-core-body-weight", "valueQuantity: null", "", "vs-2"),
    ("us-core-body-weight", "component: [{code: {text: x}}]", "component[0]", "vs-3"),
    ("us-core-blood-pressure", "component: [{code: {coding: [{system: 'http://loinc.org', code: 8480-6}]}, valueString: high}, {code: {coding: [{system: 'http://loinc.org', code: 8462-4}]}, dataAbsentReason: {text: x}}]", "component[0].valueString", "use valueQuantity"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "changes", "path", "words"), BY_HAND)
def test_invariants_extensions_and_the_insides_of_slices(claimants, name, changes, path, words):
    changed = {key: value for key, value in (claimants[US_CORE + name] | fields(changes)).items() if value is not None}
    assert validate(changed).issues == []
    report = check_profiles(changed)
    if path is None:
        assert report.errors == []
        assert not any("invariant" in warning.message for warning in report.warnings)
        return
    [error] = report.errors
    assert error.path == f"{changed['resourceType']}.{path}".rstrip(".")
    assert words in error.message


def test_r4s_examples_meet_what_they_claim(data):
    files = [path.read_bytes() for path in sorted((data / "r4-examples").glob("*.json"))]
    claiming = [parse(content) for content in files if b"/vitalsigns" in content or b"/shareable" in content]
    assert len(claiming) >= 20
    assert [error for example in claiming for error in check_profiles(example).errors] == []
