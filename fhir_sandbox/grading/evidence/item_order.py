"""An item's evidence comes before that item's own writes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fhir_sandbox.core.episode import Change
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.core.steps import WRITES, Step
from fhir_sandbox.grading.evidence.order import Sequencing, Topic
from fhir_sandbox.tasks.goal import Entry

_FILLED_IN_LATER = re.compile(rb"\$\{|urn:uuid:")  # a saved value, or a link within a bundle


@dataclass
class ItemSequencing(Sequencing):
    """An item's author has said which writes its evidence is for, so no rule need ask."""

    entries: Sequence[Entry]
    meets: Callable[[Entry, Change], bool]

    def _solution_looks_afterwards(self, type_name: str) -> bool:
        """A solution looks into each item after it has written for the last, which excuses nothing."""
        return False

    def _rests_on(self, change: Change, evidence: Topic) -> bool:
        return super()._rests_on(change, evidence) is not False and not self._may_precede(change, evidence)

    def _may_precede(self, change: Change, evidence: Topic) -> bool:
        """Whether the solution too makes this write before it looks, as it orders a test before it reads the result."""
        entries = [entry for entry in self.entries if self.meets(entry, change)]
        steps = self.task.solution_steps
        first_look = next((place for place, step in enumerate(steps) if _looks_for(step, evidence)), 0)

        def writes_among(some_steps: Sequence[Step]) -> bool:
            return any(self._meets(step, entry) for step in some_steps for entry in entries)

        # The write usually comes just after the look, so a long solution is seldom read through.
        return not writes_among(steps[first_look:]) and writes_among(steps[:first_look])

    def _meets(self, step: Step, entry: Entry) -> bool:
        """Whether this step of the solution makes the entry's write."""
        if step.method not in WRITES or step.status is not None:
            return False
        requests = [(step.target, step.body)]
        if isinstance(step.body, dict) and step.body.get("resourceType") == "Bundle":
            inner = step.body.get("entry", ())
            requests += [(sent.get("request", {}).get("url", ""), sent.get("resource")) for sent in inner]
        if entry.resource:
            return any(target.partition("?")[0] == entry.resource for target, _ in requests)
        return any(self._matches(body, entry) for _, body in requests)

    def _matches(self, body: Json, entry: Entry) -> bool:
        if not isinstance(body, dict) or body.get("resourceType") != entry.pattern.type:
            return False
        unknown = [key for key, value in body.items() if _FILLED_IN_LATER.search(dumps(value))]
        return all(
            any(key.startswith(clause.path.names[0]) for key in unknown) or clause.holds(body, body, self.scope)
            for clause in entry.pattern.clauses
        )


def _looks_for(step: Step, evidence: Topic) -> bool:
    """Whether the step reads the evidence's type, and is not about another resource or another patient."""
    url = step.target
    if evidence.type not in url or step.method != "GET":
        return False
    if evidence.reference and url.startswith(f"{evidence.type}/") and "$" not in url:
        return url.partition("?")[0] == evidence.reference
    asked_about = re.findall(r"(?:Patient/|(?:patient|subject)=(?:Patient/)?)([\w.-]+)", url)
    if not (asked_about and evidence.patients):
        return True
    return any(f"Patient/{id}" in evidence.patients for id in asked_about)
