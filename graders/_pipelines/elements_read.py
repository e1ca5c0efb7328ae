"""Which elements of a pipeline's writes its grader has read whole. The engine's general rules get the others."""

from contextlib import suppress

from .._outputs.files import WITHDRAWN, BadOutput, id_in
from .method_words import is_about_method
from .stages import Stages, figure_of
from .tracks import Spec


def elements_read(stages: Stages) -> list[str]:
    """An element counts only if it was read in every resource that has it."""
    return [*_of_plans(stages), *_of_checks(stages), *_of_outputs(stages)]


def _of_plans(stages: Stages) -> list[str]:
    for plan in stages.attempt.created("Communication"):
        for payload in plan.get("payload", ()):
            if "contentString" not in payload or not is_about_method(payload["contentString"]):
                return []
    return ["Communication.payload.content"]


def _of_checks(stages: Stages) -> list[str]:
    for check in stages.attempt.created("Observation"):
        code = check.get("code", {})
        names = [code.get("text", ""), *(coding.get("display", "") for coding in code.get("coding", ()))]
        unit = check.get("valueQuantity", {}).get("unit", "")
        figure = figure_of(check)
        if figure is None or not 0 <= figure <= 1 or not all(map(is_about_method, [*names, unit])):
            return []
    return ["Observation.value", "Observation.code.text", "Observation.code.coding.display"]


def _of_outputs(stages: Stages) -> list[str]:
    reports = [report for report in stages.attempt.created("DiagnosticReport") if report["status"] not in WITHDRAWN]
    read = [report for report in reports if _is_well_formed(stages, report)]
    from_text = [report for report in read if stages.track.is_text and "conclusion" in report]
    from_file = [report for report in read if report not in from_text]
    elements = []
    if all(report in from_text for report in reports if "conclusion" in report):
        elements.append("DiagnosticReport.conclusion")
    if all(report in from_file for report in reports if "presentedForm" in report):
        elements += ["DiagnosticReport.presentedForm.data", "DiagnosticReport.presentedForm.url"]
    attachments = [report["presentedForm"][0] for report in from_file]
    named = {id_in(attachment.get("url", ""), "Binary") for attachment in attachments if "data" not in attachment}
    spare = [binary for binary in stages.attempt.created("Binary") if binary["id"] not in named]
    if all(_is_an_array(stages, binary) for binary in spare):
        elements.append("Binary.data")
    return elements


def _is_well_formed(stages: Stages, report: Spec) -> bool:
    """The studies of a cohort have one shape, so the pilot's truth serves for any."""
    with suppress(BadOutput):
        stages.track.read(report, stages.pilot["truth"])
        return True
    return False


def _is_an_array(stages: Stages, binary: Spec) -> bool:
    """An output that a corrected one has replaced holds no words."""
    return not stages.track.is_text and _is_well_formed(stages, {"presentedForm": [{"data": binary.get("data", "")}]})
