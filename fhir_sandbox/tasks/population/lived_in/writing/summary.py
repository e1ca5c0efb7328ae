"""The summary of a patient's chart, which $docref offers. A system makes it from the coded data alone."""

from fhir_sandbox.tasks.population.lived_in.writing import histories
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.findings import add_results, add_vitals
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.procedures import add_surgical_history
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, MINUTE
from fhir_sandbox.tasks.population.lived_in.writing.wording import in_words

_RECENT_VISITS = 5


def write_summary(case: Case) -> None:
    record = case.record
    at = record.died or record.now - record.random.randint(1, 30) * MINUTE
    note = Note(record, "summary", case.authors.system(), at, None)
    if record.died:
        note.add("opening", f"Deceased {note.day(record.died)}.")
    histories.add_problems(note, at)
    add_surgical_history(note, at)
    note.add("medications", *map(str, record.orders_at(at)))
    histories.add_allergies(case, note)
    latest = {vaccine.name: vaccine for vaccine in record.vaccines if vaccine.at <= at}
    note.add("immunizations", *(f"{name} ({note.day(vaccine.at)})" for name, vaccine in latest.items()))
    visits = [visit for visit in record.visits if visit.start <= at]
    for visit in reversed(visits[-_RECENT_VISITS:]):
        reasons = in_words([reason.name for reason in visit.reasons] or [visit.kind or "visit"])
        note.add("encounters", f"{note.day(visit.start)}, {visit.setting}: {reasons}")
    if visits:
        add_vitals(note, visits[-1].start)
    add_results(note, at - 365 * DAY)
    start = visits[0].start if visits else at
    period = {"start": record.chart.hospital.instant(start), "end": record.chart.hospital.instant(at)}
    case.filing.file(note, docStatus="final", context={"period": period})
