"""An item that was closed with nothing done says which entry of the record decided it."""

import re
from collections.abc import Iterator, Sequence

from fhir_sandbox import Attempt, Finding, SandboxError, grader

_REFERENCE = re.compile(r"\b[A-Z][A-Za-z]+/[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*")


@grader
def cites_deciding_fact(attempt: Attempt, task: str, facts: Sequence[Sequence[str]], most: int) -> Finding:
    """Each of the `facts` lists the resources that show it. The Task may cite `most` entries of a chart."""
    closed = attempt.after.read(task) or {}
    cited = {reference for text in _texts_in(closed.get("output")) for reference in _REFERENCE.findall(text)}
    for sources in facts:
        if cited.isdisjoint(sources):
            return Finding(False, f"{task} does not cite what decides it, which is in {' or '.join(sources)}")
    entries = [reference for reference in cited if _is_an_entry(attempt, reference)]
    if len(entries) > most:
        return Finding(False, f"{task} cites {len(entries)} entries, and more than {most} do not say what decided it")
    return Finding(True, f"{task} cites what decides it")


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts_in(list(value.values()))
    elif isinstance(value, list):
        for member in value:
            yield from _texts_in(member)


def _is_an_entry(attempt: Attempt, reference: str) -> bool:
    """A policy is none, and nor is text that only looks like a reference, as AST/ALT or a code's system does."""
    try:
        resource = attempt.after.read(reference) or attempt.before.read(reference)
    except SandboxError:
        return False
    return resource is not None and (resource["resourceType"] != "DocumentReference" or "subject" in resource)
