"""The notes of procedures, operations and deliveries."""

from datetime import datetime

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.entries import Event, fixed_number
from fhir_sandbox.tasks.population.lived_in.writing.findings import amount
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, Record
from fhir_sandbox.tasks.population.lived_in.writing.wording import capitalized


def entry_of(record: Record, procedure: Event) -> dict[str, Json] | None:
    return record.data("procedures").get(procedure.detail)


def outcome_of(entry: dict[str, Json], procedure: Event) -> dict[str, str]:
    """It is fixed, since the pathologist's report must agree with the note."""
    outcome: dict[str, str] = entry["outcomes"][fixed_number(procedure.resource["id"], len(entry["outcomes"]))]
    return outcome


def write_procedure_note(case: Case, procedure: Event) -> None:
    record = case.record
    entry = entry_of(record, procedure)
    if entry is None or procedure.resource["status"] != "completed":
        return
    visit = record.visit_at(procedure.at)
    if "by" in entry:
        author = case.authors.specialist(entry["by"])
    else:
        author = case.authors.doctor(visit.doctor) if visit else case.authors.own_doctor()
    note = Note(record, entry.get("kind", "procedure"), author, record.after(procedure.at, 60, 110), visit)
    outcome = outcome_of(entry, procedure)
    note.add(
        "opening",
        f"{capitalized(procedure.name)}, {note.day(procedure.at)}. Indication: {note.say(entry['indication'])}",
    )
    note.add("procedure", note.say(entry["lines"]))
    note.add("findings", note.say(outcome["findings"]))
    result = record.latest(entry.get("measures", ""), note.at, procedure.at - DAY)
    if result:
        note.add("findings", f"{result.name} {amount(result)}.")
    if "by" in entry or "kind" in entry:
        note.add("findings", note.phrase("no-complications"))
    note.add("recommendations", note.say(outcome["advice"]))
    case.filing.file(note)


def add_surgical_history(note: Note, before: datetime) -> None:
    for procedure in note.record.procedures:
        if procedure.at < before and (entry_of(note.record, procedure) or {}).get("surgical"):
            note.add("surgical", f"{capitalized(procedure.name)} ({procedure.at.year})")
