"""The latest ejection fraction, which only a note gives. One task in five has none."""

import re

from fhir_sandbox import Chart, Hospital, Job, family

from ._fhir import VALID, Spec
from ._plan import Plan
from ._record import Record
from ._traps import days_ago, namesake

OWN = (
    "An echocardiogram at another hospital on {day} gave an ejection fraction of {value}%.",
    "The outside report has come: on {day} the patient's LVEF was {value} percent.",
    "Echo done elsewhere ({day}). EF {value}%, no valve disease.",
)
RELATIVE = "The patient worries about a brother, whose ejection fraction is {value}%."


@family(category="notes")
def fact_in_note(hospital: Hospital, number: int) -> Spec:
    chart = hospital.admit(["heart-failure"], years=2)
    latest, earlier, retracted, relative, theirs = hospital.random.sample(range(25, 56), 5)

    def echo(whose: Chart, value: int, days: int, noted: int, status: str = "current") -> Spec:
        text = hospital.random.choice(OWN).format(day=days_ago(hospital, days, days + 10).date(), value=value)
        return whose.note(
            "consultation",
            days_ago(hospital, noted, noted + 1),
            f"Cardiology review.\n{text}\nContinue treatment.\n",
            status,
        )

    plan = Plan(hospital, chart)
    decisive = []
    if number % 5:
        decisive = [echo(chart, latest, 40, 30)]
        echo(chart, earlier, 300, 20 if number % 2 else 280)  # an older study may have been noted later
    echo(chart, retracted, 12, 8, "entered-in-error")
    echo(namesake(hospital, chart, "heart-failure"), theirs, 12, 5)
    chart.note("telephone", days_ago(hospital, 2, 6), RELATIVE.format(value=relative) + "\nReassured.\n")
    plan.search("DocumentReference", chart, *decisive)
    plan.answer(latest if decisive else None)
    return plan.task(
        f"What was the left ventricular ejection fraction of {chart} at the most recent echocardiogram that",
        "measured it?",
        f"It was never coded, so look in the notes. {VALID} Answer with the number in percent,",
        "or with null if no note gives it.",
    )


@fact_in_note.solver
def solve(job: Job) -> int | None:
    lines = [
        line for note in Record(job).notes() for line in note.splitlines() if re.search(r"ejection fraction|EF\b", line)
    ]
    dated = [
        (re.search(r"\d{4}-\d\d-\d\d", line), re.search(r"(\d+)(%| percent)", line))
        for line in lines
        if "brother" not in line
    ]
    studies = [(day[0], int(value[1])) for day, value in dated if day and value]
    return max(studies)[1] if studies else None
