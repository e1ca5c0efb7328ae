"""The notes of a stay for a birth, in the mother's chart and in the baby's."""

from fhir_sandbox.tasks.population.lived_in.writing import histories
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.children import stage_of
from fhir_sandbox.tasks.population.lived_in.writing.entries import Problem, Visit
from fhir_sandbox.tasks.population.lived_in.writing.findings import add_exam, add_results, add_vitals
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.pregnancy import birth_between, gestation, parity
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, HOUR, MINUTE
from fhir_sandbox.tasks.population.lived_in.writing.stays import add_going_home, days_of
from fhir_sandbox.tasks.population.lived_in.writing.wording import in_sentence


def write_mothers_notes(case: Case, visit: Visit, pregnancy: Problem) -> None:
    record = case.record
    lines = record.data("pregnancy")
    author = case.authors.doctor(visit.doctor)
    birth = birth_between(record, visit.start, visit.end)
    age = gestation(pregnancy, visit.start)
    admitted = min(record.after(visit.start, 30, 60), birth.at if birth else visit.end)

    note = Note(record, "labor", author, admitted, visit)
    labor = lines["labor"]
    note.add(
        "history",
        note.say(labor["opening"], who=histories.who(note), parity=parity(note, pregnancy), **age),
        note.say(labor["history"]),
    )
    histories.add_lists(case, note, visit.start - MINUTE)
    histories.add_background(case, note, is_thorough=True)
    add_vitals(note, visit.start)
    add_exam(note, record.data("phrases")["brief-exam"], [(None, labor["exam"])])
    note.assess("labor", [note.say(labor["assessment"])], [note.say(labor["plan"])])
    case.filing.file(note)
    if birth is None:
        return

    stay = lines["stay"]
    for morning in days_of(visit, hour=8):
        if morning > birth.at + 4 * HOUR:
            note = Note(
                record, "progress", author, record.after(morning, 0, 55), visit, title="Postpartum Progress Note"
            )
            note.add("interval", note.say(stay["interval"]))
            add_vitals(note, morning - 12 * HOUR)
            add_exam(note, ["General", "Extremities"], [(None, stay["exam"])])
            add_results(note, morning - DAY)
            title = f"postpartum day {(morning.date() - birth.at.date()).days}"
            note.assess(title, [note.say(stay["assessment"])], [note.say(stay["plan"])])
            case.filing.file(note)
    if visit.is_over:
        note = _discharge_summary(case, visit)
        note.add("course", note.say(stay["course"], date=note.day(birth.at), how=in_sentence(birth.name), **age))
        note.add("instructions", note.say(stay["instructions"]))
        case.filing.file(note)


def write_newborns_notes(case: Case, visit: Visit) -> None:
    record = case.record
    lines = record.data("children")["newborn"]
    at = min(record.after(visit.start, 600, 900), visit.end)
    note = Note(record, "admission", case.authors.doctor(visit.doctor), at, visit, title="Newborn History and Physical")
    sex = "girl" if record.chart.gender == "female" else "boy"
    opening = note.say(lines["opening"], sex=sex, date=f"{record.chart.born:%m/%d/%Y}")
    note.add("history", opening, note.say(lines["history"]))
    add_vitals(note, visit.start)
    add_exam(note, ["Heart", "Lungs", "Abdomen", "Skin"], [(None, stage_of(note, visit)["exam"])])
    note.assess("newborn care", [note.say(lines["assessment"])], [note.say(lines["plan"])])
    case.filing.file(note)
    if visit.is_over:
        note = _discharge_summary(case, visit)
        note.add("course", opening, note.say(lines["history"]), note.say(lines["assessment"]))
        note.add("instructions", note.say(lines["instructions"]))
        case.filing.file(note)


def _discharge_summary(case: Case, visit: Visit) -> Note:
    note = Note(
        case.record, "discharge", case.authors.doctor(visit.doctor), case.record.after(visit.end, 5, 120), visit
    )
    note.add("opening", note.phrase("stay", start=note.day(visit.start), end=note.day(visit.end)))
    add_vitals(note, visit.end - DAY, visit.end)
    add_going_home(case, note, visit)
    return note
