"""A task's documents, such as a clinic's policy, as resources of the record."""

import html
import re
import unicodedata
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo

from fhir_sandbox.core.errors import InputError, shorten
from fhir_sandbox.core.lossless_json import Json, JsonError, Resource, decode_text
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import moment, span
from fhir_sandbox.fhir.search.extraction import attachment_text
from fhir_sandbox.tasks.including.folder import TaskFolder
from fhir_sandbox.tasks.population.codes import OURS
from fhir_sandbox.tasks.population.records import HospitalRecords
from fhir_sandbox.tasks.shape import AttachedDocument

_TEXT_TYPES = {".md": "text/markdown", ".markdown": "text/markdown", ".txt": "text/plain"}
_BINARY_SUFFIXES = (".pdf", ".png", ".jpg", ".jpeg")
_SIGNATURES = {b"%PDF-": "application/pdf", b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ANY_NOTE = {"system": "http://loinc.org", "code": "34109-9", "display": "Note"}
_CLINICAL_NOTE = {
    "system": "http://hl7.org/fhir/us/core/CodeSystem/us-core-documentreference-category",
    "code": "clinical-note",
    "display": "Clinical Note",
}


def content_of_file(name: str, folder: TaskFolder) -> tuple[str, bytes]:
    """Returns the file's media type and its content. Raises InputError."""
    path = folder.file(name)
    suffix = path.suffix.lower()
    if suffix not in (*_TEXT_TYPES, *_BINARY_SUFFIXES):
        raise InputError(f"{path}: a document is one of {', '.join([*_TEXT_TYPES, *_BINARY_SUFFIXES])}; save it as one")
    content = folder.read(path)
    if suffix in _TEXT_TYPES:
        try:
            text = decode_text(content)
        except JsonError as error:
            raise InputError(f"{path}:{error.line}: {error}") from None
        if not text.strip():
            raise InputError(f"{path}: the file is empty; give it text")
        # Editors differ in how they end a file, and in how they compose an accent.
        text = unicodedata.normalize("NFC", text).rstrip() + "\n"
        return content_of_text(text, _TEXT_TYPES[suffix])
    for signature, media_type in _SIGNATURES.items():
        if content.startswith(signature):
            return media_type, content
    raise InputError(f"{path}: its content is not a PDF, a PNG or a JPEG; save it as one")


def content_of_text(text: str, media_type: str = "text/plain") -> tuple[str, bytes]:
    """Line ends are made alike, so that a checkout on Windows gives the same task."""
    return f"{media_type}; charset=utf-8", re.sub(r"\r\n?", "\n", text).encode()


@dataclass
class DocumentWriter:
    packs: Packs
    now: int
    zone: tzinfo
    setup: dict[str, Resource]  # by Type/id

    def resources(self, document: AttachedDocument, media_type: str, content: bytes) -> list[Resource]:
        """Returns the DocumentReference, and its Binary if it is not text. Raises TaskError, at a key of `document`."""
        with at("id"):
            id = _id_of(document)
        with at("date"):
            written = self._time(document.date)
        with at("patient"):
            patient = self._patient(document.patient)
        meta = {"lastUpdated": HospitalRecords.instant(moment(min(written, self.now)))}
        data = b64encode(content).decode()
        is_text = media_type.startswith("text/")
        attachment = {"contentType": media_type, "data": data, "title": document.title}
        if not is_text:  # a search would otherwise fill a model's context with base64
            attachment = {"contentType": media_type, "url": f"Binary/{id}", "title": document.title}

        document_reference: Resource = {
            "resourceType": "DocumentReference",
            "id": id,
            "meta": meta,
            "text": _narrative(content.decode()) if is_text else None,
            "status": document.status,
            "type": self._concept(document.type, _ANY_NOTE if patient else None),
            "category": [self._concept(document.category, _CLINICAL_NOTE if patient else None)],
            "subject": patient,
            "date": HospitalRecords.instant(moment(written, self.zone)),
            "author": [self._author(document.author)] if document.author else None,
            "description": document.title,
            "content": [{"attachment": attachment}],
        }
        resources = [document_reference]
        if not is_text:
            binary: Resource = {"resourceType": "Binary", "id": id, "meta": meta, "contentType": media_type}
            resources.append(binary | {"securityContext": patient, "data": data})
        return [{key: value for key, value in resource.items() if value is not None} for resource in resources]

    def _time(self, date: str | None) -> int:
        if date is None:
            return self.now
        period = span(date, self.zone)
        if period is None:
            raise ValueError(f'"{shorten(date)}" is not a date such as 2025-06-01, or a time such as 2025-06-01T14:30')
        return period.low

    def _patient(self, name: str | None) -> dict[str, str] | None:
        if name is None:
            return None
        id = name.removeprefix("Patient/")
        if not references.HELD_ID.fullmatch(id):
            raise ValueError(f'"{shorten(name)}" is not a reference such as Patient/dana')
        return self._pointer(f"Patient/{id}")

    def _author(self, name: str) -> dict[str, str]:
        return self._pointer(name) if references.local_target(name) else {"display": name}

    def _pointer(self, reference: str) -> dict[str, str]:
        """Returns a Reference that shows the name, as those of generated notes do."""
        pointer = {"reference": reference}
        name = self.setup.get(reference, {}).get("name")
        if isinstance(name, list):
            parts = [*name[0].get("given", ()), name[0].get("family")]
            name = name[0].get("text") or " ".join(filter(None, parts))
        if name:
            pointer["display"] = name
        return pointer

    def _concept(self, written: str | None, default: dict[str, str] | None) -> dict[str, Json]:
        """A kind of note that the packs know gets its LOINC code. Other words get a code of the hospital's own."""
        if written is None and default:
            return {"coding": [default], "text": default["display"]}
        written = written or "Policy"
        hospital = HospitalRecords("", self.packs)
        for key, facts in hospital.entries("documents").items():
            code = str(facts.get("loinc"))
            if written.lower() in (key, facts["name"].lower(), code, f"http://loinc.org|{code}"):
                return hospital.concept("documents", key)
        system, bar, code = written.rpartition("|")
        if bar:
            return {"coding": [{"system": system, "code": code}]}
        if re.fullmatch(r"\d{3,7}-\d", written):
            return {"coding": [{"system": "http://loinc.org", "code": written}]}
        if _slug(written) == _CLINICAL_NOTE["code"]:
            return {"coding": [_CLINICAL_NOTE], "text": _CLINICAL_NOTE["display"]}
        if not _slug(written):
            return {"text": written}
        coding = {"system": f"{OURS}document-kinds", "code": _slug(written), "display": written}
        return {"coding": [coding], "text": written}


def _id_of(document: AttachedDocument) -> str:
    id = document.id or _slug(document.title)
    if not references.ID.fullmatch(id):
        raise ValueError('give an id of at most 64 letters, digits, "-" and ".", such as refill-policy')
    return id


def _slug(words: str) -> str:
    """Returns `refill-policy-2025` for "Refill policy (2025)"."""
    letters = unicodedata.normalize("NFKD", words.lower())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "-".join(re.findall(r"[a-z0-9]+", unaccented))[:64].rstrip("-")


def _narrative(text: str) -> dict[str, str]:
    """An attachment is in base64, which a model reads badly. So the narrative has the same text in the clear."""
    escaped = html.escape(_NOT_IN_XML.sub(" ", text), quote=False)
    return {"status": "generated", "div": f'<div xmlns="http://www.w3.org/1999/xhtml"><pre>{escaped}</pre></div>'}


def has_text_in_narrative(resource: Resource) -> bool:
    """Tells whether this is a document whose narrative is its whole text."""
    if resource["resourceType"] != "DocumentReference" or len(resource["content"]) != 1:
        return False
    return "text" in resource and resource["text"] == _narrative(attachment_text(resource["content"][0]["attachment"]))


def has_image_documents(setup: Sequence[Resource]) -> bool:
    documents = [resource for resource in setup if resource["resourceType"] == "DocumentReference"]
    attachments = [content["attachment"] for document in documents for content in document["content"]]
    return any(
        attachment.get("contentType", "").startswith("image/") and attachment.get("url", "").startswith("Binary/")
        for attachment in attachments
    )
