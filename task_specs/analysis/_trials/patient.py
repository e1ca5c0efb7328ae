"""A chart that has something for every kind of criterion, and entries that only look as if they counted."""

from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from fhir_sandbox import Chart, Hospital

WORDING = "analysis/trials"
_RIVALS = {"asthma": "copd", "migraine": "epilepsy"}  # the catalogue never gives both


def admit_candidate(hospital: Hospital) -> tuple[Chart, set[str]]:
    """Returns a new patient's chart, and the subjects on which the chart misleads a careless reader."""
    random = hospital.random
    wording = hospital.entries(WORDING)
    drawn = random.sample(list(wording["conditions"]), 5)
    chart = hospital.admit(
        [name for name in drawn if _RIVALS.get(name) not in drawn], without=["allergies", "illnesses", "neuropathy"]
    )
    refuted, *allergies = random.sample(list(wording["allergies"]), 3)
    chart.allergy(refuted, _days_ago(hospital, 100, 700), "refuted")
    for name in allergies:
        chart.allergy(name, _days_ago(hospital, 800, 3000))
    for name in random.sample(list(wording["procedures"]), 2):
        chart.perform(name, _days_ago(hospital, 30, 320))
    for name in random.sample(list(wording["illnesses"]), 2):
        onset = _days_ago(hospital, 30, 320)
        chart.visit(onset, kind="problem")
        chart.diagnose(name, onset, onset + timedelta(days=7))
    for name in wording["results"]:
        if not results_of(chart, name):
            chart.observe(name, _days_ago(hospital, 20, 500))

    drugs = [drug for drug in wording["drugs"] if drug in hospital.entries("medications") and chart.can_take(drug)]
    stopped = random.choice(drugs)
    chart.prescribe(stopped, _days_ago(hospital, 11, 13))
    chart.stop(stopped, _days_ago(hospital, 3, 6), "Not tolerated")
    misfiled = random.sample([test for test in wording["results"] if test in chart.results], 2)
    for name in misfiled:
        wrong = results_of(chart, name)[-1][1] * Decimal(random.choice(["0.7", "1.4"]))
        chart.observe(name, _days_ago(hospital, 1, 10), wrong, "entered-in-error")
    return chart, {refuted, stopped, *misfiled}


def results_of(chart: Chart, name: str) -> list[tuple[datetime, Any]]:
    """Returns the times and values that count, oldest first."""
    text = chart.hospital.catalogue("measurements", name)["name"]
    return sorted(
        (datetime.fromisoformat(result["effectiveDateTime"]), part["valueQuantity"]["value"])
        for results in chart.results.values()
        for result in results
        for part in result.get("component", [result])
        if result["status"] == "final" and part["code"]["text"] == text
    )


def _days_ago(hospital: Hospital, least: int, most: int) -> datetime:
    return hospital.ago(24 * least, 24 * most)
