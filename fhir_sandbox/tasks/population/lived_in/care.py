"""Who cares for a patient, by what plans and to what goals, and the devices that they have put in."""

from datetime import datetime
from html import escape

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer, quantity
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.identifiers import draw_gtin
from fhir_sandbox.tasks.population.lived_in.records import DAY

_ASSESS_PLAN = {"system": "http://hl7.org/fhir/us/core/CodeSystem/careplan-category", "code": "assess-plan"}


def add_care_team(chart: LivedInChart, since: datetime, at: datetime) -> Resource:
    records = chart.hospital
    nurse = chart.directory.specialist("nursing", chart.born)
    members = [
        (records.catalogue("staff", one.specialty)["role"], one.person) for one in (chart.primary, *chart.team.values())
    ]
    members.append(("nurse", nurse.role))
    if chart.relative:
        name = chart.relative["name"][0]
        members.append(("caregiver", pointer(chart.relative, f"{name['given'][0]} {name['family']}")))
    if chart.age() >= 18:
        members.append(("patient", chart.subject()))
    return chart.hospital.add(
        "CareTeam",
        at,
        status="active",
        name=f"Care team of {chart.name}",
        subject=chart.subject(),
        period={"start": since.date().isoformat()},
        participant=[{"role": [records.concept("staff", role)], "member": dict(member)} for role, member in members],
        managingOrganization=[dict(chart.directory.medical_center)],
    )


def add_care_plans(chart: LivedInChart, team: Resource, at: datetime) -> None:
    """Adds one plan, as it was last reviewed, for all the conditions that call for it."""
    by_plan: dict[str, list[Resource]] = {}
    for name, condition in chart.conditions.items():
        plan = chart.hospital.entries("conditions").get(name, {}).get("plan")
        if plan:
            by_plan.setdefault(plan, []).append(condition)
    for plan, conditions in by_plan.items():
        since = min(datetime.fromisoformat(condition["recordedDate"]) for condition in conditions)
        reviewed = max(at, *(datetime.fromisoformat(condition["recordedDate"]) for condition in conditions))
        care_plan, _ = add_care_plan(chart, plan, conditions, since, reviewed, reviewed + 180 * DAY)
        care_plan["careTeam"] = [pointer(team)]


def add_care_plan(
    chart: LivedInChart, name: str, conditions: list[Resource], since: datetime, at: datetime, due: datetime
) -> tuple[Resource, Resource]:
    """Adds a plan of care_plans.yaml, and its goal."""
    records = chart.hospital
    facts = records.catalogue("care_plans", name)
    aim = records.catalogue("care_plans", facts["goal"])
    target: dict[str, Json] = {"dueDate": due.date().isoformat()}
    progress = "in-progress"
    if "measure" in aim:
        limit = quantity(aim["below"], records.catalogue("measurements", aim["measure"])) | {"comparator": "<"}
        target |= {"measure": records.concept("measurements", aim["measure"]), "detailQuantity": limit}
        latest = _latest_value(chart, aim["measure"], at)
        if latest is not None and latest < aim["below"]:
            progress = "sustaining"
    goal = chart.add(
        "Goal",
        at,
        lifecycleStatus="active",
        achievementStatus=hl7_concept("goal-achievement", progress),
        description=records.concept("care_plans", facts["goal"]),
        startDate=since.date().isoformat(),
        target=[target],
        addresses=[pointer(condition) for condition in conditions],
    )
    steps = "".join(f"<li>{escape(activity)}</li>" for activity in facts["activities"])
    summary = f"<p>{escape(facts['name'])}. Goal: {escape(aim['name'])}.</p><ul>{steps}</ul>"
    plan = chart.add(
        "CarePlan",
        at,
        text={"status": "generated", "div": f'<div xmlns="http://www.w3.org/1999/xhtml">{summary}</div>'},
        status="active",
        intent="plan",
        category=[{"coding": [dict(_ASSESS_PLAN)]}, records.concept("care_plans", name)],
        period={"start": since.date().isoformat()},
        author=dict(chart.clinician.person),
        addresses=[pointer(condition) for condition in conditions],
        goal=[pointer(goal)],
        activity=[{"detail": {"status": "in-progress", "description": activity}} for activity in facts["activities"]],
    )
    return plan, goal


def implant(chart: LivedInChart, facts: dict[str, Json], reason: Resource, ordered: datetime, at: datetime) -> None:
    """Adds the order, the operation and the Device of a condition's `implant`."""
    records = chart.hospital
    random = records.random
    order = chart.request("procedures", facts["procedure"], ordered, "completed")
    order |= {"category": [records.concept("qualifiers", "surgical-order")], "reasonReference": [pointer(reason)]}
    records.update(order, at, occurrencePeriod={"start": records.instant(ordered), "end": records.instant(at)})
    made = at - random.randint(60, 300) * DAY
    expires = made + 730 * DAY
    identifier = draw_gtin(random)
    lot = f"L{random.randrange(10**6):06}"
    serial = f"{random.randrange(10**9):09}"
    label = f"(01){identifier}(11){made:%y%m%d}(17){expires:%y%m%d}(10){lot}(21){serial}"
    device = chart.add(
        "Device",
        at,
        udiCarrier=[{"deviceIdentifier": identifier, "carrierHRF": label}],
        status="active",
        distinctIdentifier=f"D{serial}",
        manufactureDate=made.date().isoformat(),
        expirationDate=expires.date().isoformat(),
        lotNumber=lot,
        serialNumber=serial,
        type=records.concept("qualifiers", facts["device"]),
    )
    operation = chart.perform(facts["procedure"], at)
    operation["basedOn"] = [pointer(order)]
    operation["reasonReference"] = [pointer(reason)]
    operation["focalDevice"] = [{"manipulated": pointer(device)}]


def _latest_value(chart: LivedInChart, name: str, at: datetime) -> Json:
    whole = "blood-pressure" if name == "systolic" else name
    known = [
        result for result in chart.results.get(whole, ()) if datetime.fromisoformat(result["effectiveDateTime"]) <= at
    ]
    if not known:
        return None
    return known[-1].get("component", known[-1:])[0]["valueQuantity"]["value"]
