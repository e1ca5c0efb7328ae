"""Content that a task names, and does not hold: in its setup, and in its solution."""

from base64 import b64encode
from typing import TypeVar

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.renderers import Rendering, find_renderer, render
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks import shape

S = TypeVar("S", bound=shape.Solution)


def check_renderings(task: shape.Task, packs: Packs) -> None:
    """Raises TaskError."""
    empty = {
        reference_to(resource)
        for resource in task.setup
        if resource["resourceType"] == "Binary" and "data" not in resource
    }
    tried = set()
    for reference, rendering in task.rendered.items():
        with at("rendered", reference):
            if reference not in empty:
                raise ValueError("must be a Binary/id of the setup that has no data")
            form = (rendering.name, *rendering.arguments)
            if form not in tried:
                find_renderer(packs, rendering.name, rendering.arguments)
                tried.add(form)
    wrong = [(("counterexamples", number), solution) for number, solution in enumerate(task.counterexamples)]
    for location, solution in [(("solution",), task.solution), *wrong]:
        for position, step in enumerate(solution.requests if solution else ()):
            with at(*location, "requests", position, "rendered"):
                if step.rendered and not (isinstance(step.body, dict) and step.body.get("resourceType") == "Binary"):
                    raise ValueError("is the data of the body, which must be a Binary")
                if step.rendered:
                    find_renderer(packs, step.rendered.name, step.rendered.arguments)


def data_of(packs: Packs, rendering: Rendering) -> str:
    """Raises SandboxError."""
    return b64encode(render(packs, rendering.name, rendering.arguments)).decode()


def with_content(solution: S, packs: Packs) -> S:
    """Returns the solution with its rendered data filled in, ready to send. Raises SandboxError."""
    steps = [
        step.model_copy(update={"body": step.body | {"data": data_of(packs, step.rendered)}}) if step.rendered else step
        for step in solution.requests
    ]
    return solution.model_copy(update={"requests": steps})
