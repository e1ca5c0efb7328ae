"""Requests and responses, with no web framework."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue, operation_outcome
from fhir_sandbox.fhir.r4.references import patients_named
from fhir_sandbox.fhir.store.view import Version

FHIR_JSON = "application/fhir+json"
JSON_TYPES = (FHIR_JSON, "application/json", "application/json+fhir")
RESULT_LIMIT = "sandbox-result-limit"  # a header: the bytes that a model has room for
_STORED_PATIENT = re.compile(rb'"reference":"(Patient/[^"/]+)')
_REFUSED_BYTES = 100_000  # of a body, in which to look for patients


@dataclass
class Request:
    method: str
    url: str  # from the FHIR base, with its query string, as sent
    headers: dict[str, str] = field(default_factory=dict)  # names in lower case
    body: bytes = b""
    content: Json = None  # the body, where a bundle has parsed it already
    in_bundle: bool = False
    refusal: FhirError | None = None  # its body could not be read
    # For the log.
    interaction: str | None = None
    repaired: list[str] = field(default_factory=list)

    @property
    def media_type(self) -> str:
        return self.headers.get("content-type", "").partition(";")[0].strip().lower()

    def preference(self, name: str) -> str | None:
        """From the Prefer header (RFC 7240)."""
        for each in self.headers.get("prefer", "").replace(";", ",").split(","):
            key, _, value = each.partition("=")
            if key.strip().lower() == name:
                return value.strip().strip('"').lower()
        return None


@dataclass
class Response:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)
    version: Version | None = None  # the one that the response is about
    is_outcome: bool = False
    has_next_page: bool = False
    warnings: Sequence[Issue] = ()
    touched: Sequence[Version] = ()  # any others that it shows or replaces, for the audit trail
    facts: dict[str, Json] = field(default_factory=dict)  # for the log: returned, written, searched, error, entries

    @classmethod
    def refusing(cls, error: FhirError) -> "Response":
        body = dumps(operation_outcome(error.issues))
        return cls(error.status, body, dict(error.headers), is_outcome=True, facts={"error": str(error)[:1000]})

    @classmethod
    def noting(cls, status: int, message: str, warnings: Sequence[Issue] = ()) -> "Response":
        outcome = operation_outcome([Issue("informational", message)], "information")
        outcome["issue"] += operation_outcome(warnings, "warning")["issue"]
        return cls(status, dumps(outcome), is_outcome=True)


def log_entry(request: Request, response: Response) -> dict[str, Json]:
    head = {"kind": "request", "method": request.method, "url": request.url, "status": response.status}
    more = {"interaction": request.interaction, "patients": _patients(request, response), "repaired": request.repaired}
    return head | {key: value for key, value in more.items() if value} | response.facts


def unseen(facts: dict[str, Json]) -> dict[str, Json]:
    """What the agent never got is no evidence that it looked."""
    kept = {key: value for key, value in facts.items() if key not in ("returned", "searched")}
    return kept | ({"entries": list(map(unseen, facts["entries"]))} if "entries" in facts else {})


def patients_in(*versions: Version) -> set[str]:
    named = set(_STORED_PATIENT.findall(b"".join([each.body or b"" for each in versions])))
    return {each.decode() for each in named} | {each.reference for each in versions if each.type == "Patient"}


def _patients(request: Request, response: Response) -> list[str]:
    """Whose data it showed, changed or asked for."""
    found = patients_named(unquote(request.url)) | patients_in(*filter(None, (response.version, *response.touched)))
    for each in (*response.facts.get("searched", ()), *response.facts.get("entries", ())):
        found.update(each.get("patients", ()))
    if response.status >= 400 or response.status == 202:
        sent = request.body if request.content is None else dumps(request.content)
        found |= patients_named(sent[:_REFUSED_BYTES].decode(errors="replace"))
    return sorted(found)
