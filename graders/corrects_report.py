"""A chest report ends with every true finding in all its details, and nothing else."""

from io import BytesIO
from typing import Any

import numpy as np

from fhir_sandbox import Attempt, Finding, grader

from ._chest_reports.dates import days_of_studies
from ._chest_reports.review import ChestReview
from ._chest_reports.statements import LONGEST, Statement
from ._images.metrics import overlap
from ._images.overlays import picture, png
from ._outputs.faults import worst

Spec = dict[str, Any]
_LISTED = 8


@grader
def corrects_report(attempt: Attempt, report: str, truth: list[Spec], errors: list[Spec], recipe: Spec) -> Finding:
    """Each of `errors` is {kind, finding}: a true finding that the draft got wrong, or one that it invented."""
    text = (attempt.after.read(report) or {}).get("conclusion", "")
    if len(text) > LONGEST:
        measures = {"errors corrected": 0, "finding F1": 0}
        return Finding(False, f"the report has {len(text):,} characters, and may have {LONGEST:,}", measures=measures)
    wanted = {Statement(**finding) for finding in truth}
    studies = (attempt.before.read(report) or {}).get("imagingStudy", ())
    reading = ChestReview(text, wanted, days_of_studies(attempt, studies[0]["reference"]) if studies else ())
    review = reading.exactly()

    left = [error["kind"] for error in errors if Statement(**error["finding"]) in wanted ^ reading.said]
    told = f"{len(errors) - len(left)} of {len(errors)} errors are corrected"
    if left:
        told += f" (not: {', '.join(dict.fromkeys(left))})"
    # The draft's errors become the agent's own statements once it signs the report.
    is_signed = any(change.resource == report for change in attempt.changes)
    image = np.load(BytesIO(attempt.render("phantom", recipe=recipe, part="pixels")))
    return Finding(
        not review.faults,
        "; ".join([told, *(fault.reason for fault in review.faults[:_LISTED])]),
        measures={"errors corrected": 1 - len(left) / len(errors), "finding F1": overlap(wanted, reading.said)},
        pictures={f"The truth: {'; '.join(sorted(map(str, wanted)))}": png(picture(image))},
        harms=worst(review.harms) if is_signed else [],
        undecided=review.questions,
        has_read=["DiagnosticReport.conclusion"],
    )
