"""Each kind of rule, in a user's own profile."""

import subprocess
import sys

import pytest

from fhir_sandbox.fhir.profiles import Budget, Library, Surroundings, check_profiles
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.profiles import OWN, R4, US_CORE, claiming, definition, invariant
from tests.support.programs import ROOT
from tests.support.resources import documents, observation, patient

CASES = documents((ROOT / "tests/cases/profiles.yaml").read_text(encoding="utf-8"))
REQUIRED_BY_R4 = dict.fromkeys(("Observation", "DiagnosticReport"), (("status", "final"), ("code", {"text": "x"})))
NAMED = patient(name=[{"text": "a" * 60 + "!"}], gender="male", contained=[patient("c")], link=[{"other": {"reference": "#c"}, "type": "refer"}])  # fmt: skip


def checked(resource, *definitions, budget=None):
    for own in (resource, *definitions):
        assert validate(own).issues == []
    stored = {("StructureDefinition", own["url"]): own for own in definitions}
    library = Library(lambda *key: stored.get(key))
    return check_profiles(resource, [OWN + "own"], Surroundings(library, budget=budget or Budget()))


def findings_of(report):
    marks = {"not-supported": "?"}
    warnings = [(marks.get(issue.code, "!") + issue.path, issue.message) for issue in report.warnings]
    return [(issue.path, issue.message) for issue in report.errors] + warnings


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_rule_is_held_at_its_path(case):
    type_name = case["type"]
    definitions = [definition("own", type_name, case["elements"], "base" in case and OWN + case["base"])]
    for name, (other_type, elements, *base) in case.get("others", {}).items():
        definitions.append(definition(name, other_type, elements, base and OWN + base[0]))
    for elements, *expected in case["resources"]:
        resource = {"resourceType": type_name, **dict(REQUIRED_BY_R4.get(type_name, ())), **elements}
        found = findings_of(checked(resource, *definitions))
        assert len(found) == len(expected), found
        for finding in expected:
            place, _, words = finding.partition(" ")
            mark = place[0] if place[0] in "?!" else ""
            path = f"{mark}{type_name}.{place.removeprefix(mark)}".removesuffix("..")
            assert any(path == at and words in message for at, message in found), (finding, found)


@pytest.mark.parametrize(
    ("element", "expression", "expected"),
    [
        (".", "name.exists() and %resource.gender = 'male'", None),
        ("name", "%context.text = text and %rootResource.gender.exists()", None),
        ("contained", "%resource.gender.exists() and gender.empty()", None),
        (".", "link.other.resolve().id = 'c'", None),
        ("gender", "memberOf('http://hl7.org/fhir/ValueSet/administrative-gender')", None),
        (".", f"conformsTo('{OWN}own')", None),
        ("name", "text.matches('^a{60}') and text.replaceMatches('(a+)!', '$1').length() = 60", None),
        ("name", "family.exists()", "Patient.name[0]"),
        (".", "birthDate < today()", "Patient"),  # it gives nothing
        ("gender", "memberOf('http://hl7.org/fhir/ValueSet/observation-status')", "Patient.gender"),
        (".", f"conformsTo('{US_CORE}us-core-patient')", "Patient"),
        (".", "nmae.exists()", "?Patient"),
        (".", "name.exists(", "?Patient"),
        (".", "name.subsumes(name)", "?Patient"),
        (".", "gender > 1", "?Patient"),
        (".", "gender.memberOf('urn:unknown')", "?Patient"),
        (".", "conformsTo('urn:unknown')", "?Patient"),
        (".", "'Patient/elsewhere'.resolve().exists()", "?Patient"),
        ("name", "text.matches('(a|aa)+$')", "?Patient.name[0]"),
        ("name", "text.matches('((a{999}){999}){999}')", "?Patient.name[0]"),
        ("name", "text.toChars().aggregate($total & $total, 'a').exists()", "?Patient.name[0]"),
        ("name", "text.toChars().aggregate($total.combine($total), 1).exists()", "?Patient.name[0]"),
        ("name", "text.toChars().aggregate($total * $total, 2).exists()", "?Patient.name[0]"),
        ("name", "text.toChars().aggregate($total.replace('a', $total), 'aa').exists()", "?Patient.name[0]"),
    ],
)
def test_an_invariant_holds_or_fails_or_is_said_to_be_unchecked(element, expression, expected, monkeypatch):
    if "(a|aa)" in expression:
        monkeypatch.setattr("fhir_sandbox.fhir.profiles.invariants._SECONDS", 0.05)
    found = findings_of(checked(NAMED, definition("own", "Patient", {element: invariant(expression)})))
    assert [path for path, _ in found] == ([expected] if expected else [])


def test_an_invariant_that_only_warns_gives_its_own_words():
    report = checked(NAMED, definition("own", "Patient", {".": invariant("active", "warning")}))
    assert findings_of(report) == [("!Patient", f"breaks own-1: Our rule (profile {OWN}own)")]


def test_a_check_that_is_out_of_time_is_refused_and_never_passes():
    with pytest.raises(FhirError, match="takes over 60 s"):
        checked(NAMED, definition("own", "Patient", {"name": {"min": 1}}), budget=Budget(seconds=-1))


def test_a_snapshot_needs_no_base_and_its_copies_of_r4s_rules_are_left_to_r4():
    r4s = {"constraint": [{"key": "dom-6", "severity": "warning", "human": "x", "expression": "text.exists()"}]}
    elements = {
        ".": r4s,
        "id": {"min": 0, "max": "1", "type": [{"code": "http://hl7.org/fhirpath/System.String"}]},
        "photo.contentType": {
            "binding": {"strength": "required", "valueSet": "http://hl7.org/fhir/ValueSet/mimetypes"}
        },
        "birthDate": {"min": 1, "max": "1"},
    }
    snapshot = definition("own", "Patient", elements, "urn:unknown", "snapshot")
    found = findings_of(checked(patient("p", photo=[{"contentType": "image/png"}]), snapshot))
    assert [path for path, _ in found] == ["Patient.birthDate"]


def test_an_element_with_no_id_belongs_to_the_slice_before_it():
    slicing = {"slicing": {"discriminator": [{"type": "value", "path": "use"}], "rules": "open"}}
    elements = {"name": slicing, "name:old": {}, "name:old.use": {"fixedCode": "old"}, "name:old.period": {"min": 1}}
    own = definition("own", "Patient", elements)
    for element in own["differential"]["element"]:
        del element["id"]
    [error] = checked(patient(name=[{"use": "usual"}, {"use": "old"}]), own).errors
    assert error.path == "Patient.name[1].period"


def test_r4s_own_profiles_are_known():
    report = check_profiles(claiming(observation(valueString="heavy"), R4 + "bodyweight"))
    paths = {"Observation.category", "Observation.code.coding", "Observation.effective", "Observation.valueString"}
    assert {error.path for error in report.errors} == paths


@pytest.mark.whole
def test_writes_that_claim_no_profile_never_load_the_checker():
    program = """
import sys
import httpx
from fhir_sandbox import Server
with Server(population="none") as server, server.sandbox() as sandbox:
    for path in ("Patient", "Patient/$validate"):
        httpx.post(f"{sandbox.fhir_url}/{path}", json={"resourceType": "Patient"}).raise_for_status()
assert not {"fhir_sandbox.fhir.profiles", "regex"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)
