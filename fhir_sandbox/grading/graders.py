"""From what a grader returns to a check."""

from base64 import b64encode
from math import isfinite

from fhir_sandbox.grading.verdict import Check
from fhir_sandbox.packs.graders import Finding
from fhir_sandbox.r4.lossless import Json, dumps, loads

_PNG = b"\x89PNG\r\n\x1a\n"


def check_of(name: str, finding: object) -> Check:
    """Raises TypeError or ValueError, which are the grader's fault."""
    if isinstance(finding, bool):
        finding = Finding(finding, f"the grader returned {finding}")
    if not isinstance(finding, Finding) or not isinstance(finding.passed, bool):
        raise TypeError(f"a grader returns True, False or a Finding whose passed is one of them, not {finding!r:.80}")
    if not all(isinstance(each, bytes) and each.startswith(_PNG) for each in finding.pictures.values()):
        raise TypeError("each of a Finding's pictures must be the bytes of a PNG")
    measures = {str(title): _figure(title, each) for title, each in finding.measures.items()}
    parts = [_part(str(title), *each) for title, each in finding.parts.items()]
    pictures = {str(caption): b64encode(each).decode() for caption, each in finding.pictures.items()}
    kept = loads(dumps([finding.value, measures, parts]))
    return Check(name, "pass" if finding.passed else "fail", str(finding.reason), kept[0], kept[1], kept[2], pictures)


def _part(name: str, weight: float, score: float, reason: str) -> dict[str, Json]:
    weight, score = _figure(name, weight), _figure(name, score)
    if weight <= 0 or not 0 <= score <= 1:
        raise ValueError(f'the part "{name}" needs a weight above 0 and a score from 0 to 1, not {weight} and {score}')
    return {"name": name, "weight": weight, "score": score, "reason": str(reason)}


def _figure(name: str, given: float) -> float:
    if not isfinite(given):
        raise ValueError(f'"{name}" must be a number, not {given}')
    return round(float(given), 4)
