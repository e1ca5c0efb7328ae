"""Say of each of twelve findings whether a CT shows it. Every label must be right."""

from collections.abc import Callable

from fhir_sandbox import Hospital, Job, family

from .._phantoms import ct
from .._phantoms.fetching import fetch_pixels
from .._phantoms.studies import FILES, Archive
from .._readers.ct import findings_in
from ..ehr._fhir import Spec, reference

_URL = "http://hospital.example.org/Questionnaire/ct-findings"


@family(category="ct-findings", count=10)
def ct_findings(hospital: Hospital, number: int) -> Spec:
    random = hospital.random
    archive = Archive(hospital)
    present = random.sample(list(ct.FINDINGS), random.randint(3, 7))
    absent = [name for name in ct.FINDINGS if name not in present]
    chart = archive.admit()
    study = archive.study(chart, ct.draw(random, present), hospital.ago(1, 48), "CT chest and abdomen with contrast")
    questions: list[Spec] = [
        {"linkId": name.replace(" ", "-"), "text": name.capitalize(), "type": "boolean", "required": True}
        for name in ct.FINDINGS
    ]
    form = hospital.add(
        "Questionnaire", hospital.ago(2000, 4000), url=_URL, title="CT findings", status="active", item=questions
    )

    def reporting(names: list[str]) -> list[Spec]:
        body = _response(form, chart.reference, lambda name: name in names)
        return [{"request": "POST QuestionnaireResponse", "body": body}]

    definitions = "\n".join(f"- {name.capitalize()}: {meaning}." for name, meaning in ct.FINDINGS.items())
    truth = {question["linkId"]: question["text"].lower() in present for question in questions}
    permitted = {"status": ["completed", "amended"], "subject": chart.reference}
    return {
        "instruction": (
            f"Read {reference(study)}, a CT of the lower chest and upper abdomen of {chart}, after contrast. "
            f"{FILES}\n\n"
            f"Answer each question of {reference(form)}: true if the study shows the finding at least once, and false "
            "if not. The chart does not say. Judge by these definitions, in which HU are means, away from a region's "
            f"edge:\n{definitions}\n"
            "Gas in the stomach and bowel, the domes of the diaphragm, and small vessels in the lungs and liver are "
            "normal.\n\n"
            f"Create one QuestionnaireResponse with the status completed, the subject {chart.reference}, the "
            f"questionnaire {_URL}, and for each question an item with its linkId and one answer, a valueBoolean. "
            "Write nothing else, and correct a mistake by updating that resource. You pass only if every answer is "
            "right."
        ),
        "settings": {"background": False},
        "rendered": archive.rendered,
        "goal": {
            "create": [{"type": "QuestionnaireResponse", "match": permitted, "count": {"min": 0}}],
            "graders": [{"name": "answers-questions", "with": {"questionnaire": reference(form), "truth": truth}}],
        },
        "solution": {"requests": reporting(present)},
        "counterexamples": [
            {"story": f"missing the {present[0]}", "requests": reporting(present[1:]), "fails": "grader"},
            {"story": f"inventing the {absent[0]}", "requests": reporting([*present, absent[0]]), "fails": "grader"},
        ],
    }


def _response(form: Spec, patient: str, shows: Callable[[str], bool]) -> Spec:
    return {
        "resourceType": "QuestionnaireResponse",
        "questionnaire": form["url"],
        "status": "completed",
        "subject": {"reference": patient},
        "item": [
            {"linkId": item["linkId"], "answer": [{"valueBoolean": shows(item["text"].lower())}]}
            for item in form["item"]
        ],
    }


def _answer(job: Job, shows: Callable[[str], bool]) -> None:
    form = job.send("GET " + job.told(r"question of (Questionnaire/[\w.-]+)"))
    job.create(_response(form, job.told(r"the subject (Patient/[\w.-]+)"), shows))


@ct_findings.solver
def solve(job: Job) -> None:
    seen = findings_in(fetch_pixels(job, job.told(r"Read (ImagingStudy/[\w.-]+)")))
    _answer(job, lambda name: name in seen)


@ct_findings.guesser
def guess(job: Job) -> None:
    _answer(job, lambda _: job.guess() >= 0.5)
