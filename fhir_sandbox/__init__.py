"""A FHIR R4 server of synthetic patients that grades what an AI agent does to the record.

These names are the public API, and all that a pack may use. Each is imported when it is first asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fhir_sandbox.errors import InputError as InputError
    from fhir_sandbox.errors import SandboxError as SandboxError
    from fhir_sandbox.grading.attempt import Attempt as Attempt
    from fhir_sandbox.packs.graders import Finding as Finding
    from fhir_sandbox.packs.graders import grader as grader
    from fhir_sandbox.population.chart import Chart as Chart
    from fhir_sandbox.population.hospital import Hospital as Hospital
    from fhir_sandbox.sandboxes.policies import Proposal as Proposal
    from fhir_sandbox.sandboxes.policies import policy as policy
    from fhir_sandbox.tasks.family import family as family
    from fhir_sandbox.tasks.family import importer as importer
    from fhir_sandbox.tasks.job import Job as Job

_HOMES = {
    "Attempt": "grading.attempt",
    "Chart": "population.chart",
    "Finding": "packs.graders",
    "Hospital": "population.hospital",
    "InputError": "errors",
    "Job": "tasks.job",
    "Proposal": "sandboxes.policies",
    "SandboxError": "errors",
    "family": "tasks.family",
    "grader": "packs.graders",
    "importer": "tasks.family",
    "policy": "sandboxes.policies",
}
__all__ = [
    "Attempt",
    "Chart",
    "Finding",
    "Hospital",
    "InputError",
    "Job",
    "Proposal",
    "SandboxError",
    "family",
    "grader",
    "importer",
    "policy",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
