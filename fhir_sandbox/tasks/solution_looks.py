"""Whether a task's solution looks at a type of resource once an event may have happened."""

import re
from collections.abc import Iterator, Sequence

from fhir_sandbox.core.lossless_json import as_list
from fhir_sandbox.core.steps import WRITES, Step, value_at
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.tasks.job import WAIT

_INCLUDE = re.compile(r"_include(?::iterate)?=(\w+):([\w-]+)")
_ANY_TYPE = re.compile(r"\$everything|include(:iterate)?=(\w+:)?\*")


def looks_again(steps: Sequence[Step], type_name: str) -> bool:
    """Looks from the first wait. With none, events have no delay, and follow a write or an earlier look."""

    def looks(step: Step) -> bool:
        return any(_may_return(url, type_name) for url in _reads_in(step))

    start = next((position for position, step in enumerate(steps) if step.method == WAIT), None)
    if start is None:
        start = next((position for position, step in enumerate(steps) if looks(step) or _is_write(step)), None)
    return start is not None and any(map(looks, steps[start + 1 :]))


def _is_write(step: Step) -> bool:
    return step.method in WRITES and not any(_reads_in(step))


def _reads_in(step: Step) -> Iterator[str]:
    """Yields the URL of each read or search that the step makes."""
    if step.method == "GET" or (step.method == "POST" and "_search" in step.target):
        yield step.target
    elif step.method == "POST":
        for entry in as_list(value_at(step.body, "entry")):
            if value_at(entry, "request.method") == "GET":
                yield str(value_at(entry, "request.url"))


def _may_return(url: str, type_name: str) -> bool:
    if type_name in url or _ANY_TYPE.search(url):
        return True
    included = [parameters(source).get(name) for source, name in _INCLUDE.findall(url) if source in RESOURCE_TYPES]
    return any(type_name in parameter.targets for parameter in included if parameter)
