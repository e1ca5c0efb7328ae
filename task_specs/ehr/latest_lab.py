"""The latest valid result of a lab within the last 24 hours. One task in four has none."""

from datetime import timedelta

from fhir_sandbox import Hospital, family

from ._fhir import LOINC, Spec, find, latest, reference, value_of

LABS = ("magnesium", "glucose", "sodium", "creatinine", "hemoglobin")
WINDOW_HOURS = 24


@family(category="results")
def latest_lab(hospital: Hospital, number: int) -> Spec:
    lab = LABS[number % len(LABS)]
    facts = hospital.catalogue("measurements", lab)
    chart = hospital.admit(years=1)
    hospital.admit(years=0, like=chart).observe(lab, hospital.ago(0.5, 3))

    # More than a page of results, all too old.
    for hours in range(WINDOW_HOURS + 1, WINDOW_HOURS + 12 * 24, 12):
        chart.observe(lab, hospital.ago(hours, hours + 2))
    result = None
    if number % 4 != 0:
        earlier = chart.observe(lab, hospital.ago(15, WINDOW_HOURS - 1))
        while (value := chart.usual(lab)) == value_of(earlier):
            pass
        result = chart.observe(lab, hospital.ago(4, 12), value)
    if number % 3 == 0:
        chart.observe(lab, hospital.ago(1, 3), facts["normal"][1] * 11 / 10 + facts["spread"] * 3, "entered-in-error")

    answer = value_of(result) if result else None
    code = f"{LOINC}|{facts['loinc']}"
    searched = {"type": "Observation", "patient": chart.reference, "code": code}
    since = hospital.instant(hospital.now - timedelta(hours=WINDOW_HOURS))
    return {
        "instruction": (
            f"What is the most recent {facts['name'].lower()} result (LOINC {facts['loinc']}) of {chart} "
            f"within the last {WINDOW_HOURS} hours? Ignore results that were entered in error. "
            f"Answer with the number in {facts['unit']}, or with null if there is none."
        ),
        "goal": {
            "answer": {"equals": answer},
            **({"read": [reference(result)]} if result else {"searched": [searched]}),
        },
        "solution": {"requests": [find(chart), latest(chart, facts["loinc"], f"&date=ge{since}")], "answer": answer},
    }
