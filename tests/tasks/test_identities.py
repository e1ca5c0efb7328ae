import re
from base64 import b64decode, b64encode
from datetime import date, datetime, timedelta
from random import Random
from urllib.parse import quote

import pytest

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.tasks.identities.free_text import free_text_report
from fhir_sandbox.tasks.identities.replacing import replace_identities
from fhir_sandbox.tasks.identities.shifting import DateShift

NOW = "2026-03-10T14:00:00Z"
NOTE = "Mrs. OKONKWO-BROWN (MRN97024945, born 04/18/1960) has brown sputum. Call 6175550188, or jose o'neil."
HL7 = "http://hl7.org/fhir/StructureDefinition/"
PATIENT = {
    "resourceType": "Patient",
    "id": "pt-88231",
    "text": {
        "status": "generated",
        "div": '<div xmlns="http://www.w3.org/1999/xhtml"><b>Adaeze</b> &amp; Jos&#233;</div>',
    },
    "extension": [
        {"url": HL7 + "patient-mothersMaidenName", "valueString": "Ngozi Uzodinma"},
        {"url": HL7 + "patient-birthPlace", "valueAddress": {"city": "Onitsha"}},
    ],
    "identifier": [{"system": "urn:oid:1.2.3", "value": "97024945"}],
    "name": [{"family": "Okonkwo-Brown", "given": ["Adaeze"], "prefix": ["Mrs."]}, {"text": "王小明"}],
    "telecom": [{"system": "phone", "value": "+1 (617) 555-0188"}, {"system": "email", "value": "ada.o@mail.test"}],
    "gender": "female",
    "birthDate": "1960-04-18",
    "_birthDate": {"extension": [{"url": HL7 + "patient-birthTime", "valueDateTime": "1960-04-18T03:10:00Z"}]},
    "address": [{"line": ["41 Larkspur Lane"], "city": "Somerville", "postalCode": "02143", "state": "MA"}],
    "photo": [{"url": "Binary/face1"}, {"contentType": "image/png", "data": "UE9SVFJBSVQ="}],
    "contact": [{"name": {"family": "O'Neil", "given": ["José"]}}],
    "generalPractitioner": [{"display": "Dr. Priyanka Venkataraman, MD"}],
}
SUBJECT = {"reference": "Patient/pt-88231", "display": "Adaeze Okonkwo-Brown"}
DOCUMENT = {
    "resourceType": "DocumentReference",
    "id": "7",
    "contained": [{"resourceType": "Practitioner", "id": "thaddeus", "name": [{"given": ["Thaddeus"]}]}],
    "status": "current",
    "type": {
        "coding": [{"system": "http://loinc.org", "code": "1-8", "display": "Brown cells"}],
        "text": "Brown cells",
    },
    "subject": SUBJECT,
    "author": [{"reference": "#thaddeus"}],
    "description": "Her neighbour Zebulon drove her. 患者王小明来了",
    "content": [
        {"attachment": {"contentType": "text/plain", "data": b64encode(NOTE.encode()).decode(), "size": len(NOTE)}},
        {"attachment": {"contentType": "application/pdf", "data": b64encode(b"%PDF-1.4").decode()}},
    ],
}
TASK = {
    "id": "incident",
    "instruction": "Update the phone of Adaeze Okonkwo-Brown, MRN 97024945.",
    "now": NOW,
    "goal": {
        "update": [{"resource": "Patient/pt-88231", "match": {"telecom[system=phone].value": "781-555-0102"}}],
        "read": ["DocumentReference/7"],
    },
    "solution": {
        "requests": [
            {"request": "GET Patient?name=okon&birthdate=eq1960-04-18&identifier=urn:oid:1.2.3%7C97024945"},
            {"request": "GET Observation?subject:Patient.family=Okonkwo&patient=pt-88231&code=1-8"},
            {
                "request": "PATCH Patient/pt-88231",
                "body": [{"op": "replace", "path": "/telecom/0/value", "value": "781-555-0102"}],
            },
        ]
    },
    "setup": [
        PATIENT,
        DOCUMENT,
        {"resourceType": "Binary", "id": "face1", "contentType": "image/png", "data": "RkFDRQ=="},
    ],
}
ORIGINALS = (
    "okonkwo|adaeze|ngozi|uzodinma|onitsha|97024945|555-?0188|555-0102|ada\\.o@|1960-04-18|04/18/1960|larkspur|somerville"
    "|\"02143|o'neil|josé|jos&#|jose |priyanka|venkataraman|thaddeus|88231|UE9SVFJBSVQ|RkFDRQ|王小明|2026-03-10"
)


@pytest.fixture(scope="module", params=range(3))
def replaced(request):
    return replace_identities(TASK, Random(request.param))


def note_of(task):
    return b64decode(task["setup"][1]["content"][0]["attachment"]["data"]).decode()


def test_no_identity_is_left_and_every_resource_stays_valid(replaced):
    assert re.findall(ORIGINALS, dumps(replaced).decode() + note_of(replaced), re.IGNORECASE) == []
    assert [validate(resource).issues for resource in replaced["setup"]] == [[], [], []]


