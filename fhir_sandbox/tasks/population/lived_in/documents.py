"""Having a chart's documents written, and adding what only they say to its truth."""

from dataclasses import replace

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.truth import Medication
from fhir_sandbox.tasks.population.lived_in.writing import NoteFact, write_documents
from fhir_sandbox.tasks.population.lived_in.writing.reading import generic_name


def add_documents(chart: LivedInChart, resources: list[Resource]) -> None:
    lapses = {}
    for name, order in chart.orders.items():
        habit = chart.habits.get(chart.hospital.catalogue("medications", name)["class"])
        if habit and habit.kind == "not-taking":
            lapses[reference_to(order)] = habit.since
    facts = write_documents(chart, resources, chart.hospital.zone, chart.outline.facts, lapses)
    chart.truth.note_facts += facts
    if chart.died is None:
        _add_drugs(chart, [fact for fact in facts if fact.standing == "true" and fact.until is None])


def _add_drugs(chart: LivedInChart, facts: list[NoteFact]) -> None:
    """The truth of what the patient takes must agree with what the patient has said."""
    medications = chart.truth.medications
    stopped = {fact.key: fact.since for fact in facts if fact.kind == "stopped-drug"}
    for place, drug in enumerate(medications):
        name = generic_name(chart.hospital.catalogue("medications", drug.drug)["name"])
        if name in stopped:
            medications[place] = replace(drug, taken=None, discrepancy="not-taking", since=stopped[name])
    bought = {fact.key: fact.value for fact in facts if fact.kind == "over-the-counter" and fact.value != "stopped"}
    medications += [Medication(name, None, None, how, discrepancy="not-ordered") for name, how in bought.items()]
