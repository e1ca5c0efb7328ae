"""The solver's reading of a study's prose against a chart. It knows English and medicine, and no template."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from fhir_sandbox import Job

_SAME = {
    "t2dm": "type 2 diabetes",
    "ckd": "kidney",
    "copd": "obstructive lung",
    "pulmonary": "lung",
    "gerd": "gastroesophageal reflux",
    "depressive": "depression",
    "arteriosclerosis": "artery",
    "hba1c": "hemoglobin a1c",
    "egfr": "estimated gfr",
    "alt": "alanine aminotransferase",
    "ecg": "electrocardiogram",
    "echocardiography": "echocardiogram",
    "radiograph": "x ray",
    "ct": "computed tomography",
    "abdominal": "abdomen",
    "platelets": "platelet",
    "peanuts": "peanut",
}
_OPTIONAL = re.compile(
    r"(?i)\b(essential|mellitus|chronic|congestive|disease|disorder|stage \d|plain|of|blood|body|g|(?<=LDL )\w+)\b"
)
_CLASSES = {
    r"pril\b": "ace inhibitor",
    r"xaban|warfarin|parin\b": "anticoagulant",
    r"olol\b": "beta blocker",
    r"prazole": "proton pump inhibitor",
    r"sertraline|citalopram|oxetine": "ssri|serotonin reuptake",
    r"statin\b": r"\bstatin",
}
_DAYS = {"day": 1, "week": 7, "month": 30.4, "year": 365.25}
_NUMBER = r"(?<![\w./^])\d+(?:\.\d+)?"


def words_in(text: str) -> set[str]:
    return {word for token in re.findall(r"[a-z0-9]+", text.lower()) for word in _SAME.get(token, token).split()}


def _names(line: str, name: str) -> bool:
    return words_in(_OPTIONAL.sub("", name)) <= words_in(line)


class Screening:
    def __init__(self, job: Job, patient: dict[str, Any]) -> None:
        def chart(query: str) -> list[dict[str, Any]]:
            return job.find(f"{query}&patient={patient['id']}&_count=1000")

        def ago(time: str) -> int:
            return (job.now.date() - date.fromisoformat(time[:10])).days

        self.sex = patient["gender"]
        self.age = int(ago(patient["birthDate"]) / _DAYS["year"])
        conditions = chart("Condition?verification-status=confirmed")
        self.problems = [condition["code"]["text"] for condition in conditions if "abatementDateTime" not in condition]
        self.allergies = [allergy["code"]["text"] for allergy in chart("AllergyIntolerance?clinical-status=active")]
        self.drugs = [order["medicationCodeableConcept"]["text"] for order in chart("MedicationRequest?status=active")]
        self.events = [(condition["code"]["text"], ago(condition["onsetDateTime"])) for condition in conditions]
        self.events += [
            (procedure["code"]["text"], ago(procedure["performedDateTime"]))
            for procedure in chart("Procedure?status=completed")
        ]
        self.latest = {
            part["code"]["text"]: (part["valueQuantity"]["value"], ago(result["effectiveDateTime"]))
            for result in chart("Observation?status=final&_sort=date")
            for part in result.get("component", [result])
        }

    def failures(self, description: str) -> Iterator[str]:
        """Yields the criteria that keep the patient out."""
        excludes = False
        for line in filter(None, description.lower().splitlines()):
            if line.endswith(":"):
                excludes = "exclu" in line
            elif self._holds(criterion := line.partition(" ")[2]) == excludes:
                yield criterion

    def _holds(self, line: str) -> bool:
        return self._affirms(line) != bool(re.search(r"\b(no|not|free of)\b", line))

    def _affirms(self, line: str) -> bool:
        sex = re.search(r"\b(wom[ae]n|female)\b|\b(m[ae]n|male)\b", line)
        if sex:
            return bool(self.sex == ("female" if sex[1] else "male"))
        if re.search(r"\b(aged?|younger|years old)\b", line):
            return _compare(self.age, line)
        if re.search("allerg|hypersensitiv", line):
            return any(_names(line, allergy) for allergy in self.allergies)
        if re.search("taking|treatment|prescription|use of", line):
            return any(_is_drug(line, drug) for drug in self.drugs)
        span = re.search(r"(\d+) (day|week|month|year)", line)
        if span:
            days = int(span[1]) * _DAYS[span[2]]
            wants_older = bool(re.search("more than|at least", line))
            if re.search("measured|result", line):
                return any(ago < days for _, ago in self._result(line))
            return any((ago > days) == wants_older for name, ago in self.events if _names(line, name))
        if re.search("recent|latest|last measured", line):
            return any(_compare(value, line) for value, _ in self._result(line))
        return any(_names(line, problem) for problem in self.problems)

    def _result(self, line: str) -> list[tuple[Decimal, int]]:
        """Returns the results of the longest name that fits, since hemoglobin A1c is not hemoglobin."""
        return [
            self.latest[name] for name in sorted((test for test in self.latest if _names(line, test)), key=len)[-1:]
        ]


def _is_drug(line: str, product: str) -> bool:
    ingredient = re.findall(r"[a-z]{5,}", product)[0]
    return ingredient in line or any(re.search(stem, product) and re.search(to, line) for stem, to in _CLASSES.items())


def _compare(value: Decimal | int, line: str) -> bool:
    ends = re.search(rf"({_NUMBER})(?: and | to |-)({_NUMBER})", line)
    if ends:
        return Decimal(ends[1]) <= value <= Decimal(ends[2])
    limit = Decimal(re.findall(_NUMBER, line)[0])
    return value < limit if re.search("below|under|younger|lower|less|<", line) else value >= limit
