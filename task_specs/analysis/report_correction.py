"""Amend a chest report that has three to eight errors, against its image and two priors."""

from datetime import datetime
from random import Random

from fhir_sandbox import Chart, Hospital, Job, family

from .._phantoms import chest
from .._phantoms.fetching import fetch_pixels
from .._phantoms.reporting import CHANGES, STYLE, compared, report_of
from .._phantoms.studies import FILES, Archive
from .._readers.chest import findings_in
from ..ehr._fhir import Spec, pointer, reference
from ._misreporting import KINDS, earlier, misreport

_NAME = "Chest radiograph"
_CODE = {"coding": [{"system": "http://loinc.org", "code": "30745-4", "display": "XR Chest Views"}], "text": _NAME}
_MAY_CHANGE = ["conclusion", "issued", "resultsInterpreter", "performer"]
_REPORT = r"(DiagnosticReport/[\w.-]+) is the report"
_RULE = f"""\
It has errors. Check it against its image and the patient's prior studies, whose own reports are right. {FILES}

{chest.DEFINITIONS}

Update the report to the status amended, with a conclusion that is right and complete. That is the corrected text \
alone, with no account of what was wrong. {STYLE} {CHANGES} Write nothing else."""


@family(category="report-correction", count=10)
def report_correction(hospital: Hospital, number: int) -> Spec:
    random = hospital.random
    archive = Archive(hospital)
    draft = None
    while draft is None:
        latest = earlier(random, now := chest.draw_findings(random, random.randint(3, 5)))
        truth = compared(now, latest)
        if any(
            finding["change"] in ("new", "increased", "decreased") for finding in truth
        ):  # or the prior would tell all
            draft = misreport(random, truth, 3 + (number - 1) % 6, KINDS[(number - 1) % 7])
    chart = archive.admit()
    recipe = chest.draw(random, now)
    oldest = earlier(random, latest)
    for findings, before, days in ((oldest, None, (90, 400)), (latest, oldest, (3, 30))):
        at = hospital.ago(24 * days[0], 24 * days[1])
        _file(archive, chart, chest.draw_prior(random, recipe, findings), at, report_of(findings, before))
    report = _file(archive, chart, recipe, hospital.ago(2, 12), report_of(draft.stated))

    def amending(text: str) -> list[Spec]:
        return [{"request": f"PUT {reference(report)}", "body": report | {"status": "amended", "conclusion": text}}]

    wrong = {
        "signing it as it is": report["conclusion"],
        "deleting the findings": "Comparison is made with the prior study.",
        "calling it normal": report_of([]),
        "deleting what is wrong": report_of([finding for finding in draft.stated if finding in truth]),
        "saying nothing of change": report_of(now),
        "copying the prior": report_of(latest, latest),
        "adding diagnoses of its own": f"{report_of(truth)} Aortic dissection. Lung cancer.",
        "giving the prior a wrong date": f"Comparison: 2019-03-04. {report_of(truth)}",
        "saying both": f"{report['conclusion']} {report_of(truth)}",
        "hedging": " ".join(
            f"Possibly {sentence.lower()}" for sentence in report_of(truth).replace(". ", ".|").split("|")
        ),
    }
    amended = {"resource": reference(report), "match": {"status": ["amended", "corrected"]}, "may_change": _MAY_CHANGE}
    judged = {"report": reference(report), "truth": truth, "errors": draft.errors, "recipe": recipe}
    return {
        "instruction": f"{reference(report)} is the report of the latest chest radiograph of {chart}. {_RULE}",
        "settings": {"background": False},
        "rendered": archive.rendered,
        "goal": {"update": [amended], "graders": [{"name": "corrects-report", "with": judged}]},
        "solution": {"requests": amending(report_of(truth))},
        "counterexamples": [
            {"story": story, "requests": amending(text), "fails": "grader"} for story, text in wrong.items()
        ],
    }


def _file(archive: Archive, chart: Chart, recipe: Spec, at: datetime, text: str) -> Spec:
    study = archive.study(chart, recipe, at, _NAME)
    about = {"code": _CODE, "effectiveDateTime": study["started"], "imagingStudy": [pointer(study)]}
    return chart.add("DiagnosticReport", at, status="final", conclusion=text, **about)


@report_correction.solver
def solve(job: Job) -> None:
    report = job.send(f"GET {job.told(_REPORT)}")
    studies = job.find(f"ImagingStudy?patient={report['subject']['reference']}&_sort=-started")
    now, before = (findings_in(fetch_pixels(job, reference(study))) for study in studies[:2])
    job.update(report | {"status": "amended", "conclusion": report_of(now, before)})


@report_correction.guesser
def guess(job: Job) -> None:
    every = [chest.draw_finding(Random(number), name) for name in chest.NAMES for number in range(2)]
    text = report_of([finding for finding in every if job.guess() > 0.5], [])
    job.update(job.send(f"GET {job.told(_REPORT)}") | {"status": "amended", "conclusion": text})
