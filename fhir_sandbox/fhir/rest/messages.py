"""Requests and responses, with no web framework."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import RequestEvent, Search
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue, operation_outcome
from fhir_sandbox.fhir.r4.references import patients_named
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.fhir.subscriptions.channel import without_quoted_headers

FHIR_JSON = "application/fhir+json"
JSON_TYPES = (FHIR_JSON, "application/json", "application/json+fhir")
RESULT_LIMIT = "sandbox-result-limit"  # a header: the bytes that a model has room for
_STORED_PATIENT = re.compile(rb'"reference":"(Patient/[^"/]+)')
_REFUSED_BYTES = 100_000  # of a body, in which to look for patients
_WARNINGS_IN_HEADER = 3
_HEADER_CHARACTERS = " !#$%&'()*+,/:;<=>?@[]^`{|}"  # beside letters, digits and _.-~


@dataclass
class Request:
    method: str
    url: str  # from the FHIR base, with its query string, as sent
    headers: dict[str, str] = field(default_factory=dict)  # names in lower case
    body: bytes = b""
    content: Json = None  # the body, where a bundle has parsed it already
    in_bundle: bool = False
    bundle_body: bytes = b""  # of the batch or the transaction that it is an entry of
    refusal: FhirError | None = None  # its body could not be read
    # For the log.
    interaction: str | None = None
    repaired: list[str] = field(default_factory=list)
    ignored: Sequence[str] = ()

    @property
    def media_type(self) -> str:
        return self.headers.get("content-type", "").partition(";")[0].strip().lower()

    def preference(self, name: str) -> str | None:
        """Returns one preference of the Prefer header (RFC 7240)."""
        for part in self.headers.get("prefer", "").replace(";", ",").split(","):
            key, _, value = part.partition("=")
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
    echoed: Sequence[str] = ()  # each Type/id that it gives back because the request wrote it
    # For the log: see RequestEvent.
    returned: Sequence[str] = ()
    searched: Sequence[Search] = ()
    written: Sequence[str] = ()
    entries: Sequence[RequestEvent] = ()
    error: str | None = None
    held: int | None = None
    patients: Sequence[str] = ()  # where the rest does not tell them

    @classmethod
    def refusing(cls, error: FhirError) -> "Response":
        body = dumps(operation_outcome(error.issues))
        logged = without_quoted_headers(str(error)[:1000])
        return cls(error.status, body, dict(error.headers), is_outcome=True, error=logged)

    @classmethod
    def noting(cls, status: int, message: str) -> "Response":
        outcome = operation_outcome([Issue("informational", message)], "information")
        return cls(status, dumps(outcome), is_outcome=True)

    def warn(self, warnings: Sequence[Issue]) -> None:
        if not warnings:
            return
        self.warnings = [*self.warnings, *warnings]
        self.headers |= warning_header(self.warnings)
        if self.is_outcome:
            outcome = loads(self.body)
            outcome["issue"] += operation_outcome(warnings, "warning")["issue"]
            self.body = dumps(outcome)


def warning_header(warnings: Sequence[Issue]) -> dict[str, str]:
    """A reply that is the resource has no other place for them (RFC 7234, section 5.5). It takes only plain ASCII."""
    texts = [str(warning).replace('"', "'") for warning in warnings[:_WARNINGS_IN_HEADER]]
    if len(warnings) > _WARNINGS_IN_HEADER:
        texts.append(f"and {len(warnings) - _WARNINGS_IN_HEADER} more, which Prefer: return=OperationOutcome shows")
    plain = [shorten(quote(text, safe=_HEADER_CHARACTERS, errors="replace"), 900) for text in texts]
    return {"Warning": ", ".join(f'299 - "{text}"' for text in plain)}


def request_event(request: Request, response: Response) -> RequestEvent:
    return RequestEvent(
        request.method,
        request.url,
        response.status,
        request.interaction,
        patients=response.patients or tuple(_patients(request, response)),
        repaired=tuple(request.repaired),
        ignored=request.ignored,
        returned=response.returned,
        searched=response.searched,
        written=response.written,
        error=response.error,
        entries=response.entries,
        held=response.held,
    )


def resources_shown(response: Response) -> list[str]:
    """Returns each Type/id in the reply."""
    in_entries = [reference for entry in response.entries for reference in entry.returned]
    return list(dict.fromkeys([*response.returned, *in_entries, *response.echoed]))


def patients_in(*versions: Version) -> set[str]:
    named = set(_STORED_PATIENT.findall(b"".join([version.body or b"" for version in versions])))
    themselves = {version.reference for version in versions if version.type == "Patient"}
    return {reference.decode() for reference in named} | themselves


def _patients(request: Request, response: Response) -> list[str]:
    """Returns the patients whose data the request showed, changed or asked for."""
    patients = patients_named(unquote(request.url)) | patients_in(*filter(None, (response.version, *response.touched)))
    patients.update(*(search.patients for search in response.searched))
    patients.update(*(entry.patients for entry in response.entries))
    if response.status >= 400 or response.status == 202:
        sent = request.body if request.content is None else dumps(request.content)
        patients |= patients_named(sent[:_REFUSED_BYTES].decode(errors="replace"))
    return sorted(patients)
