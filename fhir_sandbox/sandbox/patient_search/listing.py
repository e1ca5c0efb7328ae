"""The patients that the live page offers: those who fit a text, or else those whom the sandbox's task is about."""

import re

from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.references import patients_named, reference_to
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.patient_search.matching import matching
from fhir_sandbox.sandbox.snapshots import snapshot
from fhir_sandbox.tasks.task import Task

_LISTED = 12
_LONGEST_TEXT = 500
_MAY_BE_AN_IDENTIFIER = re.compile(r"\w[\w.-]{3,}\w")


def list_patients(sandboxes: Sandboxes, id: str, text: str) -> dict[str, Json]:
    """With no text and no patient of a task's, it lists everyone. Like all that the owner reads, it is not logged."""
    if len(text) > _LONGEST_TEXT:
        raise FhirError(400, f"a search for a patient has at most {_LONGEST_TEXT} characters; give a name or an MRN")
    with sandboxes.enter(id) as sandbox:
        task = sandbox.task
    patients = snapshot(sandboxes, id).search("Patient?_sort=family")
    if text.strip():
        return _listing(matching(patients, text), of_task=False)
    own = _patients_of(task, patients) if task else []
    return _listing(own or patients, of_task=bool(own))


def _listing(patients: list[Resource], of_task: bool) -> dict[str, Json]:
    return {"total": len(patients), "patients": patients[:_LISTED], "of_task": of_task}


def _patients_of(task: Task, patients: list[Resource]) -> list[Resource]:
    """Those whom its instruction identifies come first, then those of its goal, then the rest of its setup."""
    words = set(_MAY_BE_AN_IDENTIFIER.findall(task.shape.instruction))
    in_goal = task.patients_named
    in_setup = patients_named(dumps(task.setup).decode()) | set(map(reference_to, task.setup))

    def claims_of(patient: Resource) -> tuple[bool, bool, bool]:
        identifiers = {patient["id"], *(identifier.get("value") for identifier in patient.get("identifier", ()))}
        return bool(identifiers & words), reference_to(patient) in in_goal, reference_to(patient) in in_setup

    return sorted((patient for patient in patients if any(claims_of(patient))), key=claims_of, reverse=True)
