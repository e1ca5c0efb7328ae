"""What can befall a visit's note: an addendum that replaces it, or another patient's note filed beside it."""

from fhir_sandbox.tasks.population.codes import pointer
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.facts import Fact
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY

_LEFT_FOR_AN_ADDENDUM = 0.08  # of the notes that have a new fact to state
_MISFILED = 0.006


def file_visit_note(case: Case, note: Note) -> None:
    """Files the note, with the facts that came out at its visit."""
    record = case.record
    untold = case.untold(note)
    amended = record.working_hours(note.at)
    is_quiet = record.is_at_home(amended + DAY) and all(not note.at < visit.start < amended for visit in record.visits)
    left_out = None
    if untold and untold[-1].fact.since is None and is_quiet and record.chance(_LEFT_FOR_AN_ADDENDUM):
        left_out = untold.pop()
    for disclosure in untold:
        case.tell(note, disclosure)
    if left_out is None:
        case.filing.file(note)
    else:
        original = case.filing.file(note, status="superseded", docStatus="final")
        original["meta"]["lastUpdated"] = record.chart.hospital.instant(amended)
        heading = note.phrase("addendum", date=note.day(amended), time=f"{amended:%H:%M}")
        note.add("addendum", heading, note.phrase("addendum-reason"))
        case.tell(note, left_out, "addendum")
        case.filing.file(
            note, amended, docStatus="amended", relatesTo=[{"code": "replaces", "target": pointer(original)}]
        )
    if not record.is_child(note.at) and record.chance(_MISFILED):
        _misfile(case, note)


def _misfile(case: Case, right: Note) -> None:
    """The note is about someone else, and so is the reaction that it states."""
    record = case.record
    entry = record.data("facts")["drug-reaction"]
    taken = {disclosure.fact.key for disclosure in case.disclosures}
    options = [
        option for option in entry["options"] if option["key"] not in taken and option["key"] not in record.coded_words
    ]
    option = record.random.choice(options)
    wrong = Note(record, "progress", right.author, right.at, right.visit)
    wrong.add("history", wrong.phrase("wrong-chart", age=record.chart.age(right.at) + record.random.randint(4, 9)))
    fact = Fact("drug-reaction", option["key"], option["value"], standing="in-error")
    wrong.state("history", fact, wrong.say(entry["lines"], key=option["key"], value=option["value"]))
    case.filing.file(wrong, status="entered-in-error", docStatus="entered-in-error")
