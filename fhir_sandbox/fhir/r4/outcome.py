"""Refusals, as OperationOutcome (R4 operationoutcome.html)."""

from collections.abc import Iterable
from typing import NamedTuple

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json, Resource

_CODES = {
    401: "login",
    403: "forbidden",
    404: "not-found",
    405: "not-supported",
    406: "not-supported",
    409: "conflict",
    410: "deleted",
    412: "conflict",
    413: "too-long",
    415: "not-supported",
    429: "throttled",
    500: "exception",
    503: "transient",
    504: "timeout",
    507: "no-store",
}
MESSAGE_SYSTEM = "http://terminology.hl7.org/CodeSystem/operation-outcome"
UPDATE_CONFLICT = "MSG_VERSION_AWARE_CONFLICT"  # another writer saved the resource while the request was under way


class Issue(NamedTuple):
    code: str
    message: str
    path: str = ""
    detail: str = ""  # a code of MESSAGE_SYSTEM

    def __str__(self) -> str:
        return f"{self.path}: {self.message}" if self.path else self.message


def operation_outcome(issues: Iterable[Issue], severity: str = "error") -> Resource:
    entries = []
    for issue in issues:
        entry: dict[str, Json] = {"severity": severity, "code": issue.code, "diagnostics": str(issue)}
        if issue.detail:
            entry["details"] = {"coding": [{"system": MESSAGE_SYSTEM, "code": issue.detail}]}
        if issue.path:
            entry["expression"] = [issue.path]
        entries.append(entry)
    return {"resourceType": "OperationOutcome", "issue": entries}


class FhirError(SandboxError):
    """A request is refused, with this HTTP status."""

    def __init__(self, status: int, cause: str | list[Issue], code: str | None = None) -> None:
        self.status = status
        self.headers: dict[str, str] = {}
        self.issues = [Issue(code or _CODES.get(status, "invalid"), cause)] if isinstance(cause, str) else cause
        super().__init__("; ".join(map(str, self.issues)))

    def within(self, place: str) -> "FhirError":
        """Returns the same refusal, seen from the bundle whose entry at `place` caused it."""
        issues = []
        for issue in self.issues:
            _, dot, rest = issue.path.partition(".")
            issues.append(issue._replace(path=f"{place}.resource{dot}{rest}" if issue.path else place))
        return FhirError(self.status, issues)
