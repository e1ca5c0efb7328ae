"""One study's order, and its report as a DiagnosticReport and as a DocumentReference."""

from bisect import insort
from dataclasses import dataclass, field
from datetime import datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import pointer
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.entries import Event, Problem, Visit
from fhir_sandbox.tasks.population.lived_in.writing.filing import PLAIN, US_CORE, encoded, loinc_concept
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, Record
from fhir_sandbox.tasks.population.lived_in.writing.wording import capitalized, pick

_AMENDED = 0.25  # of the reports with an incidental finding, which the first reading missed
_NEVER_FINAL = 0.02
_IN_A_BINARY = 0.35


@dataclass(frozen=True)
class Incidental:
    key: str
    entry: dict[str, Json]
    side: str

    def say(self, part: str) -> str:
        return str(self.entry[part].format(side=self.side))


@dataclass
class Study:
    at: datetime
    key: str  # in studies.yaml
    ordered: datetime
    visit: Visit | None  # at which it was ordered
    reason: Problem | None
    procedure: Event | None = None
    indication: str | None = None
    compared_with: datetime | None = None
    remarks: list[str] = field(default_factory=list)  # on what earlier studies found
    incidental: Incidental | None = None

    def __lt__(self, other: "Study") -> bool:
        return self.at < other.at


def write_report(case: Case, study: Study) -> tuple[Resource, datetime]:
    """Returns the DiagnosticReport, and when its last version was issued."""
    record = case.record
    chart = record.chart
    entry = record.data("studies")["studies"][study.key]
    category = record.data("studies")["categories"][entry.get("category", "radiology")]
    reader = case.authors.specialist(category["read_by"])
    during = study.visit if study.visit and study.at <= study.visit.end else None
    issued = record.after(study.at, 15, 28) if during else record.after(study.at, 40, 240)
    if entry.get("category") == "pathology":
        issued = record.working_hours(study.at + 3 * DAY)
    issued = min(issued, record.end)

    findings, impressions = _reading(case, study, entry)
    if study.incidental and study.incidental.entry.get("replaces_impression"):
        impressions = []
    elif "if_nothing_else" in entry and not study.remarks:
        impressions.append(entry["if_nothing_else"])
    if impressions:
        record.reports.append(Event({}, capitalized(entry["called"]), study.at, " ".join(impressions), issued))
    impressions += study.remarks
    status = "preliminary" if record.now - issued < DAY or record.chance(_NEVER_FINAL) else "final"
    addendum = []
    if study.incidental:
        finding = pick(record.random, study.incidental.say("finding"))
        recommendation = study.incidental.say("recommendation")
        amended = record.working_hours(issued + DAY)
        if impressions and amended < record.end and record.chance(_AMENDED):
            status = "amended"
            addendum = [f"ADDENDUM {amended:%m/%d/%Y %H:%M}: On second review: {finding} {recommendation}"]
            issued = amended
        else:
            findings["Other"] = finding
            impressions.append(recommendation)

    signature = "PRELIMINARY REPORT, not yet finalized by" if status == "preliminary" else "Electronically signed by"
    blocks = [
        f"{entry['called'].upper()}\nPatient: {chart.name}   MRN: {chart.mrn}\nDate: {study.at:%m/%d/%Y %H:%M}",
        *_body(record, study, entry, findings, impressions),
        *addendum,
        f"{signature} {reader.name}, {issued:%m/%d/%Y %H:%M}",
    ]
    form = encoded("\n\n".join(blocks) + "\n", PLAIN) | {"title": capitalized(entry["called"])}
    order = _order(case, study, entry, category)
    report = chart.add(
        "DiagnosticReport",
        issued,
        basedOn=[pointer(order)],
        status=status,
        category=[loinc_concept(category)],
        code=loinc_concept(entry),
        encounter=during and pointer(during.resource),
        effectiveDateTime=chart.hospital.instant(study.at),
        issued=chart.hospital.instant(issued),
        performer=[reader.reference],
        resultsInterpreter=[reader.reference],
        conclusion=" ".join([*impressions, *addendum]),
    )
    report["meta"]["profile"] = [US_CORE + "StructureDefinition/us-core-diagnosticreport-note"]
    # US Core, Clinical Notes: a report is also offered as a document, and both lead to the same attachment.
    document = case.filing.document(loinc_concept(entry), issued, reader.reference, during, form, docStatus=status)
    document["category"].append(loinc_concept(category))
    document["context"] |= {
        "period": {"start": report["effectiveDateTime"], "end": report["effectiveDateTime"]},
        "related": [pointer(report)],
    }
    if record.chance(_IN_A_BINARY):
        case.filing.move_to_binary(document, issued)
    report["presentedForm"] = [dict(document["content"][0]["attachment"])]
    return report, issued


