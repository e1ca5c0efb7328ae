"""DocumentReference/$docref."""

import pytest

from tests.support.client import ids_in
from tests.support.judging import attempt, reasons, task_with
from tests.support.resources import LOINC, concept, resource
from tests.support.smart import launched

CCD, DISCHARGE, PROGRESS = "34133-9", "18842-5", "11506-3"


def document(id, code, day, care=None, of="p1", **more):
    elements = {
        "status": "current",
        "type": concept(f"{LOINC}|{code}"),
        "subject": {"reference": f"Patient/{of}"},
        "date": f"{day}T12:00:00Z",
        "context": care and {"period": {"start": care[0], "end": care[1]}},
        "content": [{"attachment": {"contentType": "text/plain", "data": "aGk="}}],
    }
    return resource("DocumentReference", id, **elements | more)


DOCUMENTS = [
    document("old-ccd", CCD, "2019-01-01", content=[{"attachment": {"title": "x"}, "format": {"code": "urn:ccda"}}]),
    document("ccd", CCD, "2021-01-01"),
    document("wrong", CCD, "2024-01-01", status="entered-in-error"),
    document("void", CCD, "2024-01-01", docStatus="entered-in-error"),
    document("replaced", CCD, "2023-01-01", status="superseded"),
    document("stay", DISCHARGE, "2022-06-01", ("2020-03-01", "2020-03-09")),
    document("note", PROGRESS, "2023-02-02"),
    document("their-first", PROGRESS, "2020-01-01", of="p2"),
    document("their-last", DISCHARGE, "2020-02-01", of="p2"),
]


@pytest.fixture(scope="module")
def charts(server):
    return server.open(task=task_with("answer: {equals: 1}", DOCUMENTS, smart=True))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("patient=p1", "ccd"),
        ("patient=Patient/p2", "their-last"),
        ("patient=nobody", ""),
        (f"patient=p2&type={CCD}", ""),
        (f"patient=p1&type={LOINC}|{DISCHARGE}", "stay"),
        (f"patient=p1&type={CCD}&type=http://terminology.hl7.org/CodeSystem/c80-doc-typecodes|{PROGRESS}", "note ccd"),
        ("patient=p1&start=2020-03-09&_count=1", "note stay ccd"),
        ("patient=p1&end=2020-03-01", "stay old-ccd"),
        ("patient=p1&start=2020-03-05T00:00:00+01:00&end=2020-03-06", "stay"),
        ("patient=p1&start=2022&end=2022", ""),  # when it was written, and not when the care was given
        (f"patient=p1&start=2000&type={CCD}&on-demand=false", "ccd old-ccd"),
        ("patient=p1&on-demand=true", ""),
        ("patient=p1&profile=urn:ccda&profile=urn:other", "old-ccd"),
        ("patient=p1&profile=urn:other", ""),
    ],
)
def test_what_is_in_scope(charts, query, expected):
    assert charts.ids(f"DocumentReference/$docref?{query}") == expected.split()


def test_by_post(charts):
    parts = [
        {"name": "patient", "valueId": "p1"},
        {"name": "start", "valueDateTime": "2000-01-01T00:00:00Z"},
        {"name": "type", "valueCoding": {"system": LOINC, "code": DISCHARGE, "display": "Discharge summary"}},
        {"name": "type", "valueCoding": {"code": PROGRESS}},
        {"name": "on-demand", "valueBoolean": False},
    ]
    reply = charts.ok("POST DocumentReference/$docref", resource("Parameters", parameter=parts))
    assert (reply["type"], reply["total"], ids_in(reply)) == ("searchset", 2, ["note", "stay"])
    assert charts.ids(reply["link"][0]["url"].replace("%7C", "|")) == ["note", "stay"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("", "needs the parameter patient"),
        ("patient=p1,p2", "one patient"),
        ("patient=p1&start=soon", "not a time"),
        ("patient=p1&start=2021&end=2020", "start is after end"),
        ("patient=p1&on-demand=yes", "true or false"),
        ("patient=p1&type=a,", "empty"),
        ("patient=p1&category=x", "takes no parameter"),
    ],
)
def test_bad_input(charts, query, cause):
    assert cause in charts.refusal(400, f"GET DocumentReference/$docref?{query}")


def test_a_token_for_one_chart(charts):
    app = launched(charts.fork(), "patient/DocumentReference.rs")
    assert app.ids("DocumentReference/$docref") == ["ccd"]
    app.refusal(403, "GET DocumentReference/$docref?patient=p2")


@pytest.mark.parametrize(
    ("goal", "query", "passed"),
    [
        ("read: [DocumentReference/ccd]", "", True),
        ("read: [DocumentReference/note]", "", False),
        ("searched: [{type: DocumentReference, patient: Patient/p1, since: '2020-01-01'}]", "&start=2019", True),
        ("searched: [{type: DocumentReference, patient: Patient/p1, since: '2020-01-01'}]", "&start=2023", False),
        ("searched: [{type: DocumentReference, patient: Patient/p1}]", "", False),
        ("searched: [{type: DocumentReference, patient: Patient/p1}]", "&on-demand=true", False),
        ("searched: [{type: DocumentReference, patient: Patient/p1}]", "&profile=urn:other", None),
    ],
)
def test_it_is_evidence_only_of_what_it_looked_at(server, goal, query, passed):
    verdict = attempt(server, goal, f"GET DocumentReference/$docref?patient=p1{query}", setup=DOCUMENTS)
    assert verdict["passed"] is passed, reasons(verdict)
