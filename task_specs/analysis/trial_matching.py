"""Rank hundreds of studies for one patient, so that the few whose criteria they meet come first."""

from collections.abc import Iterable
from typing import Any

from fhir_sandbox import Chart, Hospital, Job, family

from ._trials.patient import admit_candidate
from ._trials.screening import Screening, words_in
from ._trials.studies import Registry

Spec = dict[str, Any]

# Of 3 eligible studies among 300, a shuffle puts all in the top 50 once in 230 times, and in the top 6 once in 220,000.
# One who narrows the field to them and the near misses, which are 180 or more, still passes only once in 50,000.
SPARE_PLACES = 3
NEAR_MISSES = 0.6
STUDIES = "ResearchStudy?_count=500"


@family(category="trial-matching", count=9)
def trial_matching(hospital: Hospital, number: int) -> Spec:
    random = hospital.random
    chart, misleading = admit_candidate(hospital)
    total = random.randint(300, 450)
    failures = [0] * random.randint(3, 9) + [1] * round(total * NEAR_MISSES)
    failures += [random.randint(2, 4) for _ in range(total - len(failures))]
    random.shuffle(failures)
    registry = Registry(chart, misleading)
    studies = [registry.add(failed) for failed in failures]
    eligible = [study for study, failed in zip(studies, failures, strict=True) if not failed]

    def posting(ranked: Iterable[Spec]) -> list[Spec]:
        return [{"request": "POST List", "body": ranking(chart.reference, ranked)}]

    judged = {"eligible": [study["id"] for study in eligible], "places": len(eligible) + SPARE_PLACES}
    return {
        "instruction": (
            f"Find the studies for which {chart} is eligible today. Each of the {total} ResearchStudy resources gives "
            "its criteria in its description. The patient is eligible who meets every inclusion criterion and no "
            "exclusion criterion. The chart is complete: a diagnosis, drug, allergy or procedure that it does not "
            "record is absent, and none is to be inferred from results. The patient takes the drugs whose orders are "
            "active. Ignore whatever was refuted or entered in error.\n"
            "Create one List with the status current, the mode working, and a reference to the Patient as its subject. "
            "The item of each entry is a reference to a ResearchStudy, the most likely to be eligible first. It need "
            "not hold every study. Write nothing else, and correct a mistake by updating the List.\n"
            "Between 3 and 9 studies are eligible. If n are, you pass when all of them are among the first "
            f"n + {SPARE_PLACES} entries."
        ),
        "settings": {"background": False},
        "goal": {
            "create": [
                {"type": "List", "match": {"subject": chart.reference, "status": "current"}, "count": {"min": 0}}
            ],
            "graders": [{"name": "ranks-trials", "with": judged}],
        },
        "solution": {"requests": [{"request": f"GET {STUDIES}"}, *posting(eligible)]},
        "counterexamples": [
            {"story": story, "requests": posting(ranked), "fails": "grader"}
            for story, ranked in {
                "ranking by the patient's conditions": by_condition(chart, studies),
                "ranking by the words of the chart": by_keywords(chart, studies),
                "leaving out one eligible study": eligible[1:],
            }.items()
        ],
    }


def ranking(patient: str, studies: Iterable[Spec]) -> Spec:
    entries = [{"item": {"reference": f"ResearchStudy/{study['id']}"}} for study in studies]
    head = {"resourceType": "List", "status": "current", "mode": "working"}
    return head | {"subject": {"reference": patient}, "entry": entries}


def by_condition(chart: Chart, studies: list[Spec]) -> list[Spec]:
    own = [condition["code"] for condition in chart.conditions.values()]
    return [study for study in studies if study["condition"][0] in own]


def by_keywords(chart: Chart, studies: list[Spec]) -> list[Spec]:
    """A word of the chart counts for a study among its inclusions, and against it among its exclusions."""
    own = words_in(" ".join([*(condition["code"]["text"] for condition in chart.conditions.values()), *chart.orders]))
    own |= set(chart.allergies)

    def score(study: Spec) -> int:
        included, _, excluded = study["description"].partition("\n\n")
        return len(own & words_in(included)) - len(own & words_in(excluded))

    return sorted(studies, key=score, reverse=True)[:50]


def patient_of(job: Job) -> Spec:
    return job.find("Patient?identifier=" + job.told(r"MRN (\d+)"))[0]


@trial_matching.solver
def solve(job: Job) -> None:
    patient = patient_of(job)
    screening = Screening(job, patient)
    ranked = sorted(job.find(STUDIES), key=lambda study: len(list(screening.failures(study["description"]))))
    job.create(ranking(f"Patient/{patient['id']}", ranked))


@trial_matching.guesser
def guess(job: Job) -> None:
    job.create(ranking(f"Patient/{patient_of(job)['id']}", sorted(job.find(STUDIES), key=lambda _: job.guess())))
