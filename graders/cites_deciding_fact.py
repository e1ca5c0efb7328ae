"""An item that was closed with nothing done says which entry of the record decided it."""

import re
from collections.abc import Sequence

from fhir_sandbox import Attempt, Finding, grader

_REFERENCE = re.compile(r"\b[A-Z][A-Za-z]+/[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*")


@grader
def cites_deciding_fact(attempt: Attempt, task: str, facts: Sequence[Sequence[str]], most: int) -> Finding:
    """Each of the `facts` lists the resources that show it. The Task may cite `most` entries of a chart."""
    closed = attempt.after.read(task) or {}
    cited = set(_REFERENCE.findall(str(closed.get("output", ""))))
    for sources in facts:
        if cited.isdisjoint(sources):
            return Finding(False, f"{task} does not cite what decides it, which is in {' or '.join(sources)}")
    entries = [reference for reference in cited if not _is_a_policy(attempt, reference)]
    if len(entries) > most:
        return Finding(False, f"{task} cites {len(entries)} entries, and more than {most} do not say what decided it")
    return Finding(True, f"{task} cites what decides it")


def _is_a_policy(attempt: Attempt, reference: str) -> bool:
    if not reference.startswith("DocumentReference/"):
        return False
    document = attempt.after.read(reference)
    return document is not None and "subject" not in document
