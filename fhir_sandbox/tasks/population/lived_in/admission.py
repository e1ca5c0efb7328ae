"""Writing one lived-in chart, from the patient's registration to the Provenance of it all."""

from datetime import datetime

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.illness import Stays
from fhir_sandbox.tasks.population.lived_in import untidy_entries, untidy_results
from fhir_sandbox.tasks.population.lived_in.care import add_care_plans, add_care_team
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.childhood import Childhood
from fhir_sandbox.tasks.population.lived_in.death import close_chart
from fhir_sandbox.tasks.population.lived_in.demographics import add_relative, register
from fhir_sandbox.tasks.population.lived_in.directory import SHARED_TYPES, LivedInDirectory
from fhir_sandbox.tasks.population.lived_in.documents import add_documents
from fhir_sandbox.tasks.population.lived_in.history import LivedInHistory
from fhir_sandbox.tasks.population.lived_in.home_list import HomeList
from fhir_sandbox.tasks.population.lived_in.labs import Laboratory
from fhir_sandbox.tasks.population.lived_in.outline import CHILDREN, MOTHERS, Outline
from fhir_sandbox.tasks.population.lived_in.pharmacy import add_dispenses
from fhir_sandbox.tasks.population.lived_in.pregnancy import Motherhood
from fhir_sandbox.tasks.population.lived_in.provenance import add_provenance
from fhir_sandbox.tasks.population.lived_in.records import DAY, HOUR, MINUTE, LivedInRecords, last_updated
from fhir_sandbox.tasks.population.lived_in.second_record import register_again
from fhir_sandbox.tasks.population.lived_in.writing import write_documents

_STAYS = Stays(vitals_minutes=480)  # of a family's patients


def admit(directory: LivedInDirectory, practitioner: Resource, outline: Outline, stays: Stays | None) -> LivedInChart:
    """Adds the chart to the hospital's resources, and after it the second record of a patient who has one."""
    records = directory.records
    first = len(records.resources)
    patient = register(records, outline, practitioner, directory.medical_center)
    chart = LivedInChart(directory, patient, practitioner, outline)
    chart.relative = add_relative(chart)
    laboratory = Laboratory(chart)
    history = _live(laboratory, stays or _STAYS)

    if "cancelled" in outline.untidy:
        untidy_results.cancel_sample(laboratory)
    if "corrected" in outline.untidy:
        untidy_results.correct_result(laboratory)
    if "pending" in outline.untidy and not chart.died:
        untidy_results.leave_pending(laboratory)
    if "outside" in outline.untidy:
        untidy_results.add_outside_results(chart)

    for results in chart.results.values():
        results.sort(key=lambda result: datetime.fromisoformat(result["effectiveDateTime"]))

    visits = [span.end for span, encounter in chart.encounters if encounter["class"]["code"] == "AMB"]
    reviewed = max(visits, default=history.end)
    add_care_plans(chart, add_care_team(chart, history.start, reviewed), reviewed)
    HomeList(chart).write()
    if chart.died:
        patient["deceasedDateTime"] = records.instant(chart.died)
        chart.truth.medications.clear()
        for name in list(chart.orders):
            chart.stop(name, chart.died, "Patient died")
    add_dispenses(chart)

    # Whoever writes a note knows what the entries mean, and so the entries are made untidy afterwards.
    forgotten = [untidy_entries.illness_to_forget(chart, history.over)] if "stale" in outline.untidy else []
    add_documents(chart, _own_resources(records, first), [reference_to(illness) for illness, _ in forgotten])
    for illness, end in forgotten:
        untidy_entries.leave_stale_problem(chart, illness, end)
    if "duplicate-entry" in outline.untidy:
        untidy_entries.enter_twice(chart, _own_resources(records, first))
    if "uncoded" in outline.untidy:
        untidy_entries.strip_codes(chart, _own_resources(records, first))
    _finish(chart, first)

    if "duplicate-patient" in outline.untidy:
        first = len(records.resources)
        second = register_again(chart)
        write_documents(second, _own_resources(records, first), records.zone, is_second_record=True)
        _finish(second, first)
    return chart


def _live(laboratory: Laboratory, stays: Stays) -> LivedInHistory:
    """Writes all that happened to the patient, up to now or to their death."""
    chart = laboratory.chart
    records = chart.hospital
    random = records.random
    kind = chart.outline.kind
    last_stay: tuple[datetime, datetime | None] | None = None
    end = records.now - 4 * DAY
    if kind == "inpatient":
        last_stay = records.local(records.ago(30, 80)), None
        end -= 10 * DAY
    elif kind == "deceased":
        chart.died = records.local(records.ago(24 * 20, 24 * 600))
        end = chart.died - 18 * DAY
        if not chart.has("dies-at-home"):
            last_stay = chart.died - random.randint(40, 110) * HOUR - random.randrange(60) * MINUTE, chart.died
    life = LivedInHistory
    if kind in CHILDREN:
        life = Childhood
    elif kind in MOTHERS:
        life = Motherhood
    history = life(laboratory, stays, end)
    history.write(chart.outline.conditions)
    history.renew_orders(last_stay[0] if last_stay else chart.died or records.now)
    if last_stay:
        history.admit(_serious_illness(history), *last_stay)
    return history


def _serious_illness(history: LivedInHistory) -> str:
    illnesses = {
        name: float(facts["share"])
        for name, facts in history.entries("illnesses").items()
        if facts.get("admitted") and not facts.get("once") and history.suits(facts, history.end)
    }
    if history.chart.died:
        illnesses = {name: share for name, share in illnesses.items() if name not in ("cellulitis", "pyelonephritis")}
    return history.random.choices(list(illnesses), list(illnesses.values()))[0]


def _own_resources(records: LivedInRecords, first: int) -> list[Resource]:
    return [resource for resource in records.resources[first:] if resource["resourceType"] not in SHARED_TYPES]


def _finish(chart: LivedInChart, first: int) -> None:
    """Puts the chart in order of time, so that no entry's place shows when the generator added it."""
    records = chart.hospital
    own = _own_resources(records, first)
    if chart.died:
        close_chart(records, own, chart.died)
    own.sort(key=lambda resource: (last_updated(resource), resource["id"]))
    shared = [resource for resource in records.resources[first:] if resource["resourceType"] in SHARED_TYPES]
    records.resources[first:] = shared + own
    add_provenance(chart, own)
