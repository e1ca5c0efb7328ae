"""What is particular to a child's notes: well-child visits, and a newborn's first days."""

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.lived_in.writing import histories
from fhir_sandbox.tasks.population.lived_in.writing.entries import Visit
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import Record

_DAYS_IN_A_MONTH = 30.4
_HEAVY_PERCENTILE = 95


def is_birth(record: Record, visit: Visit) -> bool:
    return (visit.start.date() - record.chart.born).days <= 1


def stage_of(note: Note, visit: Visit) -> dict[str, Json]:
    # A visit for an age may come a few days before it.
    months = ((visit.start.date() - note.record.chart.born).days + 7) / _DAYS_IN_A_MONTH
    stage: dict[str, Json] = next(stage for stage in note.record.data("children")["ages"] if months < stage["under"])
    return stage


def add_well_child(note: Note, visit: Visit) -> dict[str, str]:
    """Adds the history and the first item of the plan. Returns what the examination finds."""
    lines = note.record.data("children")
    stage = stage_of(note, visit)
    opening = note.say(lines["opening"], who=histories.who(note))
    note.add("history", opening, note.say(lines["concerns"]), note.say(stage["daily"]))
    note.add("development", note.say(stage["development"]))
    growth = note.say(lines["growing"])
    for key, measure in lines["percentiles"].items():
        percentile = note.record.latest(key, note.at, visit.start)
        if percentile and float(percentile.value) >= _HEAVY_PERCENTILE:
            growth = note.say(lines["heavy"], measure=measure)
    note.assess("well child", [growth], [note.say(stage["guidance"]), note.say(lines["return"])])
    return dict(stage["exam"])
