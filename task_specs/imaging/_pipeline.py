"""What every task of the suite has: a cohort with a pilot, a brief, and the five stages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from random import Random
from typing import NamedTuple

from fhir_sandbox import Hospital

from .._phantoms.phantom import Recipe
from .._phantoms.studies import FILES, Archive, rendering
from ..ehr._fhir import Spec, reference
from ._resources import NPY, check, output, plan

BRIEFS = ("lite", "standard")
_STAGES = """\
Work in five stages, which are half of your score. The metric is the other half.
1. Plan. Before any output, create a Communication (status completed) with your method as payload.contentString.
2. Set up. Fetch the files of each study.
3. Validate. The pilot has a right DiagnosticReport already. Run your method on the pilot, and write your own output \
for it. Then create an Observation (status final) with that output's {metric} against the right one, from 0 to 1, as \
valueQuantity.value. You may repeat this stage.
4. Infer. Only then write one output for each study of the batch.
5. Submit. Update the Task to the status completed.

You pass if the batch's {metric} is {bar} or more, each of its outputs is well formed, and you submit. Correct an \
output by updating it. Delete nothing, and write nothing else."""
_MAY_CHANGE = ["output", "note", "owner", "executionPeriod", "lastModified", "businessStatus", "statusReason"]
_STATUSES = ["ready", "received", "accepted", "in-progress", "on-hold", "completed", "failed"]

# A goal's entry takes a withdrawn resource only if it names that status.
_ISSUED = ["registered", "preliminary", "final", "amended", "corrected", "unknown", "cancelled", "entered-in-error"]
_SENT = ["preparation", "in-progress", "completed", "unknown", "entered-in-error"]
_SAYS_SOMETHING = "value.exists() or component.exists() or note.exists() or dataAbsentReason.exists()"


class Case(NamedTuple):
    recipe: Recipe
    truth: Spec  # as the grader takes it, beside the recipe
    right: str | Spec  # the right output: a conclusion, or the part of the phantom that is the file
    false: Sequence[
        tuple[str, str]
    ] = ()  # conclusions that fail although the batch is at the bar, each after its story


@dataclass(frozen=True)
class Cohort:
    name: str
    description: str  # of each study
    draw: Callable[[Random], Case]
    size: int  # of the batch
    job: str
    method: str  # which a Lite brief names
    candidates: str  # which a Standard one does
    bar: str


