"""The episode's budget of requests."""

from contextlib import suppress
from dataclasses import dataclass, field

from fhir_sandbox.core.events import Event
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox


@dataclass
class RequestCounter:
    """Gives one request its number in the episode. It gets the same one if it is started again in a thread."""

    sandboxes: Sandboxes
    _numbers: dict[int, int] = field(default_factory=dict)  # by the episode's layer, since a reset may come between

    def count(self, sandbox: LoadedSandbox) -> int:
        """Returns the request's number, or 0 if nothing needs one.

        Raises FhirError for all but the first request past the budget. Those are thus not logged, so that a runaway
        agent cannot fill the disk.
        """
        state = sandbox.state
        sandbox.touch()
        if self._budget(sandbox) is None and not state.settings.faults:
            return 0
        if state.top.layer not in self._numbers:
            self._numbers[state.top.layer] = self.sandboxes.database.count_request(sandbox.transaction, state.own)
        number = self._numbers[state.top.layer]
        self.require_within_budget(sandbox, number - 1)
        return number

    def require_within_budget(self, sandbox: LoadedSandbox, number: int) -> None:
        budget = self._budget(sandbox)
        if budget is not None and number > budget:
            option = "max_requests" if sandbox.state.settings.max_requests else "--max-requests"
            raise FhirError(429, f"the episode has used its budget of {budget:,} requests ({option}); finish now")

    def _budget(self, sandbox: LoadedSandbox) -> int | None:
        by_default = self.sandboxes.limits.requests if sandbox.state.task else None
        return sandbox.state.settings.max_requests or by_default


def log_other_request(sandboxes: Sandboxes, id: str, event: Event) -> None:
    """Logs a request that is not FHIR's, within the same budget."""
    with suppress(FhirError), sandboxes.enter(id) as sandbox:
        RequestCounter(sandboxes).count(sandbox)
        sandbox.log(event)
