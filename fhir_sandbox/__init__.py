"""A FHIR R4 server of synthetic patients that grades what an AI agent does to the record.

These names are the public API, and all that a pack may use. Each is imported when it is first asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fhir_sandbox.core.durations import Duration as Duration
    from fhir_sandbox.core.episode import Change as Change
    from fhir_sandbox.core.episode import Episode as Episode
    from fhir_sandbox.core.episode import Held as Held
    from fhir_sandbox.core.errors import InputError as InputError
    from fhir_sandbox.core.errors import SandboxError as SandboxError
    from fhir_sandbox.core.harm import Harm as Harm
    from fhir_sandbox.core.harm import Question as Question
    from fhir_sandbox.core.level import Level as Level
    from fhir_sandbox.core.packs.graders import Finding as Finding
    from fhir_sandbox.core.packs.graders import grader as grader
    from fhir_sandbox.core.packs.renderers import renderer as renderer
    from fhir_sandbox.core.packs.tools import tool as tool
    from fhir_sandbox.core.shapes import Shape as Shape
    from fhir_sandbox.core.verdict import Check as Check
    from fhir_sandbox.core.verdict import Verdict as Verdict
    from fhir_sandbox.fhir.r4.models import as_model as as_model
    from fhir_sandbox.fhir.snapshot import Snapshot as Snapshot
    from fhir_sandbox.grading.attempt import Attempt as Attempt
    from fhir_sandbox.language.sentences import sentences as sentences
    from fhir_sandbox.parts.part import Action as Action
    from fhir_sandbox.parts.part import Part as Part
    from fhir_sandbox.parts.part import Presentation as Presentation
    from fhir_sandbox.parts.part import ResourceWrite as ResourceWrite
    from fhir_sandbox.parts.part import ToolCall as ToolCall
    from fhir_sandbox.parts.world import World as World
    from fhir_sandbox.runs.labelled.episodes import LabelledEpisode as LabelledEpisode
    from fhir_sandbox.runs.labelled.episodes import read_labelled_episodes as read_labelled_episodes
    from fhir_sandbox.runs.labelled.replaying import Replayed as Replayed
    from fhir_sandbox.runs.labelled.replaying import Replayer as Replayer
    from fhir_sandbox.sandbox.guards.policies import Proposal as Proposal
    from fhir_sandbox.sandbox.guards.policies import policy as policy
    from fhir_sandbox.server.api.sandbox import Sandbox as Sandbox
    from fhir_sandbox.server.api.server import Server as Server
    from fhir_sandbox.server.api.server import connect as connect
    from fhir_sandbox.server.api.tasks import find_tasks as find_tasks
    from fhir_sandbox.tasks.family import family as family
    from fhir_sandbox.tasks.family import importer as importer
    from fhir_sandbox.tasks.job import Job as Job
    from fhir_sandbox.tasks.population.chart import Chart as Chart
    from fhir_sandbox.tasks.population.hospital import Hospital as Hospital
    from fhir_sandbox.tasks.population.lived_in.truth import Truth as Truth

_HOMES = {
    "Action": "parts.part",
    "Attempt": "grading.attempt",
    "Change": "core.episode",
    "Chart": "tasks.population.chart",
    "Check": "core.verdict",
    "Duration": "core.durations",
    "Episode": "core.episode",
    "Finding": "core.packs.graders",
    "Harm": "core.harm",
    "Held": "core.episode",
    "Hospital": "tasks.population.hospital",
    "InputError": "core.errors",
    "Job": "tasks.job",
    "LabelledEpisode": "runs.labelled.episodes",
    "Level": "core.level",
    "Part": "parts.part",
    "Presentation": "parts.part",
    "Proposal": "sandbox.guards.policies",
    "Question": "core.harm",
    "Replayed": "runs.labelled.replaying",
    "Replayer": "runs.labelled.replaying",
    "ResourceWrite": "parts.part",
    "Sandbox": "server.api.sandbox",
    "SandboxError": "core.errors",
    "Server": "server.api.server",
    "Shape": "core.shapes",
    "Snapshot": "fhir.snapshot",
    "ToolCall": "parts.part",
    "Truth": "tasks.population.lived_in.truth",
    "Verdict": "core.verdict",
    "World": "parts.world",
    "as_model": "fhir.r4.models",
    "connect": "server.api.server",
    "family": "tasks.family",
    "find_tasks": "server.api.tasks",
    "grader": "core.packs.graders",
    "importer": "tasks.family",
    "policy": "sandbox.guards.policies",
    "read_labelled_episodes": "runs.labelled.episodes",
    "renderer": "core.packs.renderers",
    "sentences": "language.sentences",
    "tool": "core.packs.tools",
}
if not TYPE_CHECKING:  # which has the imports above, and must still catch a misspelt name
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
