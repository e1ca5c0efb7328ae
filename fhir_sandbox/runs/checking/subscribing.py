"""A solution's own Subscriptions. They are a way of looking, so no variant or mutant is made of them."""

from msgspec.structs import replace

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.events import RequestEvent
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.grading.extras import is_own_subscription
from fhir_sandbox.tasks.task import Task


def without_own_subscriptions(task: Task, episode: Episode) -> Episode:
    """Returns the episode as if the solution had written none, unless the goal is about Subscriptions."""
    own = {change.resource for change in episode.agents_changes if is_own_subscription(change)}
    is_asked_for = any(entry.pattern.type == "Subscription" for goal in task.goals for entry in goal.entries)
    if is_asked_for or not own:
        return episode
    return replace(
        episode,
        changes=[change for change in episode.changes if change.resource not in own],
        undone=[change for change in episode.undone if change.resource not in own],
        log=[_without_writes(event, own) if isinstance(event, RequestEvent) else event for event in episode.log],
    )


def _without_writes(request: RequestEvent, references: set[str]) -> RequestEvent:
    written = [path for path in request.written if without_version(path) not in references]
    return replace(request, written=written, entries=[_without_writes(entry, references) for entry in request.entries])
