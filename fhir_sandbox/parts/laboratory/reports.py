"""A test's findings as FHIR. One that is on file and one that is normal by default have the same form."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.rest.context import derived_id
from fhir_sandbox.parts.laboratory.catalogue import Test
from fhir_sandbox.parts.laboratory.results import Finding
from fhir_sandbox.parts.laboratory.spec import Image, ResultVersion

LOINC = "http://loinc.org"
_FLAGS = "http://terminology.hl7.org/CodeSystem/v3-ObservationInterpretation"
_WORDS = {"L": "low", "N": "normal", "H": "high"}


def concept_of(test: Test) -> dict[str, Json]:
    concept: dict[str, Json] = {"coding": [{"system": LOINC, "code": test.loinc}]} if test.loinc else {}
    return concept | {"text": test.name}


def event_name(entry: str, version: ResultVersion) -> str:
    """Returns the name by which a goal knows the coming of this version of one of the task's results."""
    return f"{entry} {version.status if version.delay else 'reported'}"


@dataclass
class Report:
    """The DiagnosticReport is the last of `resources`. Its conclusion has every finding, so one read is enough."""

    seed: str  # of its ids
    patient: str
    instant: str
    order: str | None = None
    issued: str | None = None  # where that is later than `instant`, which is when the test was done
    age: timedelta = timedelta()  # of its first version, which decides the version of each result
    resources: list[Resource] = field(default_factory=list)
    # What is new in this version, apart from the DiagnosticReport, by the event that it is.
    news: dict[str | None, list[Resource]] = field(default_factory=dict)

    @property
    def conclusion(self) -> str:
        return str(self.resources[-1]["conclusion"])

    @property
    def images(self) -> list[str]:
        return list(self._references_to("Binary"))

    def add_findings(self, test: Test, findings: Sequence[Finding]) -> None:
        lines = [f"{finding.name}: {self._add_finding(finding)}" for finding in findings]
        results = [{"reference": reference} for reference in self._references_to("Observation")]
        media = [{"link": {"reference": reference}} for reference in self._references_to("Media")]
        statuses = {finding.result.version_after(self.age).status for finding in findings}
        status = next((status for status in ("preliminary", "corrected") if status in statuses), "final")
        self._conclude(status, concept_of(test), "\n".join(lines), result=results, media=media)

    def refuse(self, code: Json, cause: str) -> None:
        self._conclude("cancelled", code, cause)

    def _conclude(self, status: str, code: Json, conclusion: str, **links: Json) -> None:
        times = {"effectiveDateTime": self.instant, "issued": self.issued or self.instant}
        self._add("DiagnosticReport", **self._about(status), code=code, **times, **links, conclusion=conclusion)

    def _add_finding(self, finding: Finding) -> str:
        """Adds its resources, and returns its words."""
        result = finding.result.version_after(self.age)
        first_position = len(self.resources)
        test = finding.test
        code = concept_of(test) | {"text": finding.name}
        head = self._about(result.status) | {"code": code, "effectiveDateTime": self.instant}
        head["issued"] = self.issued
        words = []
        if result.text:
            self._add("Observation", **head, valueString=result.text)
            words.append(result.text)
        if result.value is not None:
            unit = {"unit": test.unit} if test.unit else {}
            observation = head | {"valueQuantity": {"value": result.value, **unit}}
            words.append(f"{result.value} {test.unit or ''}".strip())
            if isinstance(test.normal, tuple):
                low, high = test.normal
                flag = _flag(result.value, low, high)
                observation["interpretation"] = [{"coding": [{"system": _FLAGS, "code": flag}]}]
                observation["referenceRange"] = [{"low": {"value": low, **unit}, "high": {"value": high, **unit}}]
                words.append(f"({_WORDS[flag]} for an adult; {low} to {high})")
            self._add("Observation", **observation)
        if result.status != "final":
            words.append(f"[{result.status}]")
        if finding.result.image:
            words.append(f"See the image, {self._add_image(finding.result.image)}")
        if result.delay == self.age:
            added = self.resources[first_position:]
            event = event_name(finding.entry, result) if finding.entry else None
            self.news.setdefault(event, []).extend(added[:1] if self.age else added)  # an image is never revised
        return " ".join(words)

    def _add_image(self, image: Image) -> str:
        binary = self._add(
            "Binary", contentType=image.type, securityContext={"reference": self.patient}, data=image.data
        )
        self._add("Media", **self._about("completed"), content={"contentType": image.type, "url": binary})
        return binary

    def _about(self, status: str) -> dict[str, Json]:
        order = [{"reference": self.order}] if self.order else []
        return {"basedOn": order, "status": status, "subject": {"reference": self.patient}}

    def _add(self, type_name: str, **elements: Json) -> str:
        """Adds a resource with those of the elements that are not empty, and returns its reference."""
        resource = {"resourceType": type_name, "id": derived_id(self.seed, len(self.resources))}
        self.resources.append(resource | {name: value for name, value in elements.items() if value})
        return reference_to(resource)

    def _references_to(self, type_name: str) -> list[str]:
        return [reference_to(resource) for resource in self.resources if resource["resourceType"] == type_name]


def _flag(value: Decimal, low: Decimal, high: Decimal) -> str:
    if value < low:
        return "L"
    return "H" if value > high else "N"
