"""Filing text as the DocumentReferences of US Core, and keeping the account of the facts that it states."""

from base64 import b64encode
from datetime import datetime
from html import escape

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.codes import OURS, pointer
from fhir_sandbox.tasks.population.lived_in.writing.entries import Visit
from fhir_sandbox.tasks.population.lived_in.writing.facts import Fact, NoteFact
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, Record

US_CORE = "http://hl7.org/fhir/us/core/"
PLAIN = "text/plain; charset=utf-8"
_HTML = "text/html; charset=utf-8"
_CLINICAL_NOTE = {
    "system": US_CORE + "CodeSystem/us-core-documentreference-category",
    "code": "clinical-note",
    "display": "Clinical Note",
}
_FORMAT = {
    "system": "http://ihe.net/fhir/ValueSet/IHE.FormatCode.codesystem",
    "code": "urn:ihe:iti:xds:2017:mimeTypeSufficient",
    "display": "mimeType Sufficient",
}
_IN_A_BINARY = 0.35
_UNSIGNED_IF_RECENT = 0.5
_NEVER_SIGNED = 0.01


def loinc_concept(entry: dict[str, Json]) -> dict[str, Json]:
    coding = {"system": "http://loinc.org", "code": entry["loinc"], "display": entry["name"]}
    return {"coding": [coding], "text": entry.get("title", entry["name"])}


def encoded(text: str, content_type: str) -> dict[str, Json]:
    return {"contentType": content_type, "data": b64encode(text.encode()).decode()}


class Filing:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.facts: list[NoteFact] = []

    def file(self, note: Note, amended: datetime | None = None, **changed: Json) -> Resource:
        """Adds the note's DocumentReference. `changed` replaces its elements."""
        record = self.record
        at = amended or note.at
        is_recent = record.now - at < 2 * DAY
        if "docStatus" not in changed and record.chance(_UNSIGNED_IF_RECENT if is_recent else _NEVER_SIGNED):
            changed["docStatus"] = "preliminary"
            note.is_signed = False
        content = encoded(note.html(), _HTML) if note.author.writes_html else encoded(note.text(), PLAIN)
        document = self.document(
            loinc_concept(record.data("documents")[note.kind]) | {"text": note.name},
            at,
            note.author.reference,
            note.visit,
            content | {"title": note.name},
            **changed,
        )
        if record.chance(_IN_A_BINARY):
            self.move_to_binary(document, at)
        for fact, quote in note.facts:
            self.account(fact, document, escape(quote, quote=False) if note.author.writes_html else quote, at)
        return document

    def document(
        self,
        kind: dict[str, Json],
        at: datetime,
        author: dict[str, str],
        visit: Visit | None,
        attachment: dict[str, Json],
        **changed: Json,
    ) -> Resource:
        chart = self.record.chart
        written = chart.hospital.instant(at)
        context: dict[str, Json] = {"period": {"start": written, "end": written}}
        if visit:
            context = {"encounter": [pointer(visit.resource)], "period": dict(visit.resource["period"])}
        elements = {
            "identifier": [{"system": OURS + "documents", "value": f"D{self.record.random.randrange(10**12):012}"}],
            "status": "current",
            "docStatus": "final",
            "type": kind,
            "category": [{"coding": [dict(_CLINICAL_NOTE)], "text": "Clinical Note"}],
            "date": written,
            "author": [author],
            "custodian": visit and visit.resource.get("serviceProvider"),
            "description": attachment["title"],
            "content": [{"attachment": attachment | {"creation": written}, "format": dict(_FORMAT)}],
            "context": context,
        }
        document = chart.add("DocumentReference", at, **elements | changed)
        document["meta"]["profile"] = [US_CORE + "StructureDefinition/us-core-documentreference"]
        return document

    def move_to_binary(self, document: Resource, at: datetime) -> None:
        attachment = document["content"][0]["attachment"]
        binary = self.record.chart.hospital.add(
            "Binary",
            at,
            contentType=attachment["contentType"],
            securityContext=pointer(self.record.chart.patient),
            data=attachment.pop("data"),
        )
        attachment["url"] = reference_to(binary)

    def account(self, fact: Fact, holder: Resource, quote: str, at: datetime) -> None:
        self.facts.append(fact.stated(self.record.chart.reference, reference_to(holder), quote, at))
