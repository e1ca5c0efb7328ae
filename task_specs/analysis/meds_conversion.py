"""Convert a Group's records to the Medical Event Data Standard, by a mapping that leaves nothing to choose."""

from base64 import b64encode
from typing import Any

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec, reference
from ._meds.converter import convert, parquet
from ._meds.records import Record

MEMBERS = 24
OUTSIDERS = 3
PARQUET = "application/vnd.apache.parquet"
COLUMNS = {
    "subject_id": "int64",
    "time": "timestamp[us]",
    "code": "string",
    "numeric_value": "float32",
    "text_value": "string",
}
PROMPT = """\
Convert the records of the patients in {group}, and of nobody else, to one Parquet data file of the Medical Event Data \
Standard (MEDS). Read them with a bulk export: GET {group}/$export

The file has exactly these columns:
- subject_id (int64): the patient's MRN, the identifier whose system is http://hospital.example.org/mrn
- time (timestamp in microseconds, with no time zone): the instant in UTC. A date with no time is 00:00:00 of that date.
- code (string)
- numeric_value (float32) and text_value (string or large_string): null unless a rule gives a value, never NaN or ""

Its rows:
- Patient: GENDER//<gender> with a null time; MEDS_BIRTH at birthDate; MEDS_DEATH at deceasedDateTime, if there is one.
- Encounter: ENCOUNTER_START//<class.code> at period.start; ENCOUNTER_END//<class.code> at period.end, if there is one.
- Observation, at effectiveDateTime. With a valueQuantity: LOINC//<code>//<valueQuantity.code>, and its value, not \
converted, as numeric_value. With a valueString: LOINC//<code>, and the text, unchanged, as text_value. With no value: \
LOINC//<code>. An Observation with components has no row of its own: each component gives one by these rules, from its \
own code and value.
- Condition: SNOMED//<code> at onsetDateTime, or without one at recordedDate.
- Procedure: SNOMED//<code> at performedDateTime.
- MedicationRequest: RXNORM//<code> at authoredOn.
- Immunization: CVX//<code> at occurrenceDateTime.

<code> is that of the coding in the system that the prefix names, wherever it stands among the codings, as in \
LOINC//8480-6//mm[Hg]. Leave out every other type of resource, any resource whose status is entered-in-error, \
cancelled or not-done, and any Condition whose verificationStatus is refuted or entered-in-error. Keep all the rest, \
even where two rows come out the same. A subject's rows lie together, in order of time, with the null time first. No \
other order matters, nor do compression and row groups.

Upload the file, of at most 16 MB, as a Binary (POST Binary with the Content-Type {media}). Then create one \
DocumentReference with the status current, whose content[0].attachment.url is Binary/<id>. To correct a mistake, \
update the Binary, or upload another and update the DocumentReference. Write nothing else, and delete nothing. To \
pass, the file must have these types, this order and exactly these rows."""


@family(category="meds-conversion", count=1)
def meds_conversion(hospital: Hospital, number: int) -> Spec:
    records = [Record(hospital) for _ in range(MEMBERS + OUTSIDERS)]
    members = hospital.random.sample(records, MEMBERS)
    for dead, admitted in zip(members[:3], members[3:6], strict=True):
        dead.die()
        admitted.stay()
    listed = [{"entity": {"reference": record.chart.reference}} for record in records if record in members]
    group = hospital.add("Group", hospital.now, type="person", actual=True, name="Research cohort", member=listed)
    rows = _rows(members)
    table = {"columns": COLUMNS, "rows": rows, "grouped_by": "subject_id", "sorted_by": "time"}
    statuses = ["current", "superseded", "entered-in-error"]
    return {
        "instruction": PROMPT.format(group=reference(group), media=PARQUET),
        "settings": {"background": False},
        "goal": {
            "create": [
                {"type": "Binary", "count": {"min": 0}},
                {"type": "DocumentReference", "match": {"status": statuses}, "count": {"min": 0}},
            ],
            "graders": [{"name": "equals-table", "with": table}],
        },
        "solution": {"requests": _upload(rows)},
        "counterexamples": [
            {"story": "converting patients outside the Group", "requests": _upload(_rows(records)), "fails": "grader"},
            {"story": "putting the latest events first", "requests": _upload(rows[::-1]), "fails": "grader"},
        ],
        "unchecked": ["doubled"],  # it is still one table
    }


def _rows(records: list[Record]) -> list[list[Any]]:
    return [event for record in records for event in sorted(record.events, key=lambda event: event[1] or "")]


def _document(id: str) -> Spec:
    attachment = {"contentType": PARQUET, "url": f"Binary/{id}"}
    return {"resourceType": "DocumentReference", "status": "current", "content": [{"attachment": attachment}]}


def _upload(rows: list[list[Any]]) -> list[Spec]:
    return [
        {
            "request": "POST Binary",
            "body": {"resourceType": "Binary", "contentType": PARQUET},
            "rendered": {"name": "meds-table", "with": {"rows": rows}},
            "save": {"file": "id"},
        },
        {"request": "POST DocumentReference", "body": _document("${file}")},
    ]


def _hand_in(job: Job, rows: list[Spec]) -> None:
    binary = job.create({"resourceType": "Binary", "contentType": PARQUET, "data": b64encode(parquet(rows)).decode()})
    job.create(_document(binary["id"]))


@meds_conversion.solver
def solve(job: Job) -> None:
    _hand_in(job, convert(job.export(job.told(r"GET (\S+)"))))


@meds_conversion.guesser
def guess(job: Job) -> None:
    _hand_in(
        job, [{"subject_id": subject, "code": "MEDS_BIRTH", "numeric_value": job.guess()} for subject in range(MEMBERS)]
    )
