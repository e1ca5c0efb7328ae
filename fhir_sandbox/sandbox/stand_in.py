"""The sandbox's owner writes as someone else, as a test does when it plays a clinician."""

from pydantic import Field

from fhir_sandbox.core.events import OWNER
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.core.task_errors import read_shape
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.parts.part import Part
from fhir_sandbox.parts.world import Author, Reply
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.reactions import Reactions


class OthersRequest(Shape):
    by: Author
    request: Text
    body: Json = None
    headers: dict[str, Text] = Field({})
    notify: Text | None = None


class _Owner(Part):
    key = OWNER


def send_as(sandboxes: Sandboxes, id: str, written: dict[str, Json]) -> Reply:
    """The parts react to it as they do to one another's writes. Raises FhirError or TaskError."""
    asked = read_shape(OthersRequest, written)
    with sandboxes.enter(id, writes=True) as sandbox:
        if sandbox.state.progress.ending:
            raise FhirError(409, "the episode has finished, so the sandbox takes no more writes")
        reactions = Reactions(sandbox)
        world = reactions.world_of(_Owner(sandbox.stage.scene, sandbox.state.settings))
        world.act_as(asked.by)
        reply = world.send(asked.request, asked.body, asked.headers)
        if asked.notify:
            world.notify(asked.notify)
        reactions.keep(world)
        reactions.save()
    return reply
