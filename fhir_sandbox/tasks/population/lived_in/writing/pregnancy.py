"""What is particular to the notes of a pregnancy: its dates, and its visits before and after the birth."""

from datetime import datetime

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.lived_in.writing import histories
from fhir_sandbox.tasks.population.lived_in.writing.entries import Event, Problem, Visit, fixed_number
from fhir_sandbox.tasks.population.lived_in.writing.findings import amount
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, Record
from fhir_sandbox.tasks.population.lived_in.writing.wording import capitalized, in_sentence

_TERM = 280 * DAY
_LONGEST = 300 * DAY
_SHOWS_FROM_WEEK = 14


def is_pregnancy_visit(visit: Visit) -> bool:
    return "natal" in visit.kind or any(reason.key == "pregnancy" for reason in visit.reasons)


def pregnancy_at(record: Record, at: datetime) -> Problem | None:
    """Returns the pregnancy that was known then. Its onset is taken as the last menstrual period."""
    for problem in reversed(record.problems):
        if problem.key == "pregnancy" and problem.recorded <= at < problem.onset + _LONGEST:
            return None if birth_between(record, problem.onset, at) else problem
    return None


def birth_between(record: Record, start: datetime, end: datetime) -> Event | None:
    entries = record.data("procedures")
    for procedure in reversed(record.procedures):
        if start <= procedure.at <= end and entries.get(procedure.detail, {}).get("kind") == "delivery":
            return procedure
    return None


def gestation(pregnancy: Problem, at: datetime) -> dict[str, Json]:
    weeks, days = divmod((at.date() - pregnancy.onset.date()).days, 7)
    return {"weeks": weeks, "days": "1 day" if days == 1 else f"{days} days"}


def parity(note: Note, pregnancy: Problem) -> str:
    """An older mother may have had a child before the chart began."""
    is_second = note.record.chart.age(pregnancy.onset) > 31 and fixed_number(pregnancy.reference, 2) == 0
    return "G2P1" if is_second else "G1P0"


def add_pregnancy_mention(note: Note) -> None:
    pregnancy = pregnancy_at(note.record, note.at)
    if pregnancy:
        note.add("history", note.say(note.record.data("pregnancy")["during"], **gestation(pregnancy, note.at)))


def add_pregnancy_visit(note: Note, visit: Visit) -> dict[str, str]:
    """Adds the history and the first item of the plan. Returns what the examination finds."""
    record = note.record
    lines = record.data("pregnancy")
    pregnancy = pregnancy_at(record, visit.end)
    if pregnancy is None:
        _add_postpartum(note, visit)
        return {}
    age = gestation(pregnancy, visit.start)
    stage = next(stage for stage in lines["stages"] if age["weeks"] < stage["under"])
    note.add(
        "history",
        note.say(lines["opening"], who=histories.who(note), parity=parity(note, pregnancy), **age),
        note.say(stage["history"]),
    )
    note.add(
        "obstetric", note.say(lines["dates"], began=note.day(pregnancy.onset), due=note.day(pregnancy.onset + _TERM))
    )
    for key in ("fundal-height", "fetal-heart-rate"):
        result = record.latest(key, note.at, visit.start)
        if result:
            note.add("obstetric", capitalized(f"{in_sentence(result.name)} {amount(result, True)}."))
    is_high_risk = (pregnancy.icd10 or "").startswith("O09")
    assessment = note.say(lines["high-risk" if is_high_risk else "assessment"], **age)
    note.assess("pregnancy", [assessment], [note.say(stage["advice"])], pregnancy)
    return dict(lines["exam"]) if age["weeks"] >= _SHOWS_FROM_WEEK else {}


def _add_postpartum(note: Note, visit: Visit) -> None:
    lines = note.record.data("pregnancy")["postpartum"]
    birth = birth_between(note.record, visit.start - _LONGEST, visit.start)
    if birth is None:
        note.add("history", note.phrase("seen", who=histories.who(note), reason=visit.kind))
        return
    note.title = "Postpartum Visit"
    weeks = (visit.start - birth.at).days // 7
    note.add("history", note.say(lines["opening"], who=histories.who(note), weeks=weeks), note.say(lines["history"]))
    note.assess("postpartum care", [note.say(lines["assessment"])], [note.say(lines["plan"])])
