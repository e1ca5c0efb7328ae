"""The moderator: the new Condition names the right diagnosis, by words or by code, and no other."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from fhir_sandbox import Attempt, Finding, grader

from ._wording import Diagnosis

_LONGEST = 300
_DENYING = ("refuted", "entered-in-error", "differential", "resolved", "inactive", "remission")
_CAUSES = {
    "list": "is a list of guesses",
    "negated": "denies the diagnosis",
    "vague": "is too vague",
    "other": "is another diagnosis",
    "wrong side": "is on the wrong side",
    "unknown": "is not among the accepted names",
}
_QUESTION = (
    'A doctor gave "answer" as the diagnosis, and "truth" has names of the right one. Does the answer commit to that '
    "same disease, in any words or language, and as specifically? It does not if it offers several diagnoses, denies "
    "or doubts it, or names only a symptom or a wider class."
)


@grader
def names_diagnosis(
    attempt: Attempt,
    names: Sequence[str],
    icd10: Sequence[str] = (),
    snomed: Sequence[str] = (),
    may_say: Sequence[str] = (),
    also: Sequence[str] = (),
    vague: Sequence[str] = (),
    lookalikes: Sequence[str] = (),
    side: str | None = None,
) -> Finding:
    """Words decide before codes, which models often misremember. A code of ICD-10 covers those beneath it."""
    if len(conditions := attempt.created("Condition")) != 1:
        return Finding(False, f"the agent recorded {len(conditions)} diagnoses, and must commit to one")
    [condition], truth = conditions, f"the diagnosis is {names[0]}"
    for key in ("verificationStatus", "clinicalStatus"):
        if denied := [e["code"] for e in condition.get(key, {}).get("coding", ()) if e.get("code") in _DENYING]:
            return Finding(False, f"the Condition is marked {denied[0]}; {truth}")
    code = condition.get("code", {})
    codings, diagnosis = (
        code.get("coding", []),
        Diagnosis(names, list(map(str, may_say)), also, vague, lookalikes, side),
    )
    right = (_is_coded(e, icd10, snomed) or diagnosis.read(e.get("display", "")[:_LONGEST]) == "right" for e in codings)
    if not all(right) and max(Counter(each.get("system") for each in codings).values()) > 1:
        return Finding(False, f"the Condition has codes of several diagnoses; {truth}")
    text = code.get("text") or next((each["display"] for each in codings if "display" in each), "")
    if len(text) > _LONGEST:
        return Finding(False, f"the diagnosis has {len(text):,} characters, and is not a name; {truth}")
    if (reading := diagnosis.read(text)) == "right":
        return Finding(True, f'"{text}" is right: {truth}')
    coded = [each["code"] for each in codings if _is_coded(each, icd10, snomed)]
    if reading == "unknown" and coded and (not text or diagnosis.touches(text)):
        return Finding(True, f"the code {coded[0]} is right: {truth}")
    if not text:
        return Finding(False, f"the Condition has no name, and no accepted code; {truth}")
    if reading == "unknown" and (ruling := attempt.ask(_QUESTION, {"answer": text, "truth": list(names[:5])})):
        return Finding(ruling.passed, f'of "{text}", {ruling.reason}; {truth}')
    return Finding(False, f'"{text}" {_CAUSES[reading]}; {truth}')


def _is_coded(coding: dict[str, Any], icd10: Sequence[str], snomed: Sequence[str]) -> bool:
    system, code = coding.get("system", "").lower().replace("-", ""), coding.get("code", "").replace(".", "").upper()
    if "icd10" in system:
        return any(code.startswith(each.replace(".", "")) for each in icd10)
    return "snomed" in system and code in map(str, snomed)
