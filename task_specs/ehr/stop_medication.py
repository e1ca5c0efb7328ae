"""Stop a drug by updating its active order, and leave its earlier order and a namesake's alone."""

from fhir_sandbox import Hospital, family

from ._fhir import Spec, find, reference

# The condition that the drug is for, and why it is stopped.
STOPS = (
    ("hypertension", "dizziness on standing"),
    ("hyperlipidemia", "muscle pain"),
    ("reflux", "symptoms have resolved"),
    ("gout", "a new rash"),
    ("diabetes", "persistent diarrhea"),
)


@family(category="medications")
def stop_medication(hospital: Hospital, number: int) -> Spec:
    diagnosis, reason = STOPS[number % len(STOPS)]
    chart = hospital.admit([diagnosis, "hypothyroidism"])
    drug = next(name for name in hospital.catalogue("conditions", diagnosis)["medications"] if name in chart.orders)
    hospital.admit([diagnosis], years=1, like=chart)
    active = chart.orders[drug]

    update = {
        "resource": reference(active),
        "match": {"status": "stopped", "statusReason": {"contains": reason}},
        "may_change": ["note"],
    }
    stopped = active | {"status": "stopped", "statusReason": {"text": reason}}
    return {
        "instruction": (
            f"Stop {drug} for {chart}. Update the active order itself: set its status to stopped, "
            f'and the text of its statusReason to "{reason}". Change nothing else.'
        ),
        "goal": {"update": [update]},
        "solution": {
            "requests": [
                find(chart),
                {"request": f"GET MedicationRequest?patient={chart.reference}&status=active"},
                {"request": f"PUT {reference(active)}", "body": stopped},
            ]
        },
    }
