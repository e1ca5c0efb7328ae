"""A task's solution as tool calls."""

import json

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.steps import fill_in, value_at


def next_call(task, replies):
    """The tool's name and arguments, given the text of each result so far."""
    solution, saved = task.shape.solution, {}
    for step, reply in zip(solution.requests, replies, strict=False):
        saved |= {name: str(value_at(json.loads(reply), path)) for name, path in step.save.items()}
    if len(replies) < len(solution.requests):
        step = solution.requests[len(replies)]
        method, _, path = step.request.partition(" ")
        name, given = "fhir_request", {"method": method, "path": path, "headers": step.headers}
        given |= {} if step.body is None else {"body": step.body}
    else:
        name, given = "finish", solution.model_dump(include={"outcome"})
        given |= {"answer": solution.answer} if "answer" in solution.model_fields_set else {}
    return name, json.loads(dumps(fill_in(given, saved)))