def _reading(case: Case, study: Study, entry: dict[str, Json]) -> tuple[dict[str, str], list[str]]:
    """Returns the findings by organ, and the impressions, for what the patient had at that time."""
    record = case.record
    problems = record.problems_at(study.at)
    if study.reason and study.reason.is_acute:
        problems.append(study.reason)
    had: dict[str | None, dict[str, str]] = {problem.key: problem.slots for problem in problems}
    had |= {done.detail: {} for done in record.procedures if done.at < study.at}
    findings = {}
    impressions: list[str] = []
    usual = {"findings": entry["findings"]}
    slots = study.reason.slots if study.reason else {}
    for key, shown in [(None, usual), *entry.get("with", {}).items()]:
        if key and key not in had:
            continue
        for organ, line in shown["findings"].items():
            findings[organ] = _fixed(case, line, had.get(key) or slots)
        if "impression" in shown:
            impressions.insert(0, _fixed(case, shown["impression"], had[key]))
    return findings, impressions or [_fixed(case, entry["impression"], slots)]


def _fixed(case: Case, line: str, slots: dict[str, str]) -> str:
    """A patient's anatomy is the same from one study to the next."""
    return capitalized(case.fixed(line, case.record.chart.reference).format(**slots))


def _body(
    record: Record, study: Study, entry: dict[str, Json], findings: dict[str, str], impressions: list[str]
) -> list[str]:
    technique = pick(record.random, entry["technique"]).format(**(study.reason.slots if study.reason else {}))
    comparison = f"{study.compared_with:%m/%d/%Y}." if study.compared_with else "None available."
    if len(impressions) > 1:
        impressions = [f"{number}. {impression}" for number, impression in enumerate(impressions, 1)]
    described = "\n".join(f"{organ}: {text}" for organ, text in findings.items())
    if entry.get("category") == "pathology":
        return [
            f"CLINICAL HISTORY: {_indication(study, entry)}",
            f"SPECIMEN: {technique}",
            described,
            "DIAGNOSIS:\n" + "\n".join(impressions),
        ]
    return [
        f"INDICATION: {_indication(study, entry)}",
        f"TECHNIQUE: {technique}",
        f"COMPARISON: {comparison}",
        f"FINDINGS:\n{described}",
        "IMPRESSION:\n" + "\n".join(impressions),
    ]


def _indication(study: Study, entry: dict[str, Json]) -> str:
    given = study.indication or entry.get("indication")
    if given or study.reason is None:
        return str(given or "Not stated.")
    reason = study.reason
    return capitalized(reason.topic.get("complaint", reason.name).format(**reason.slots)) + "."


def _order(case: Case, study: Study, entry: dict[str, Json], category: dict[str, Json]) -> Resource:
    """Returns the request that the study's procedure was based on, or else adds one."""
    record = case.record
    based_on = (
        [link.get("reference") for link in study.procedure.resource.get("basedOn", ())] if study.procedure else []
    )
    for request in record.requests:
        if f"ServiceRequest/{request.resource['id']}" in based_on:
            return request.resource
    order = record.chart.add(
        "ServiceRequest",
        study.at,
        status="completed",
        intent="order",
        category=[loinc_concept(category)],
        code=loinc_concept(entry),
        encounter=study.visit and pointer(study.visit.resource),
        occurrenceDateTime=record.chart.hospital.instant(study.at),
        authoredOn=record.chart.hospital.instant(study.ordered),
        requester=study.visit.doctor if study.visit else case.authors.own_doctor().reference,
        reasonCode=[{"text": _indication(study, entry).removesuffix(".")}],
        reasonReference=study.reason and [{"reference": study.reason.reference}],
    )
    order["meta"]["profile"] = [US_CORE + "StructureDefinition/us-core-servicerequest"]
    if study.procedure is None:
        insort(record.requests, Event(order, entry["called"], study.ordered), key=lambda request: request.at)
    return order
