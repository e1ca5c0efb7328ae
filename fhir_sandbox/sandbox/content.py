"""A task's rendered Binaries. The store has each without its data, and says so; a read makes it whole."""

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Resource, dumps
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.rest.subsets import SUBSETTED
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.tasks.rendering import data_of
from fhir_sandbox.tasks.task import Task


class NotRendered(SandboxError):
    """Through no fault of the agent's. The cause may quote what the image shows, so the agent gets only `told`."""

    def __init__(self, reference: str, cause: Exception) -> None:
        super().__init__(f"{reference} cannot be made: {cause}")
        kind = type(cause.__cause__ or cause).__name__
        self.told = f"{reference} cannot be made ({kind}); the episode's log has the cause"


def as_stored(task: Task, resource: Resource) -> Resource:
    if reference_to(resource) not in task.shape.rendered:
        return resource
    meta = resource.get("meta", {})
    return resource | {"meta": meta | {"tag": [*meta.get("tag", ()), SUBSETTED]}}


def made_whole(task: Task | None, version: Version) -> bytes | None:
    """Returns the Binary with its data, or None if the version is whole as it is stored. Raises NotRendered."""
    if task is None or version.number != 1:
        return None
    rendering = task.shape.rendered.get(version.reference)
    if rendering is None:
        return None
    event_loop.may_be_slow()
    binary = version.resource or {}
    meta = {key: value[:-1] if key == "tag" else value for key, value in binary["meta"].items()}  # less SUBSETTED
    try:
        data = data_of(task.packs, rendering)
    except (SandboxError, ValueError) as error:
        raise NotRendered(version.reference, error) from None
    return dumps(binary | {"meta": {key: value for key, value in meta.items() if value}, "data": data})
