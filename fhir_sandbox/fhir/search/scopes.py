"""SMART's scopes, and what they let a token reach (hl7.org/fhir/smart-app-launch/scopes-and-launch-context.html)."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.charts import SHARED, whose_chart

Permission = Literal["c", "r", "u", "d", "s"]
VERBS = {"c": "create", "r": "read", "u": "update", "d": "delete", "s": "search"}
_SCOPE = re.compile(r"(patient|user|system)/(\*|[A-Za-z]+)\.(read|write|\*|(?=.)c?r?u?d?s?)")
_FIRST_VERSION = {"read": "rs", "write": "cud", "*": "cruds"}


class Scope(NamedTuple):
    level: str
    type: str
    permissions: str

    def __str__(self) -> str:
        return f"{self.level}/{self.type}.{self.permissions}"


def read_scope(text: str) -> Scope | None:
    """Returns None for a scope that is not about data, or that narrows by a query."""
    match = _SCOPE.fullmatch(text)
    if match is None:
        return None
    level, type_name, permissions = match.groups()
    if type_name != "*" and type_name not in RESOURCE_TYPES:
        return None
    return Scope(level, type_name, _FIRST_VERSION.get(permissions, permissions))


def narrowed(asked: Iterable[str], allowed: str) -> list[str]:
    """Returns as much of each scope as is allowed. One that is allowed whole keeps its spelling."""
    granted: list[str] = []
    for text in asked:
        scope = read_scope(text)
        if scope is None:
            continue
        parts = []
        for limit in filter(None, map(read_scope, allowed.split())):
            permissions = "".join(letter for letter in scope.permissions if letter in limit.permissions)
            types_overlap = limit.type == scope.type or "*" in (limit.type, scope.type)
            if permissions and limit.level == scope.level and types_overlap:
                type_name = limit.type if scope.type == "*" else scope.type
                parts.append(Scope(scope.level, type_name, permissions))
        granted += [text] if scope in parts else map(str, parts)
    return list(dict.fromkeys(granted))


def is_within(text: str, allowed: str) -> bool:
    """Whether the allowed scopes, taken together, permit all that this scope does."""
    scope = read_scope(text)
    if scope is None:
        return False
    permitted: set[str] = set()
    for part in map(read_scope, narrowed([text], allowed)):
        if part and part.type == scope.type:
            permitted.update(part.permissions)
    return permitted == set(scope.permissions)


@dataclass(frozen=True)
class Access:
    """What a token grants."""

    client: str
    scope: str
    patient: str | None = None  # an id

    def everywhere(self, permission: Permission) -> frozenset[str]:
        return _granted_types(self.scope, permission, of_patient=False)

    def in_chart(self, permission: Permission) -> frozenset[str]:
        """Returns the types that the token reaches in its patient's chart alone."""
        if not self.patient:
            return frozenset()
        return _granted_types(self.scope, permission, of_patient=True) - self.everywhere(permission)

    def covers(self, type_name: str, permission: Permission) -> bool:
        return type_name in self.everywhere(permission) or type_name in self.in_chart(permission)

    def require(self, type_name: str, permission: Permission) -> None:
        if not self.covers(type_name, permission):
            level = "patient" if self.patient and type_name in _patient_level_types() else "system"
            fix = f"that takes a scope such as {level}/{type_name}.{permission}"
            if not self.patient and "patient/" in self.scope:
                fix = "it has patient/ scopes, and no patient (--smart-patient)"
            raise refusal(f"the token may not {VERBS[permission]} {type_name}; {fix}")

    def beyond_chart(self, what: str) -> FhirError:
        return refusal(f"the token is for the chart of Patient/{self.patient} alone, and {what}")


def refusal(cause: str) -> FhirError:
    error = FhirError(403, cause)
    error.headers["WWW-Authenticate"] = 'Bearer error="insufficient_scope"'
    return error


@lru_cache(1024)
def _granted_types(scope: str, permission: str, of_patient: bool) -> frozenset[str]:
    scopes = filter(None, map(read_scope, scope.split()))
    named = {part.type for part in scopes if permission in part.permissions and (part.level == "patient") == of_patient}
    possible = _patient_level_types() if of_patient else frozenset(RESOURCE_TYPES)
    return possible if "*" in named else possible & named


def _patient_level_types() -> frozenset[str]:
    return SHARED.union(whose_chart(), ("Patient", "Binary"))
