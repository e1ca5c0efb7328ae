"""What a grader is given."""

from collections.abc import Callable
from dataclasses import dataclass, field

from fhir_sandbox.core.episode import Change, agents_change
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.graders import Finding
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.renderers import render
from fhir_sandbox.fhir.snapshot import Snapshot


@dataclass(frozen=True)
class Attempt:
    changes: list[Change]
    log: list[dict[str, Json]]
    answer: Json
    outcome: str
    message: str | None
    before: Snapshot
    after: Snapshot
    _ruling: Callable[[str, Json], Finding | None] = lambda *_: None
    _render: Callable[[str, Json], bytes] = lambda name, arguments: render(Packs(), name, arguments)
    undone: list[Change] = field(default_factory=list)  # written, but in the end as they were at the start

    def ask(self, question: str, quoted: Json) -> Finding | None:
        """Passes if every juror says yes, and is None with no --jury. The agent's words belong in `quoted`."""
        return self._ruling(question, quoted)

    def render(self, renderer: str, /, **arguments: Json) -> bytes:
        """Returns what a pack's renderer makes, such as a truth that is too large for the task to hold."""
        return self._render(renderer, arguments)

    def created(self, type_name: str) -> list[Resource]:
        """Returns the resources of a type that the agent created, as they ended."""
        changes = filter(None, (agents_change(change) for change in self.changes if change.type == type_name))
        return [change.after for change in changes if change.action == "create" and change.after]
