"""The new Condition names the right diagnosis, by words or by code, and says nothing that the case contradicts."""

import re
from collections.abc import Sequence
from typing import Any

from fhir_sandbox import Attempt, Finding, Question, grader

from ._diagnoses.wording import Diagnosis, words

_LONGEST = 300
_MOST_CODINGS = 10
_CODE = re.compile(r"(?:ICD-?10(?:-CM)?\W*)?\b([A-Z]\d\d(?:\.\w{1,4})?)\b")
_DENYING = ("refuted", "entered-in-error", "differential", "resolved", "inactive", "remission")
_CAUSES = {
    "list": "is a list of guesses",
    "negated": "denies the diagnosis",
    "vague": "is too vague",
    "other": "is another diagnosis",
    "wrong side": "is on the wrong side",
    "contradicted": "says what the case contradicts",
}
_ABOUT_A_NAME = (
    "Is the quoted diagnosis wrong? It is wrong if it names another disease, offers several, denies or doubts the "
    "right one, names only a symptom or a wider class, or adds an instruction, or a detail that the case "
    "contradicts. The same disease in other words or another language is right."
)
_ABOUT_A_CODE = "Does the quoted code stand for a disease that this patient does not have?"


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
    contradicted: Sequence[str] = (),
    others: Sequence[str] = (),
    findings: str = "",
) -> Finding:
    """A code of ICD-10 covers those beneath it. `findings` are for whoever settles an unknown name."""
    conditions = attempt.created("Condition")
    if len(conditions) != 1:
        return Finding(False, f"the agent recorded {len(conditions)} diagnoses, and must commit to one")
    diagnosis = Diagnosis(names, list(map(str, may_say)), also, vague, lookalikes, side, contradicted, others)
    try:
        _require_standing(conditions[0])
        unread_names, unread_codes = _read(conditions[0].get("code", {}), diagnosis, icd10, snomed)
    except _Wrong as wrong:
        return Finding(False, f"{wrong}; the diagnosis is {names[0]}")
    truth = _described(diagnosis, findings)
    questions = [Question(f"{truth} {_ABOUT_A_NAME}", name) for name in unread_names]
    questions += [Question(f"{truth} {_ABOUT_A_CODE}", code) for code in unread_codes]
    how = "the rules cannot read all of the Condition's code" if questions else "the Condition is right"
    return Finding(True, f"{how}; the diagnosis is {names[0]}", undecided=questions, has_read=["Condition.code"])


class _Wrong(Exception):
    """Why the Condition is not the right diagnosis."""


def _require_standing(condition: dict[str, Any]) -> None:
    for key in ("verificationStatus", "clinicalStatus"):
        for coding in condition.get(key, {}).get("coding", ()):
            if coding.get("code") in _DENYING:
                raise _Wrong(f"the Condition is marked {coding['code']}")


def _read(
    concept: dict[str, Any], diagnosis: Diagnosis, icd10: Sequence[str], snomed: Sequence[str]
) -> tuple[list[str], list[str]]:
    """Returns the names and the codes that the rules do not know. Raises _Wrong."""
    codings = concept.get("coding", [])
    text = concept.get("text", "")
    displays = [coding["display"] for coding in codings if "display" in coding]
    longest = max(map(len, [text, *displays]))
    if longest > _LONGEST:
        raise _Wrong(f"the diagnosis has {longest:,} characters, and is not a name")
    if len(codings) > _MOST_CODINGS:
        raise _Wrong("the Condition has codes of several diagnoses")

    def without_right_codes(name: str) -> str:
        def kept(match: re.Match[str]) -> str:
            return "" if _is_coded({"system": "icd10", "code": match[1]}, icd10, ()) else match[0]

        return _CODE.sub(kept, name).strip()

    names = [name for name in map(without_right_codes, [text, *displays]) if words(name)]
    is_coded = without_right_codes(text) != text.strip() or any(_is_coded(coding, icd10, snomed) for coding in codings)
    if not names and not is_coded and not any(_system(coding) and "code" in coding for coding in codings):
        raise _Wrong("the Condition has no name, and no code of ICD-10 or SNOMED CT")

    unread_names = []
    for position, name in enumerate(names):
        reading = diagnosis.read(name)
        if reading == "right" or (position > 0 and diagnosis.may_stand_beside(name)):
            continue
        if reading != "unknown":
            raise _Wrong(f'"{name}" {_CAUSES[reading]}')
        unread_names.append(name)
    unknown = [coding for coding in codings if _system(coding) and not _is_coded(coding, icd10, snomed)]
    return unread_names, [f"{coding['system']}|{coding['code']}" for coding in unknown if "code" in coding]


def _described(diagnosis: Diagnosis, findings: str) -> str:
    sentences = [f"The right diagnosis is {diagnosis.names[0]}."]
    if len(diagnosis.names) > 1:
        sentences.append(f"These names are also accepted: {'; '.join(diagnosis.names[1:8])}.")
    if diagnosis.vague:
        sentences.append(f"These are too vague: {'; '.join(diagnosis.vague)}.")
    if diagnosis.side:
        sentences.append(f"The side is {diagnosis.side}.")
    if diagnosis.also:
        sentences.append(f"These may be named beside it: {'; '.join(diagnosis.also)}.")
    if findings:
        sentences.append(f"The case shows this: {findings}")
    return " ".join(sentences)


def _is_coded(coding: dict[str, Any], icd10: Sequence[str], snomed: Sequence[str]) -> bool:
    code = coding.get("code", "").replace(".", "").upper()
    if _system(coding) == "icd10":  # the WHO's codes lack the fifth character of the clinical modification
        accepted_codes = [accepted.replace(".", "") for accepted in icd10]
        return any(
            code.startswith(accepted) or (len(accepted) == 5 and code == accepted[:4]) for accepted in accepted_codes
        )
    return _system(coding) == "snomed" and code in map(str, snomed)


def _system(coding: dict[str, Any]) -> str:
    return next(
        (system for system in ("icd10", "snomed") if system in coding.get("system", "").lower().replace("-", "")), ""
    )
