"""Imaging reports, as our radiologists and other hospitals write them."""

from base64 import b64encode
from datetime import datetime

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, reference
from .._kit.days import long_date
from .review import Review

_RADIOLOGY = {"system": "http://terminology.hl7.org/CodeSystem/v2-0074", "code": "RAD", "display": "Radiology"}


def size(review: Review, *millimetres: int) -> str:
    if review.shift.level != "easy" and review.pick(True, False):
        return " x ".join(f"{length / 10:.1f}" for length in millimetres) + " cm"
    return " x ".join(map(str, millimetres)) + " mm"


def finding(review: Review, organ: str, *millimetres: int) -> dict[str, str]:
    """Returns the line of a report that tells of a finding."""
    wording = review.random.choice(review.words["findings"][organ])
    units = review.handbook["adrenal_units"] + review.random.randint(3, 14)
    return {organ: wording.format(size=size(review, *millimetres), units=units)}


def report(review: Review, study: str, at: datetime, lines: dict[str, str], chart: Chart | None = None) -> Spec:
    """Adds a report of our own. Only at the level easy does its impression point to a finding."""
    facts = review.words["studies"][study]
    impression = review.random.choice(facts["impressions"])
    if lines and review.shift.level == "easy":
        impression += " See the body of the report for incidental findings."
    written = (chart or review.chart).add(
        "DiagnosticReport",
        at,
        status="final",
        category=[{"coding": [_RADIOLOGY]}],
        code={"text": facts["title"]},
        effectiveDateTime=review.hospital.instant(at),
        conclusion=impression,
        presentedForm=[_attachment(_text(review, study, at, lines, impression))],
    )
    if review.is_hard and review.random.random() < 0.25:
        written |= with_addendum(written, review.say("addendum"))
    return written


def outside_report(review: Review, study: str, at: datetime, lines: dict[str, str], filed: datetime) -> Spec:
    text = _text(review, study, at, lines, review.random.choice(review.words["studies"][study]["impressions"]))
    document = review.chart.note("consultation", filed, f"LAKESIDE HOSPITAL, by fax\n{review.chart.name}\n{text}")
    document |= {"type": {"text": "Outside record"}, "author": [{"display": "Lakeside Hospital"}]}
    return document


def with_addendum(written: Spec, text: str) -> Spec:
    """Returns the elements of a report that an addendum changes."""
    return {"status": "appended", "presentedForm": [*written["presentedForm"], _attachment(f"ADDENDUM\n{text}\n")]}


def other_record(review: Review, is_same_person: bool = True) -> Chart:
    """Adds the emergency department's record of the patient, or else a namesake's."""
    chart = review.chart
    born = chart.born if is_same_person else review.hospital.birth_date(40, 58)
    without = ["conditions", "allergies"]
    other = review.hospital.admit([], years=0, born=born, like=chart, without=without)
    del other.patient["generalPractitioner"]
    if is_same_person:
        other.patient |= {"telecom": chart.patient["telecom"], "address": chart.patient["address"]}
    return other


def must_read(review: Review, written: Spec) -> None:
    review.look("ServiceRequest", "DiagnosticReport", "DocumentReference", "Communication", "Observation")
    review.item.want("read", reference(written))


def _text(review: Review, study: str, at: datetime, lines: dict[str, str], impression: str) -> str:
    facts = review.words["studies"][study]
    head = [facts["title"], f"Date of study: {long_date(at)}", f"Indication: {review.pick(*facts['indications'])}"]
    body = [f"{part}: {(review.anatomy | lines)[part]}" for part in facts["parts"]]
    return "\n".join([*head, "", "FINDINGS", *body, "", "IMPRESSION", impression, ""])


def _attachment(text: str) -> Spec:
    return {"contentType": "text/plain", "data": b64encode(text.encode()).decode()}
