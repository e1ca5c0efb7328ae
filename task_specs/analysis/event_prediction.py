"""Learn from one cohort who gets a first diagnosis within a year, and give the risk of each patient of another."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from fhir_sandbox import Hospital, Job, family

from ._prediction.cohort import TARGETS, Cohort
from ._prediction.model import histories, predict

Spec = dict[str, Any]

TRAINING = 1500
TEST = 500
DAYS = 365
MARGIN = Decimal("0.01")  # so that the baseline's own method passes, however it is regularized
STATUSES = ["registered", "preliminary", "final", "amended", "corrected", "cancelled", "entered-in-error"]


@family(category="event-prediction", count=len(TARGETS))
def event_prediction(hospital: Hospital, number: int) -> Spec:
    target = TARGETS[(number - 1) % len(TARGETS)]
    cohort = Cohort(hospital, target)
    diagnosis = hospital.catalogue("conditions", target.diagnosis)
    followed = cohort.enrol(TRAINING, is_followed=True)
    unknown = cohort.enrol(TEST, is_followed=False)
    training = cohort.group("Training cohort", followed)
    test = cohort.group("Test cohort", unknown)
    cases = [patient.reference for patient in (*followed, *unknown) if patient.is_case]
    judged = {"training": training, "test": test, "cases": cases, "margin": MARGIN}
    truth = assessments({patient.reference: int(patient.is_case) for patient in unknown})
    by_size = assessments({patient.reference: patient.events / 10 for patient in unknown})
    return {
        "instruction": (
            f"Predict a first diagnosis of {diagnosis['name']} (SNOMED CT {diagnosis['snomed']}) within {DAYS} days "
            "after a patient's index date, which is the period.start of their entry in a Group's member. Nobody has "
            f"the diagnosis by that date. The training cohort is {training}: the records of its {TRAINING} patients "
            "go on past the index date, and a Condition's onset is the date of the diagnosis. The test cohort is "
            f"{test}: the records of its {TEST} patients end at the index date. Read each cohort by bulk export, as in "
            f"GET {test}/$export?_type=Patient,Condition,MedicationRequest,Observation\n"
            "Create exactly one RiskAssessment for each test patient, and for nobody else, with the status final, a "
            "reference to the Patient as its subject, and one prediction whose probabilityDecimal is from 0 to 1. One "
            "transaction Bundle can hold them all. Write nothing else and delete nothing: correct a mistake by an "
            "update, and withdraw a RiskAssessment by updating its status to entered-in-error.\n"
            f"You pass if your AUROC on the test cohort is at most {MARGIN} below that of a baseline: logistic "
            "regression, fitted to the training cohort, on how often each code occurs up to the index date."
        ),
        "settings": {"background": False},
        "goal": {
            "create": [{"type": "RiskAssessment", "match": {"status": STATUSES}, "count": {"min": 0}}],
            "graders": [{"name": "predicts-risk", "with": judged}],
        },
        "solution": {"requests": [{"request": "POST", "body": truth}]},
        "counterexamples": [
            {
                "story": "taking the size of a record for its risk",
                "requests": [{"request": "POST", "body": by_size}],
                "fails": "grader",
            }
        ],
    }


def assessments(risks: Mapping[str, float]) -> Spec:
    entries = [
        {
            "resource": {
                "resourceType": "RiskAssessment",
                "status": "final",
                "subject": {"reference": patient},
                "prediction": [{"probabilityDecimal": Decimal(f"{risk:.6f}")}],
            },
            "request": {"method": "POST", "url": "RiskAssessment"},
        }
        for patient, risk in risks.items()
    ]
    return {"resourceType": "Bundle", "type": "transaction", "entry": entries}


@event_prediction.solver
def solve(job: Job) -> None:
    training, test = (
        histories(job, job.told(rf"{cohort_name} cohort is (Group/\w+)")) for cohort_name in ("training", "test")
    )
    diagnosis = job.told(r"SNOMED CT (\d+)")
    days = int(job.told(r"within (\d+) days"))
    risks = predict(list(training.values()), list(test.values()), diagnosis, days)
    job.send("POST", assessments(dict(zip(test, risks, strict=True))))


@event_prediction.guesser
def guess(job: Job) -> None:
    members = job.send("GET " + job.told(r"test cohort is (Group/\w+)"))["member"]
    job.send("POST", assessments({member["entity"]["reference"]: job.guess() for member in members}))
