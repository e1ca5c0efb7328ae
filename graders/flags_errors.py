"""The agent's DetectedIssues implicate the resources that are in error, and few others."""

import re
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from typing import Any

from fhir_sandbox import Attempt, Finding, grader

from ._outputs.files import WITHDRAWN


@grader
def flags_errors(attempt: Attempt, errors: list[dict[str, Any]], precision: Decimal, recall: Decimal) -> Finding:
    """Each error is `{kind, resources}`. It counts once, whichever and however many of its resources are flagged."""
    flagged = _flagged(attempt)
    missed = [error for error in errors if flagged.isdisjoint(error["resources"])]
    clean = sorted(flagged.difference(*(error["resources"] for error in errors)))
    found = len(errors) - len(missed)
    precise = Fraction(found, found + len(clean) or 1)
    complete = Fraction(found, len(errors))
    reason = (
        f"{found} of {len(errors)} errors found, with {len(clean)} clean resources flagged: "
        f"recall {float(complete):.3f} (needs {recall}), precision {float(precise):.3f} (needs {precision})"
    )
    if missed:
        kinds = ", ".join(f"{kind} ({count})" for kind, count in Counter(error["kind"] for error in missed).items())
        reason += f"; missed {kinds}, such as {' with '.join(missed[0]['resources'])}"
    if clean:
        reason += f"; {clean[0][:80]} is no error"
    return Finding(
        precise >= Fraction(precision) and complete >= Fraction(recall),
        reason,
        measures={"flag precision": float(precise), "flag recall": float(complete)},
        has_read=["DetectedIssue.implicated.reference"],
    )


def _flagged(attempt: Attempt) -> set[str]:
    """Returns what was flagged. A Patient only says whose the fault is, so it is neither right nor wrong."""
    issues = [issue for issue in attempt.created("DetectedIssue") if issue.get("status") not in WITHDRAWN]
    named = {_target(link) for issue in issues for link in issue.get("implicated", ())}
    return {target for target in named if not target.startswith("Patient/")}


def _target(link: dict[str, Any]) -> str:
    """Returns `Type/id`, from its relative, absolute or versioned form."""
    url = link.get("reference", "")
    match = re.search(r"(?:^|/)([A-Z][A-Za-z]+/[\w.-]+)(?:/_history/[\w.-]+)?$", url)
    return match[1] if match else url or "an item of implicated with no reference"
