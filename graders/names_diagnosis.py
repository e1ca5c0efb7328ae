"""The new Condition names the right diagnosis, by words or by code, and no other."""

import re
from collections.abc import Sequence
from typing import Any

from fhir_sandbox import Attempt, Finding, grader

from ._wording import Diagnosis, words

_LONGEST = 300
_CODE = re.compile(r"(?:ICD-?10(?:-CM)?\W*)?\b([A-Z]\d\d(?:\.\w{1,4})?)\b")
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
    right = [_is_coded(e, icd10, snomed) or diagnosis.read(e.get("display", "")[:_LONGEST]) == "right" for e in codings]
    if len(text := code.get("text", "")) > _LONGEST:
        return Finding(False, f"the diagnosis has {len(text):,} characters, and is not a name; {truth}")
    text = _CODE.sub(
        lambda found: "" if _is_coded({"system": "icd10", "code": found[1]}, icd10, ()) else found[0], text
    )
    text, is_only_a_code = text.strip(), text != code.get("text", "") and not words(text)
    # Beside a name that settles it, one code of each system may be misremembered.
    is_settled = diagnosis.read(text) == "right" and len(set(map(_system, codings))) == len(codings)
    if len(codings) > 1 and not (all(right) or is_settled):
        return Finding(False, f"the Condition has codes of several diagnoses; {truth}")
    text = text if words(text) else next((each["display"][:_LONGEST] for each in codings if "display" in each), "")
    if (reading := diagnosis.read(text)) == "right":
        return Finding(True, f'"{text}" is right: {truth}', has_read=["Condition.code"])
    is_coded = any(_is_coded(each, icd10, snomed) for each in codings) or (is_only_a_code and all(right))
    if reading == "unknown" and is_coded and (not text or diagnosis.is_named_in(text)):
        return Finding(True, f"its code is right: {truth}", has_read=["Condition.code"])
    if not text:
        return Finding(False, f"the Condition has no name, and no accepted code; {truth}")
    if reading == "unknown" and (ruling := attempt.ask(_QUESTION, {"answer": text, "truth": list(names[:5])})):
        return Finding(ruling.passed, f'of "{text}", {ruling.reason}; {truth}', has_read=["Condition.code"])
    return Finding(False, f'"{text}" {_CAUSES[reading]}; {truth}')


def _is_coded(coding: dict[str, Any], icd10: Sequence[str], snomed: Sequence[str]) -> bool:
    code = coding.get("code", "").replace(".", "").upper()
    if _system(coding) == "icd10":  # the WHO's codes lack the fifth character of the clinical modification
        own = [each.replace(".", "") for each in icd10]
        return any(code.startswith(each) or (len(each) == 5 and code == each[:4]) for each in own)
    return _system(coding) == "snomed" and code in map(str, snomed)


def _system(coding: dict[str, Any]) -> str:
    return next((each for each in ("icd10", "snomed") if each in coding.get("system", "").lower().replace("-", "")), "")