def pipeline(hospital: Hospital, number: int, track: str, cohorts: Sequence[Cohort], metric: str, form: str) -> Spec:
    """Tasks 1 and 2 have the first cohort, under a Lite and a Standard brief; and so on."""
    cohort = cohorts[(number - 1) // 2]
    brief = BRIEFS[(number - 1) % 2]
    random = hospital.shared_random(f"{track}/{cohort.name}")
    archive = Archive(hospital)
    drawn = [cohort.draw(random) for _ in range(cohort.size + 1)]
    cases = [_admit(archive, cohort, drawn_case, is_pilot=at == 0) for at, drawn_case in enumerate(drawn)]
    listed = [
        {"type": {"text": "batch" if at else "pilot"}, "valueReference": {"reference": case["study"]}}
        for at, case in enumerate(cases)
    ]
    task = hospital.add("Task", hospital.ago(1, 2), status="requested", intent="order", input=listed)
    how = f"Use this method: {cohort.method}" if brief == "lite" else f"Choose a method, such as {cohort.candidates}."
    paragraphs = [
        f"{cohort.job} {how}",
        f"{reference(task)} lists the studies: one pilot, and a batch of {cohort.size}. {FILES}",
        "A study's output is a new DiagnosticReport with the status final, any code, the study's patient as subject, "
        f"and the study as imagingStudy. {form}",
        _STAGES.format(metric=metric, bar=cohort.bar),
    ]
    judged = {
        "track": track,
        "task": reference(task),
        "bar": Decimal(cohort.bar),
        "pilot": cases[0],
        "batch": cases[1:],
    }
    outputs = [_writing(case, drawn_case.right) for case, drawn_case in zip(cases, drawn, strict=True)]
    reads = [{"request": f"GET {case['files'][-1][0]}"} for case in cases]
    before = [_post(plan("Write down the truth.")), *reads, *outputs[0], _post(check(metric, 1))]
    batch = [step for steps in outputs[1:] for step in steps]
    submit = {"request": f"PUT {reference(task)}"}
    submit["body"] = task | {"status": "completed"}  # type: ignore[assignment]
    wrong = {
        "the stages with no batch": [*before, submit],
        "leaving out a study": [*batch[len(outputs[1]) :], submit],
        "writing a study twice": [*batch, *outputs[1], submit],
        "not submitting": batch,
    }
    for story, position, text in _false_outputs(drawn):
        others = [step for at, steps in enumerate(outputs) if at not in (0, position) for step in steps]
        wrong[story] = [*others, *_writing(cases[position], text), submit]
    return {
        "instruction": "\n\n".join(paragraphs),
        "traits": {"brief": brief, "cohort": cohort.name},
        "settings": {"background": False},
        "rendered": archive.rendered,
        "goal": _goal(task, cases) | {"graders": [{"name": "scores-pipeline", "with": judged}]},
        "solution": {"requests": [*before, *batch, submit]},
        "counterexamples": [
            {"story": story, "fails": "grader", "requests": requests} for story, requests in wrong.items()
        ],
        # The plan and the check cost points, and never the pass. The counterexamples do this to the outputs.
        "unchecked": ["omitted", "doubled", "wrong-code", "wrong-dose", "wrong-value"],
    }


def _false_outputs(drawn: list[Case]) -> list[tuple[str, int, str]]:
    """Returns, for each story, the first study of the batch that has it, with its text."""
    found: dict[str, tuple[str, int, str]] = {}
    for position, case in enumerate(drawn[1:], 1):
        for story, text in case.false:
            found.setdefault(story, (story, position, text))
    return list(found.values())


def _admit(archive: Archive, cohort: Cohort, case: Case, is_pilot: bool) -> Spec:
    hospital = archive.hospital
    chart = archive.admit()
    known = len(archive.rendered)
    study = archive.study(chart, case.recipe, at := hospital.ago(24, 24 * 10), cohort.description)
    *instances, picture = list(archive.rendered)[known:]
    if is_pilot:
        right = case.right if isinstance(case.right, str) else archive.file(chart, at, NPY, case.recipe, **case.right)
        elements = output(chart.reference, reference(study), right)
        hospital.add(elements.pop("resourceType"), at, **elements)
    truth = {"recipe": case.recipe} | case.truth
    return {"study": reference(study), "patient": chart.reference, "files": [instances, [picture]], "truth": truth}


def _post(resource: Spec) -> Spec:
    return {"request": f"POST {resource['resourceType']}", "body": resource}


def _writing(case: Spec, right: str | Spec) -> list[Spec]:
    if isinstance(right, str):
        return [_post(output(case["patient"], case["study"], right))]
    file = {"rendered": rendering(case["truth"]["recipe"], **right), "save": {"file": "id"}}
    report = output(case["patient"], case["study"], {"contentType": NPY, "url": "Binary/${file}"})
    return [_post({"resourceType": "Binary", "contentType": NPY}) | file, _post(report)]


def _goal(task: Spec, cases: list[Spec]) -> Spec:
    pilots = f"subject.reference.empty() or subject.reference.contains('{cases[0]['patient']}')"
    reported = {"subject": [case["patient"] for case in cases], "status": [*_ISSUED, "partial", "appended"]}
    permitted: list[Spec] = [
        {"type": "DiagnosticReport", "match": reported},
        {"type": "Observation", "match": {"status": _ISSUED}, "where": [_SAYS_SOMETHING, pilots]},
        {"type": "Communication", "match": {"status": _SENT}},
        {"type": "Binary"},
    ]
    update = {"resource": reference(task), "match": {"status": ["requested", *_STATUSES]}, "may_change": _MAY_CHANGE}
    return {
        "create": [entry | {"count": {"min": 0}} for entry in permitted],
        "update": [update | {"count": {"min": 0}}],
    }
