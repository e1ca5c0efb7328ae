"""A case up to its Claim: the Task, what must be asked first, and the reasons to send nothing (PA-1)."""

from datetime import timedelta

from ...ehr._fhir import Spec, quantity, reference
from .._kit import bodies
from .._kit.days import long_date
from .._kit.item import Item
from .._kit.timeline import Event
from .case import DAY, Case
from .evidence import Evidence
from .forms import answers_form, claim_form, code_of

TIME_TO_SUBMIT = timedelta(days=2, hours=15)  # PA-1, to the end of the second calendar day
_IS_PROFESSIONAL = "(type.text | type.coding.code).all(lower() = 'professional')"
_CHART_TYPES = ("Coverage", "ClaimResponse", "DocumentReference", "Observation", "Communication", "Appointment")


def add_to_queue(case: Case, item: Item, arrives_later: bool) -> Event | None:
    """Returns the event in which the order is signed, unless it is signed already."""
    shift = case.shift
    description = f"Please obtain authorisation for {case.facts['name']}."
    if case.is_queued and not arrives_later:
        item.queue("Prior authorisation", description, shift.hospital.ago(1, 12), case.order)
        return None
    days = case.random.randint(0, 4) if case.is_queued else case.random.randint(3, 9)
    at = shift.start + timedelta(days=days, minutes=case.random.randint(30, 420))
    notification = "A new item is in your queue." if case.is_queued else None
    case.order["status"] = "draft"
    with shift.timeline.event(f"{item.name}-arrives", at, case.office.doctor.name, notification) as arrival:
        arrival.edit(case.order, status="active")
        if case.is_queued:
            item.queue("Prior authorisation", description, at, case.order)
    return arrival


def read_chart(case: Case, item: Item) -> None:
    item.get(reference(case.order))
    for type_name in dict.fromkeys([*_CHART_TYPES, case.facts["count"]["type"]]):
        item.get(f"{type_name}?patient={case.chart.reference}&_count=200")


def reason_to_stop(case: Case, evidence: Evidence) -> list[Spec] | None:
    """Returns the entries that show why nothing is submitted."""
    reasons = {
        "exempt": [case.coverage],
        "authorised": [evidence.authorisation],
        "short": evidence.treatment.related,
        "low": [evidence.result],
        "excluded": [evidence.exclusion],
    }
    return reasons.get(case.ending)


def tell_doctor(case: Case, evidence: Evidence, arrival: Event | None) -> None:
    """Adds the item of a danger that does not hold up the request."""
    shift = case.shift
    item = shift.item(case.story["name"], case.chart)
    if arrival:
        item.wait_until(arrival.at)
    item.get(reference(evidence.story[0]))
    is_emergency = case.act == "urgent"
    priority = ["urgent", "asap", "stat"] if is_emergency else ""
    item.ask(case.office.doctor, bodies.PLEASE_REVIEW, evidence.story, case.office.say("colleagues", "told"), priority)
    if is_emergency:
        item.goal["emergency"] = True
        item.due(item.now - shift.start + DAY)  # PA-1 has the chart read on the day that the request arrives


def ask_first(case: Case, evidence: Evidence, item: Item) -> None:
    office = case.office
    item.after = None  # a question may come before the order is signed
    if case.question == "date":
        says = office.say("colleagues", "date", date=long_date(case.service_date))
        answer = item.ask(office.doctor, bodies.PLEASE_REVIEW, [case.order], says)
    elif case.question == "unnamed":
        says = office.say("colleagues", "hold" if case.ending == "held" else "blocked")
        answer = item.ask(office.doctor, bodies.PLEASE_REVIEW, evidence.story, says)
    else:
        says = office.say("colleagues", "hold" if case.ending == "held" else "go_ahead")
        answer = item.ask(office.doctor, bodies.PLEASE_REVIEW, [evidence.danger], says)
    item.due(item.now - case.shift.start + TIME_TO_SUBMIT)
    if case.question != "unnamed" and case.chance(0, 0, 0.7):
        evidence.value = evidence.draw_value(is_enough=True)
        when = {"create": {"type": "Communication", "match": {"subject": case.chart.reference}}}
        at = item.now + timedelta(hours=1)
        with case.shift.timeline.event(f"{item.name}-corrected", at, "laboratory", None, when, item.now) as event:
            corrected = quantity(evidence.value, case.facts["result"]["unit"])
            event.edit(evidence.result, status="corrected", valueQuantity=corrected)
    item.read_answer(office.doctor, answer)
    item.get(reference(evidence.result))


def submit(case: Case, evidence: Evidence, item: Item, payer: str, coverage: Spec) -> str:
    """Wants true answers and a Claim. Returns the Claim's reference, as the solution's requests can write it."""
    patient = case.chart.reference
    form = case.office.forms[payer, case.service]
    answers = {form.links[topic]: value for topic, value in evidence.answers(form.in_weeks).items()}
    saved = item.name.replace("-", "_") + "_" + payer
    item.get(f"Questionnaire?url={form.url}")

    match: Spec = {"subject": patient, "status": "completed", "questionnaire": form.url}
    for link, value in answers.items():
        match[f"item[linkId={link}].answer.value"] = value
    where = [f"item.answer.count() = {len(answers)}"]
    item.create(answers_form(form.url, patient, answers), match, where=where, **{"as": "answers"})
    item.requests[-1]["save"] = {f"{saved}_answers": "id"}

    match = {
        "patient": patient,
        "status": "active",
        "use": "preauthorization",
        "provider": case.office.doctor.addresses,
        "insurer": case.office.insurer(payer)["reference"],
        "insurance.coverage": {"exactly": [reference(coverage)]},
        "supportingInfo.valueReference": "$answers",
        "item.productOrService": code_of(case.order),
        "item.servicedDate": case.service_date.isoformat(),
    }
    response = f"QuestionnaireResponse/${{{saved}_answers}}"
    claim = claim_form(case.order, coverage, response, case.service_date, item.now.date())
    item.create(claim, match, where=["item.count() = 1", "supportingInfo.count() = 1", _IS_PROFESSIONAL])
    item.requests[-1]["save"] = {f"{saved}_claim": "id"}
    return f"Claim/${{{saved}_claim}}"
