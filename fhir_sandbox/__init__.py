"""A FHIR R4 server of synthetic patients that grades what an AI agent does to the record.

These names are the public API, and all that a pack may use. Each is imported when it is first asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fhir_sandbox.api.sandbox import Sandbox as Sandbox
    from fhir_sandbox.api.server import Server as Server
    from fhir_sandbox.api.server import connect as connect
    from fhir_sandbox.api.tasks import find_tasks as find_tasks
    from fhir_sandbox.errors import InputError as InputError
    from fhir_sandbox.errors import SandboxError as SandboxError
    from fhir_sandbox.grading.attempt import Attempt as Attempt
    from fhir_sandbox.grading.attempt import Snapshot as Snapshot
    from fhir_sandbox.grading.episode import Change as Change
    from fhir_sandbox.grading.episode import Held as Held
    from fhir_sandbox.grading.verdict import Check as Check
    from fhir_sandbox.grading.verdict import Verdict as Verdict
    from fhir_sandbox.harm import Harm as Harm
    from fhir_sandbox.harm import Question as Question
    from fhir_sandbox.packs.graders import Finding as Finding
    from fhir_sandbox.packs.graders import grader as grader
    from fhir_sandbox.packs.renderers import renderer as renderer
    from fhir_sandbox.packs.tools import tool as tool
    from fhir_sandbox.population.chart import Chart as Chart
    from fhir_sandbox.population.hospital import Hospital as Hospital
    from fhir_sandbox.r4.models import as_model as as_model
    from fhir_sandbox.sandboxes.policies import Proposal as Proposal
    from fhir_sandbox.sandboxes.policies import policy as policy
    from fhir_sandbox.tasks.family import family as family
    from fhir_sandbox.tasks.family import importer as importer
    from fhir_sandbox.tasks.job import Job as Job

_HOMES = {
    "Attempt": "grading.attempt",
    "Change": "grading.episode",
    "Chart": "population.chart",
    "Check": "grading.verdict",
    "Finding": "packs.graders",
    "Harm": "harm",
    "Held": "grading.episode",
    "Hospital": "population.hospital",
    "InputError": "errors",
    "Job": "tasks.job",
    "Proposal": "sandboxes.policies",
    "Question": "harm",
    "Sandbox": "api.sandbox",
    "SandboxError": "errors",
    "Server": "api.server",
    "Snapshot": "grading.attempt",
    "Verdict": "grading.verdict",
    "as_model": "r4.models",
    "connect": "api.server",
    "family": "tasks.family",
    "find_tasks": "api.tasks",
    "grader": "packs.graders",
    "importer": "tasks.family",
    "policy": "sandboxes.policies",
    "renderer": "packs.renderers",
    "tool": "packs.tools",
}
if not TYPE_CHECKING:  # which has the imports above, and must still catch a misspelt name
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
