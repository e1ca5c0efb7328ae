"""An acute illness, as whoever sees the patient first describes it."""

from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.lived_in.writing import histories
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.entries import Order, Problem, Visit
from fhir_sandbox.tasks.population.lived_in.writing.findings import abnormal_signs
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import HOUR, Record


def illness_of(visit: Visit) -> Problem | None:
    """Returns the acute illness that a visit is for. A pregnancy or a birth is none."""
    return next((reason for reason in visit.reasons if "story" in reason.topic), None)


def unnamed_illness(record: Record, visit: Visit) -> Problem:
    """Stands in for the illness of a stay that has none, or that is for a chronic problem."""
    name = visit.reasons[0].name if visit.reasons else "an acute illness"
    reference = visit.reasons[0].reference if visit.reasons else reference_to(visit.resource)
    topic = record.data("illnesses")["other"]
    return Problem(reference, name, "other", topic, True, None, visit.start, visit.start, visit.end)


def complaint_of(illness: Problem) -> str:
    return str(illness.topic["complaint"].format(**illness.slots))


def add_story(case: Case, note: Note, illness: Problem) -> None:
    opening = note.phrase(
        "unwell", who=histories.who(note), background=histories.with_problems(note), complaint=complaint_of(illness)
    )
    story = note.say(case.fixed(illness.topic["story"], illness.reference), **illness.slots)
    note.add("history", opening, story, note.say(illness.topic["denies"]))


def treatment(note: Note, visit: Visit, illness: Problem) -> list[Order]:
    """Returns what had been ordered for the illness at this visit by the time of the note."""
    until = min(note.at, visit.end + HOUR)
    orders = [order for order in note.record.orders if visit.start <= order.start <= until]
    return [order for order in orders if illness.reference in order.reasons]


def add_illness_plan(
    note: Note, visit: Visit, illness: Problem, planned: set[Order], is_going_home: bool = True
) -> None:
    topic = illness.topic
    orders = treatment(note, visit, illness)
    planned.update(orders)
    steps = [note.phrase("start", order=order) for order in orders]
    if is_going_home:
        steps += [note.say(topic["advice"]), note.phrase("return-if", warning=topic["warning"])]
    elif visit.setting == "inpatient":
        steps.append(note.say(topic.get("care") or topic["advice"]))
    signs = "" if topic.get("injury") else abnormal_signs(note, visit.start)
    note.assess(illness.name, [signs, note.say(topic["why"])], steps, illness)
