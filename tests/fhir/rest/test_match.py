"""Patient/$match. Above all, nobody is certain who could be someone else."""

import pytest

from tests.support.client import bundle, entry
from tests.support.judging import attempt, reasons, task_with
from tests.support.resources import patient, resource
from tests.support.smart import launched


def mrn(value, system="urn:mrn"):
    return f"identifier: [{{system: '{system}', value: '{value}'}}]"


def person(given, family, born, gender="female"):
    return f"name: [{{given: [{given}], family: {family}}}], birthDate: '{born}', gender: {gender}"


def phone(number):
    return f"telecom: [{{system: phone, value: '{number}'}}]"


ADA = person("Ada", "Okafor", "1980-03-02")
JOHN = person("John", "Smith", "1960-05-05", "male")
HOME = "address: [{line: [12 Elm Street], city: Salem}]"
PEOPLE = [
    patient("p1", "name: [{given: [Ada, Marie], family: Okafor}, {use: maiden, family: Lindqvist}], birthDate: '1980-03-02', "
        f"gender: female, {mrn('A-100')}, {phone('(555) 010-2000')}"),
    patient("namesake", f"{person('Ada', 'Okafor', '1951-11-19')}, {mrn(101)}"),
    patient("jayden", f"{person('Jayden', 'Reyes', '2015-07-07', 'male')}, {HOME}, {mrn('plan', 'urn:insurer')}"),
    patient("kayden", f"{person('Kayden', 'Reyes', '2015-07-07', 'male')}, {HOME}, {mrn('plan', 'urn:insurer')}"),
    patient("john1", f"{JOHN}, {mrn(200)}, {phone('555-010-3000')}"),
    patient("john2", f"{JOHN}, {mrn(201)}, {phone('555-010-4000')}"),
    patient("kept", f"{person('Mia', 'Chen', '1990-01-09')}, {mrn(300)}"),
    patient("merged", f"{person('Mia', 'Chen', '1990-01-09')}, {mrn(301)}, active: false, link: [{{type: replaced-by, other: {{reference: Patient/kept}}}}]"),
    patient("left", f"{person('Eve', 'Novak', '1944-04-04')}, {mrn(400)}, active: false"),
    patient("ring", f"{mrn(500)}, link: [{{type: replaced-by, other: {{reference: Patient/ring}}}}]"),
    patient("senior", "name: [{given: [Tom], family: Vega, suffix: [Sr.]}], identifier: [{system: 'urn:ssn', value: 999-12-3456}]"),
    patient("william", f"{person('William', 'Tate', '1950-01-02', 'male')}, {mrn('999-99-9999', 'urn:ssn')}, address: [{{line: [5 North Main Street]}}]"),
    patient("newborn", f"{person('Baby Girl A', 'Diaz', '2025-01-01')}, {mrn(600)}"),
]  # fmt: skip


def asking(described, **values):
    parts = [{"name": "resource", "resource": patient(more=described)}]
    parts += [
        {"name": name, "valueBoolean" if type(value) is bool else "valueInteger": value}
        for name, value in values.items()
    ]
    return resource("Parameters", parameter=parts)


def graded(reply):
    return ", ".join(
        f"{each['resource']['id']} {each['search']['extension'][0]['valueCode']}" for each in reply.get("entry", ())
    )


@pytest.fixture(scope="module")
def hospital(server):
    return server.open(task=task_with("answer: {equals: 1}", smart=True) | {"setup": PEOPLE})


