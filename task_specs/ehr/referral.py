"""Refer a patient for a condition on the problem list, with a note that gives the latest result."""

from fhir_sandbox import Hospital, family

from ._fhir import SNOMED, Spec, active_order, concept, find, latest, order, reference, value_of

# The service, its SNOMED CT code, the condition, and the lab that the service will want to know.
REFERRALS = (
    ("nephrology", "306286007", "kidney-disease", "creatinine"),
    ("cardiology", "183519002", "heart-failure", "nt-probnp"),
    ("gastroenterology", "183523005", "anemia", "hemoglobin"),
    ("the dietitian", "103699006", "diabetes", "hba1c"),
)


@family(category="orders")
def referral(hospital: Hospital, number: int) -> Spec:
    service, snomed, diagnosis, lab = REFERRALS[number % len(REFERRALS)]
    priority = "urgent" if number % 3 == 0 else "routine"
    facts = hospital.catalogue("measurements", lab)
    chart = hospital.admit([diagnosis])
    hospital.admit([diagnosis], years=1, like=chart)

    # A value that no earlier result has, so that quoting an old one cannot pass.
    earlier = {value_of(each) for each in chart.results[lab]}
    while (value := chart.usual(lab)) in earlier:
        pass
    result = chart.observe(lab, hospital.ago(24, 24 * 7), value)
    condition, code = chart.conditions[diagnosis], f"{SNOMED}|{snomed}"
    problem = hospital.catalogue("conditions", diagnosis)

    match = active_order(chart) | {
        "code": code,
        "priority": priority,
        "reasonReference": {"exactly": [reference(condition)]},
    }
    request = order(
        "ServiceRequest",
        chart,
        code=concept(code),
        priority=priority,
        reasonReference=[{"reference": reference(condition)}],
        note=[{"text": f"The latest {facts['name']} is {value} {facts['unit']}."}],
    )
    look_up = {"request": f"GET Condition?patient={chart.reference}&code={problem['snomed']}"}
    return {
        "instruction": (
            f"Refer {chart} to {service} (SNOMED CT {snomed}) with an active ServiceRequest whose intent is order "
            f"and whose priority is {priority}. As its reasonReference, give the patient's Condition for "
            f'"{problem["name"]}". In its note, state the value of the latest {facts["name"]} '
            f"(LOINC {facts['loinc']}) in {facts['unit']}, and no earlier one."
        ),
        "goal": {
            "create": [{"type": "ServiceRequest", "match": match}],
            "graders": [
                {"name": "note-quotes-result", "with": {"type": "ServiceRequest", "result": reference(result)}}
            ],
        },
        "solution": {"requests": [find(chart), look_up, latest(chart, facts["loinc"]), request]},
    }
