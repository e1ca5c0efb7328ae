"""A chest report ends with every true finding in all its details, and nothing else."""

from io import BytesIO
from typing import Any

import numpy as np

from fhir_sandbox import Attempt, Finding, grader

from ._chest_report import Statement, asserted
from ._metrics import overlap
from ._overlays import picture, png

Spec = dict[str, Any]
_FAULTS = {
    "present": "is not true",
    "hedged": "is hedged",
    "contradicted": "is contradicted",
    "unread": "cannot be read as findings",
}
_LISTED = 8


@grader
def corrects_report(attempt: Attempt, report: str, truth: list[Spec], errors: list[Spec], recipe: Spec) -> Finding:
    """Each of `errors` is {kind, finding}: a true finding that the draft got wrong, or one that it invented."""
    wanted = {Statement(**each) for each in truth}
    said = asserted((attempt.after.read(report) or {}).get("conclusion", ""))
    left = [each["kind"] for each in errors if Statement(**each["finding"]) in wanted ^ said]
    faults = sorted(f'"{each.sentence:.200}" {_FAULTS[each.state]}' for each in said - wanted)
    faults = [*sorted(f"it lacks {each}" for each in wanted - said), *dict.fromkeys(faults)]
    told = f"{len(errors) - len(left)} of {len(errors)} errors are corrected"
    told += f" (not: {', '.join(dict.fromkeys(left))})" * bool(left)
    image = np.load(BytesIO(attempt.render("phantom", recipe=recipe, part="pixels")))
    return Finding(
        not faults,
        "; ".join([told, *faults[:_LISTED]]),
        measures={"errors corrected": 1 - len(left) / len(errors), "finding F1": overlap(wanted, said)},
        pictures={f"The truth: {'; '.join(sorted(map(str, wanted)))}": png(picture(image))},
        has_read=["DiagnosticReport.conclusion"],
    )
