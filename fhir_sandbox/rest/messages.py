"""Requests and responses, with no web framework."""

from dataclasses import dataclass, field

from fhir_sandbox.r4.lossless import Json, dumps
from fhir_sandbox.r4.outcome import FhirError, operation_outcome
from fhir_sandbox.store.view import Version

FHIR_JSON = "application/fhir+json"
JSON_TYPES = (FHIR_JSON, "application/json", "application/json+fhir")


@dataclass
class Request:
    method: str
    url: str  # from the FHIR base, with its query string, as sent
    headers: dict[str, str] = field(default_factory=dict)  # names in lower case
    body: bytes = b""
    content: Json = None  # the body, where a bundle has parsed it already
    in_bundle: bool = False
    repaired: list[str] = field(default_factory=list)  # for the log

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
    facts: dict[str, Json] = field(default_factory=dict)  # for the log: returned, written, searched, error, entries

    @classmethod
    def refusing(cls, error: FhirError) -> "Response":
        body = dumps(operation_outcome(error.issues))
        return cls(error.status, body, dict(error.headers), is_outcome=True, facts={"error": str(error)[:1000]})


def log_entry(request: Request, response: Response) -> dict[str, Json]:
    head = {"kind": "request", "method": request.method, "url": request.url, "status": response.status}
    return head | response.facts | ({"repaired": request.repaired} if request.repaired else {})