def test_a_value_has_one_stand_in_wherever_it_occurs(replaced):
    patient, document, _ = replaced["setup"]
    given = patient["name"][0]["given"][0]
    family = patient["name"][0]["family"]
    mrn = patient["identifier"][0]["value"]
    born = date.fromisoformat(patient["birthDate"])
    search, chain, patch = replaced["solution"]["requests"]

    assert replaced["instruction"] == f"Update the phone of {given} {family}, MRN {mrn}."
    assert document["subject"] == {"reference": f"Patient/{patient['id']}", "display": f"{given} {family}"}
    assert document["author"] == [{"reference": "#" + document["contained"][0]["id"]}]
    assert note_of(replaced).startswith(f"Mrs. {family.upper()} (MRN{mrn}, born {born:%m/%d/%Y}) has brown sputum.")
    first_half = family.partition("-")[0]
    assert search["request"] == f"GET Patient?name={first_half}&birthdate=eq{born}&identifier=urn:oid:1.2.3|{mrn}"
    assert chain["request"] == f"GET Observation?subject:Patient.family={first_half}&patient={patient['id']}&code=1-8"
    assert replaced["goal"]["read"] == [f"DocumentReference/{document['id']}"]
    assert replaced["goal"]["update"][0]["match"] == {"telecom[system=phone].value": patch["body"][0]["value"]}
    assert document["type"] == DOCUMENT["type"]


def test_all_dates_move_by_the_same_whole_weeks(replaced):
    shift = datetime.fromisoformat(replaced["now"]) - datetime.fromisoformat(NOW)
    assert shift < timedelta(weeks=-26)
    assert shift % timedelta(weeks=1) == timedelta()
    assert date.fromisoformat(replaced["setup"][0]["birthDate"]) == date(1960, 4, 18) + shift


@pytest.mark.parametrize("born", ["1961-03-10", "1961-03-11", "2008-03-10"])
def test_an_age_holds_on_a_birthday_and_on_its_eve(born):
    def age(task):
        now = task["now"][:10]
        birth = task["setup"][0]["birthDate"]
        return int(now[:4]) - int(birth[:4]) - (now[5:] < birth[5:])

    task = {"now": NOW, "setup": [{"resourceType": "Patient", "id": "p", "birthDate": born}]}
    assert {age(replace_identities(task, Random(seed))) for seed in range(15)} == {age(task)}


@pytest.mark.parametrize(
    ("text", "moved"),
    [
        ("2026-03-10T09:00:00-05:00", "2026-02-24"),
        ("3/10/26", "2/24/26"),
        ("04/05/2020", "20/04/2020"),  # the record has the 4th of May
        ("10.03.2026", "24.02.2026"),
        ("March 15th, 2026", "March 1st, 2026"),
        ("10-MAR-2026", "24-FEB-2026"),
        ("seen on March 10.", "February 24"),
        ("20200504", "20200420"),
        ("BP 120/80, 1/2 tablet, you may 10, 10/20/40 mg, lot 20210101, until 9999-12-31", None),
    ],
)
def test_a_date_in_text_keeps_its_form(text, moved):
    dates = DateShift(timedelta(weeks=-2), date(2026, 3, 10), {date(2020, 5, 4)})
    assert [new for _, _, new in dates.find(text)] == ([moved] if moved else [])


def test_free_text_and_files_are_listed_with_their_places(replaced):
    report = "\n".join(free_text_report(replaced))
    assert "setup[1] DocumentReference.description: Her neighbour Zebulon drove her." in report
    assert f"content[0].attachment.data: {note_of(replaced)}" in report
    assert "setup[0] Patient.text.div" in report
    assert "content[1].attachment.data: about 9 bytes" in report
    assert "Brown cells" not in report


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("White count 14, and white blood cells in the urine. Wolff-Parkinson-White.", None),
        ("Wilson's disease. Foley catheter in.", None),
        ("Mr. Wilson's disease, or Foley Wilson's disease", r"Mr\. (\w+)'s disease, or (?!Foley)\w+ \1's disease"),
        ("White's blood pressure", r"(?!White)\w+'s blood pressure"),
    ],
)
def test_a_name_stays_only_within_a_clinical_term(text, expected):
    patient = {"resourceType": "Patient", "id": "p", "name": [{"family": "White-Wilson", "given": ["Foley"]}]}
    new = replace_identities({"instruction": text, "setup": [patient]}, Random(0))["instruction"]
    assert re.fullmatch(expected or re.escape(text), new)
    assert expected is None or "Wilson" not in new


def test_an_identifier_in_a_systems_url_is_replaced_alike_everywhere_and_the_url_is_listed():
    url = "https://mercy.test/charts/97024945"
    patient = PATIENT | {"extension": [{"url": url, "valueCoding": {"system": url, "code": "a"}}]}
    goal = {"update": [{"resource": "Patient/pt-88231", "match": {f"extension[url={url}].valueCoding": f"{url}|a"}}]}
    solution = {"requests": [{"request": f"GET Patient?_tag={quote(url, safe='')}%7Ca"}]}
    task = replace_identities({"goal": goal, "solution": solution, "setup": [patient]}, Random(0))
    new = f"https://mercy.test/charts/{task['setup'][0]['identifier'][0]['value']}"
    assert "97024945" not in dumps(task).decode()
    assert task["goal"]["update"][0]["match"] == {f"extension[url={new}].valueCoding": f"{new}|a"}
    assert f"  {new}" in free_text_report(task)