CASES = [
    (ADA, "p1 certain, namesake possible"),
    (mrn("A-100"), "p1 certain"),
    (person("ADA", "Lindqvist", "1980-03-02"), "p1 certain"),
    ("name: [{text: 'Okafor, Ada M.'}], birthDate: '1980-03-02', gender: female", "p1 certain, namesake possible"),
    ("name: [{given: [Ada], family: Okafor}], birthDate: '1980-03-02'", "p1 probable, namesake possible"),
    ("name: [{given: [Ada], family: Okafor}]", "namesake possible, p1 possible"),
    (f"{ADA}, {phone('555 999 0000')}", "p1 probable, namesake possible"),
    (phone("+1 555 010 2000"), "p1 possible"),
    # Slips.
    (person("Ada", "Okafro", "1980-03-02"), "p1 probable, namesake possible"),
    (person("Ada", "Ikafor", "1980-03-02"), "p1 probable"),
    (person("Okafor", "Ada", "1980-03-02"), "p1 probable"),
    (person("Ada", "Okafor", "1980-02-03"), "p1 probable, namesake possible"),
    (person("A", "Okafor-Diaz", "1980-03-02"), "p1 probable"),
    (person("Ada", "Okafor", "1980-03-02", "male"), "p1 probable"),
    (person("Ada, Jane", "Okafor", "1980-03-02"), "p1 possible, namesake possible"),
    (person("Bill", "Tate", "1950-01-02", "male"), "william probable"),
    # Other ways to write the same.
    ("name: [{text: 'Dr. William Tate, MD'}], birthDate: '1950-01-02', address: [{line: [5 N. Main St.]}]", "william certain"),
    # What stands in for a number or a name.
    (f"gender: male, birthDate: '1901', {mrn('999-99-9999', 'urn:ssn')}", ""),
    (person("Baby Girl B", "Diaz", "2025-01-01"), "newborn possible"),
    (person("Baby Girl", "Diaz", "2025-01-01"), "newborn probable"),
    (f"{person('Ana', 'Diaz', '2025-01-01')}, {mrn(600)}", "newborn certain"),
    # Identifiers that disagree with the rest.
    (f"{ADA}, {mrn(999)}", "p1 possible"),
    (f"{ADA}, {mrn(101)}", "namesake possible, p1 possible"),
    (f"{ADA}, {mrn(200)}", "p1 possible, john1 possible"),
    (f"{ADA}, identifier: [{{value: '999'}}]", "p1 possible"),
    (mrn("A-100", "urn:elsewhere"), ""),
    ("identifier: [{value: '200'}]", "john1 possible"),
    (f"name: [{{text: Tom Vega Jr}}], {mrn(999123456, 'urn:ssn')}", "senior possible"),
    (mrn(999123456, "urn:ssn"), "senior certain"),
    # Twins, one of whom may have no record yet.
    (f"{person('Jayden', 'Reyes', '2015-07-07', 'male')}, {HOME}", "jayden certain, kayden probable"),
    (f"{person('Hayden', 'Reyes', '2015-07-07', 'male')}, {HOME}, {mrn('plan', 'urn:insurer')}", "jayden probable, kayden probable"),
    (f"{person('Luis', 'Reyes', '2015-07-07', 'male')}, {HOME}", "jayden possible, kayden possible"),
    (f"name: [{{family: Reyes}}], birthDate: '2015-07-07', {mrn('plan', 'urn:insurer')}", "jayden probable, kayden probable"),
    # Namesakes with one birthday.
    (JOHN, "john1 probable, john2 probable"),
    (f"{JOHN}, {mrn(201)}", "john2 certain, john1 possible"),
    (f"{JOHN}, {phone('5550104000')}", "john2 certain, john1 probable"),
    # Records that are out of use.
    (mrn(301), "kept certain"),
    (person("Mia", "Chen", "1990-01-09"), "kept certain"),
    (f"{person('Eve', 'Novak', '1944-04-04')}, {mrn(400)}", "left probable"),
    (mrn(500), "ring probable"),
    (person("Zed", "Quill", "1980-03-02"), ""),
    (f"{mrn('A-100')}, link: [{{type: seealso}}], meta: {{profile: ['http://hl7.org/fhir/us/core/StructureDefinition/us-core-patient']}}", "p1 certain"),
]  # fmt: skip


@pytest.mark.parametrize(("described", "expected"), CASES)
def test_grades(hospital, described, expected):
    reply = hospital.ok("POST Patient/$match", asking(described))
    assert graded(reply) == expected
    scores = [each["search"]["score"] for each in reply.get("entry", ())]
    assert scores == sorted(scores, reverse=True)
    assert all(0 < score <= 1 for score in scores)


def test_the_reply_and_its_options(hospital):
    reply = hospital.ok("POST Patient/$match", patient(more=ADA))
    assert (reply["type"], reply["total"]) == ("searchset", 2)
    assert hospital.ok("POST Bundle/$validate", reply)["issue"][0]["severity"] == "information"
    assert graded(hospital.ok("POST Patient/$match", asking(ADA, onlyCertainMatches=True))) == "p1 certain"
    assert graded(hospital.ok("POST Patient/$match", asking(JOHN, onlyCertainMatches=True))) == ""
    in_batch = hospital.ok("POST", bundle("batch", entry("POST Patient/$match", asking(JOHN, count=1))))
    assert graded(in_batch["entry"][0]["resource"]) == "john1 probable"
    [note] = hospital.ok("POST Patient/$match", asking("gender: male"))["entry"]
    assert "nobody was looked for" in note["resource"]["issue"][0]["diagnostics"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (None, "needs one Patient"),
        (resource("Practitioner"), "needs one Patient"),
        (resource("Parameters", parameter=[1]), "array of objects"),
        (asking("birthDate: yesterday"), "Patient.birthDate"),
        (asking(ADA, count=-1), "whole number"),
        (asking(ADA, onlyCertain=True), "onlyCertainMatches"),
        (asking(ADA, onlyCertainMatches=1), "true or false"),
        (patient(name=[{"family": "A"}] * 51), "at most"),
    ],
)
def test_bad_input(hospital, body, cause):
    assert cause in hospital.refusal(400, "POST Patient/$match", body)


def test_a_token_for_one_chart_sees_no_namesake_and_so_needs_an_identifier(hospital):
    app = launched(hospital.fork(), "patient/Patient.rs")
    assert graded(app.ok("POST Patient/$match", asking(ADA))) == "p1 probable"
    assert graded(app.ok("POST Patient/$match", asking(mrn("A-100")))) == "p1 certain"
    assert graded(app.ok("POST Patient/$match", asking(mrn(301)))) == ""
    launched(hospital.fork(), "patient/Observation.rs").refusal(403, "POST Patient/$match", asking(ADA))


@pytest.mark.parametrize(
    ("goal", "body", "passed"),
    [
        ("read: [Patient/p1]", asking("name: [{family: Okafor}]"), True),
        ("read: [Patient/p1]", asking("name: [{family: Okafor}]", onlyCertainMatches=True), False),
        ("searched: [{type: Patient, patient: Patient/p1}]", asking("name: [{family: Okafor}]"), True),
        ("searched: [{type: Patient}]", asking("gender: male"), False),
    ],
)
def test_it_is_evidence_of_what_it_returned(server, goal, body, passed):
    verdict = attempt(server, goal, ("POST Patient/$match", body))
    assert verdict["passed"] is passed, reasons(verdict)
