"""What the sandboxes of one server know of its hooks."""

from collections.abc import Callable
from dataclasses import dataclass

from fhir_sandbox.fhir.subscriptions.addresses import NO_HOOK_URLS, HookUrls
from fhir_sandbox.tasks.task import Task


@dataclass
class HookService:
    urls: HookUrls = NO_HOOK_URLS
    root: str = ""  # the server's own URL
    # Has the courier look at a Subscription, given the sandbox's id and its own. It returns at once.
    alert: Callable[[str, str], None] = lambda _sandbox, _subscription: None

    def subscriptions_of(self, task: Task | None) -> list[str]:
        """Returns the ids of the Subscriptions in a task's setup that ask to be on, if this server calls any hook."""
        if task is None or not self.urls.prefixes:
            return []
        subscriptions = [resource for resource in task.setup if resource["resourceType"] == "Subscription"]
        return [resource["id"] for resource in subscriptions if resource.get("status") in ("requested", "active")]
