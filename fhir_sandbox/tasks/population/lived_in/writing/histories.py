"""The parts of a note that say who the patient is: the opening words, and the lists that are taken from the chart."""

from datetime import datetime

from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.concepts import codes_of, words_of
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import Record
from fhir_sandbox.tasks.population.lived_in.writing.wording import capitalized, in_words

_SMOKING_STATUS = "72166-2"
_SMOKERS = {"449868002", "428041000124106"}
_OCCUPATION = "11341-5"
_NAMED_PROBLEMS = 4


def who(note: Note, is_subject: bool = True) -> str:
    """Returns `64 yo F`, or the same in more words."""
    chart = note.record.chart
    at = note.visit.start if note.visit else note.at
    number, unit = age_of(note.record, at)
    is_female = chart.gender == "female"
    if "terse" in note.style.get("abbreviations", ()):
        return f"{number}{' yo' if unit == 'year' else f'-{unit}-old'} {'F' if is_female else 'M'}"
    nouns = ("girl", "boy") if note.record.is_child(at) else ("woman", "man")
    person = f"{number}-{unit}-old {nouns[not is_female]}"
    if not is_subject or note.style.get("abbreviations"):
        return person
    article = "an" if number in (8, 11, 18) or 80 <= number < 90 else "a"
    return f"{chart.name if note.style.get('pulls_in') else 'This'} is {article} {person}"


def age_of(record: Record, at: datetime) -> tuple[int, str]:
    born = record.chart.born
    months = (at.year - born.year) * 12 + at.month - born.month - (at.day < born.day)
    if months >= 24:
        return record.chart.age(at), "year"
    if months >= 1:
        return months, "month"
    return (at.date() - born).days, "day"


def with_problems(note: Note) -> str:
    names = [problem.name for problem in note.record.problems_at(note.at)][:_NAMED_PROBLEMS]
    return f"with {in_words(names)}" if names else "with no chronic illness on file"


def caller(record: Record, at: datetime) -> str:
    if record.is_child(at):
        return "parent"
    if any(problem.key == "alzheimers" for problem in record.problems_at(at)):
        return "caregiver"
    return "patient"


def foreign_language(record: Record) -> str | None:
    """Returns the language that the patient prefers, unless it is English."""
    spoken = record.chart.patient.get("communication", ())
    for entry in sorted(spoken, key=lambda entry: not entry.get("preferred"))[:1]:
        for coding in entry["language"].get("coding", ()):
            if not coding.get("code", "en").startswith("en"):
                return str(entry["language"].get("text") or coding.get("display", coding["code"]))
    return None


def is_smoker(record: Record, at: datetime) -> bool:
    status = record.answer(_SMOKING_STATUS, at)
    return status is not None and not _SMOKERS.isdisjoint(codes_of(status.resource.get("valueCodeableConcept", {})))


def add_lists(case: Case, note: Note, at: datetime) -> None:
    """Adds the problems, drugs and allergies that the chart had at that time."""
    if note.wants("problems"):
        add_problems(note, at)
    if note.wants("medications"):
        note.add("medications", *medication_list(case, note, at))
    if note.wants("allergies"):
        add_allergies(case, note)


def add_problems(note: Note, at: datetime) -> None:
    """A list that the template pulls in also has what nobody took off it."""
    listed = note.record.problems_at(at)
    if note.style.get("pulls_in"):
        listed += [problem for problem in note.record.left_on_list if problem.recorded <= at and problem not in listed]
    for problem in listed:
        code = f" ({problem.icd10})" if problem.icd10 and note.style.get("pulls_in") else ""
        note.add("problems", capitalized(note.author.voice.shorten(problem.name)) + code)


def medication_list(case: Case, note: Note, at: datetime) -> list[str]:
    """A list that the template pulls in still has a drug that the patient is known to have stopped."""
    stopped = {fact.key for fact in case.known("stopped-drug", note.at) if not note.style.get("pulls_in")}
    orders = [order for order in case.record.orders_at(at) if order.drug not in stopped]
    return [note.author.voice.shorten(str(order)) for order in orders] or ["none on file"]


def add_allergies(case: Case, note: Note) -> None:
    allergies = case.record.allergies_at(note.at)
    names = [f"{allergy.name} ({allergy.detail})" if allergy.detail else allergy.name for allergy in allergies]
    if names:
        note.add("allergies", capitalized(", ".join(names)) + ".")
    else:
        note.add("allergies", note.phrase("none-listed" if case.has("drug-reaction") else "no-allergies"))


def add_background(case: Case, note: Note, is_thorough: bool) -> None:
    """Adds the social and family history, as far as this author takes or copies it."""
    record = case.record
    if (is_thorough or note.style.get("pulls_in")) and not record.is_child(note.at):
        phrases = record.data("phrases")
        is_married = any(words_of(person.get("relationship", [{}])[0]) == "spouse" for person in record.relatives)
        company = f" with {record.pronouns['his']} spouse" if is_married else ""
        note.add("social", note.say(case.fixed(phrases["living"], record.chart.reference), company=company))
        if note.kind == "progress":
            note.add("social", note.say(case.fixed(phrases["pastime"], record.chart.reference)))
        job = record.answer(_OCCUPATION, note.at)
        if job and job.detail and "end" not in job.resource.get("effectivePeriod", {}):
            note.add("social", note.phrase("occupation", job=job.detail.lower().partition(" (")[0]))
        smoking = record.answer(_SMOKING_STATUS, note.at)
        if smoking and smoking.detail:
            note.add("social", note.phrase("smoking", status=smoking.detail.lower().replace(" tobacco", "")))
    case.recall(note, is_thorough)
