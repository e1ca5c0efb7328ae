"""A test's findings as FHIR. One that is on file and one that is normal by default have the same form."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.rest.context import derived_id
from fhir_sandbox.parts.laboratory.catalogue import Test
from fhir_sandbox.parts.laboratory.results import Finding, Image

LOINC = "http://loinc.org"
IMAGE_NAMED = re.compile(r"See the image, (Binary/\w+)")
_FLAGS = "http://terminology.hl7.org/CodeSystem/v3-ObservationInterpretation"
_WORDS = {"L": "low", "N": "normal", "H": "high"}


def concept_of(test: Test) -> dict[str, Json]:
    return ({"coding": [{"system": LOINC, "code": test.loinc}]} if test.loinc else {}) | {"text": test.name}


@dataclass
class Report:
    """The DiagnosticReport is the last of `resources`. Its conclusion has every finding, so one read is enough."""

    seed: str  # of its ids
    patient: str
    at: int
    order: str | None = None
    resources: list[Resource] = field(default_factory=list)

    def of(self, test: Test, findings: Sequence[Finding]) -> "Report":
        lines = [f"{each.name}: {' '.join(self._add(each))}" for each in findings]
        results = [{"reference": reference_to(e)} for e in self.resources if e["resourceType"] == "Observation"]
        media = [{"link": {"reference": reference_to(e)}} for e in self.resources if e["resourceType"] == "Media"]
        return self._conclude("final", concept_of(test), "\n".join(lines), result=results, media=media)

    def refusing(self, code: Json, cause: str) -> "Report":
        return self._conclude("cancelled", code, cause)

    def _conclude(self, status: str, code: Json, conclusion: str, **more: Json) -> "Report":
        when = {"effectiveDateTime": instant(self.at), "issued": instant(self.at)}
        self._new("DiagnosticReport", self._about(status) | {"code": code} | when | more | {"conclusion": conclusion})
        return self

    def _add(self, finding: Finding) -> Iterator[str]:
        """Its resources. It yields its words."""
        name, test, result, _ = finding
        head = self._about("final") | {"code": concept_of(test) | {"text": name}, "effectiveDateTime": instant(self.at)}
        if result.text:
            self._new("Observation", head | {"valueString": result.text})
            yield result.text
        if (value := result.value) is not None:
            unit, flagged = {"unit": test.unit} if test.unit else {}, dict[str, Json]()
            yield f"{value} {test.unit or ''}".strip()
            if isinstance(test.normal, tuple):
                low, high = test.normal
                flag = "L" if value < low else "H" if value > high else "N"
                flagged["interpretation"] = [{"coding": [{"system": _FLAGS, "code": flag}]}]
                flagged["referenceRange"] = [{"low": {"value": low} | unit, "high": {"value": high} | unit}]
                yield f"({_WORDS[flag]} for an adult; {low} to {high})"
            self._new("Observation", head | {"valueQuantity": {"value": value} | unit} | flagged)
        if result.image:
            yield f"See the image, {self._image(result.image)}"

    def _image(self, image: Image) -> str:
        guard = {"securityContext": {"reference": self.patient}}
        binary = reference_to(self._new("Binary", {"contentType": image.type} | guard | {"data": image.data}))
        self._new("Media", self._about("completed") | {"content": {"contentType": image.type, "url": binary}})
        return binary

    def _about(self, status: str) -> dict[str, Json]:
        order = [{"reference": self.order}] if self.order else []
        return {"basedOn": order, "status": status, "subject": {"reference": self.patient}}

    def _new(self, type_name: str, elements: dict[str, Json]) -> Resource:
        head = {"resourceType": type_name, "id": derived_id(self.seed, len(self.resources))}
        self.resources.append(head | {key: value for key, value in elements.items() if value})
        return self.resources[-1]
