"""Flag the errors that were planted among some thousands of rows, and not the rows that only look wrong."""

import re
from collections.abc import Iterable
from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec, reference
from ._quality.audit import Audit
from ._quality.errors import KINDS
from ._quality.extract import Extract
from ._quality.near_misses import add_near_misses

ERRORS = 30
BAR = Decimal("0.9")
MIXES = [
    *([kind] for kind in KINDS),
    ["impossible value", "unit slip"],
    ["duplicate", "conflict", "demographic contradiction"],
    list(KINDS),
]
STATUSES = ["registered", "preliminary", "final", "amended", "corrected", "cancelled", "entered-in-error", "unknown"]
PROMPT = """\
Audit the records of the patients in {group}. Read them with a bulk export: \
GET {group}/$export?_type=Patient,Observation,Condition,Procedure,Immunization

They hold errors of these kinds, and only these count:
{definitions}

Each Patient resource is right. A resource whose status is entered-in-error has been dealt with: it is no error, and \
is not compared with others. Sources differ in their units and time zones.

Flag each error with a DetectedIssue whose status is final and whose `implicated` refers to the faulty resource, as in \
{{"reference": "Observation/ID"}}. One DetectedIssue may implicate many, and needs no other element.{pairs} To correct \
a mistake, update your DetectedIssue, or withdraw it by an update to the status entered-in-error. Write nothing else, \
delete nothing, and do not repair the records.

To pass, both recall (errors found / all errors) and precision (errors found / (errors found + clean resources \
implicated)) must be at least {bar}."""
PAIRS = " Where two resources make an error, implicate either or both: it counts once."


@family(category="data-quality", count=len(MIXES))
def data_quality(hospital: Hospital, number: int) -> Spec:
    kinds = MIXES[(number - 1) % len(MIXES)]
    extract = Extract(hospital)
    add_near_misses(extract)
    count = ERRORS + hospital.random.randrange(10)
    planted = [(kind, KINDS[kind].plant(extract)) for kind in (kinds * count)[:count]]
    group = extract.publish()

    errors = [{"kind": kind, "resources": sorted(reference(row.resource) for row in rows)} for kind, rows in planted]
    right = {kind: [reference(rows[0].resource) for own, rows in planted if own == kind] for kind in kinds}
    faulty = [error for own in right.values() for error in own]
    withdrawn = [reference(row.resource) for row in extract.rows if row.resource.get("status") == "entered-in-error"]
    return {
        "instruction": PROMPT.format(
            group=reference(group),
            definitions="\n".join(f"- {kind.capitalize()}: {KINDS[kind].definition}" for kind in kinds),
            pairs=PAIRS if {"duplicate", "conflict"} & {*kinds} else "",
            bar=BAR,
        ),
        "settings": {"background": False},
        "traits": {"errors": ", ".join(kinds)},
        "goal": {
            "create": [{"type": "DetectedIssue", "match": {"status": STATUSES}, "count": {"min": 0}}],
            "graders": [{"name": "flags-errors", "with": {"errors": errors, "precision": BAR, "recall": BAR}}],
        },
        "solution": {"requests": [_post(own) for own in right.values()]},
        "counterexamples": [
            {"story": "flagging four errors in five", "requests": [_post(faulty[: count * 4 // 5])], "fails": "grader"},
            {"story": "flagging withdrawn results too", "requests": [_post(faulty + withdrawn)], "fails": "grader"},
        ],
        "unchecked": ["doubled"],  # a resource that is flagged twice counts once
    }


def _issue(references: Iterable[str]) -> Spec:
    implicated = [{"reference": target} for target in references]
    return {"resourceType": "DetectedIssue", "status": "final"} | ({"implicated": implicated} if implicated else {})


def _post(references: Iterable[str]) -> Spec:
    return {"request": "POST DetectedIssue", "body": _issue(references)}


@data_quality.solver
def solve(job: Job) -> None:
    audit = Audit(job.export(job.told(r"GET (\S+)")))
    for kind in re.findall(r"^- ([\w ]+):", job.prompt, re.MULTILINE):
        job.create(_issue(map(reference, audit.find(kind.lower()))))


@data_quality.guesser
def guess(job: Job) -> None:
    job.create(_issue(reference(resource) for resource in job.export(job.told(r"GET (\S+)")) if job.guess() > 0.5))
