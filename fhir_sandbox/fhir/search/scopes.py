"""SMART's scopes, and what they let a token reach (hl7.org/fhir/smart-app-launch/scopes-and-launch-context.html)."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.charts import SHARED, whose_chart
from fhir_sandbox.fhir.search.scope_queries import both, implies, read_filter

Permission = Literal["c", "r", "u", "d", "s"]
VERBS = {"c": "create", "r": "read", "u": "update", "d": "delete", "s": "search"}
_SCOPE = re.compile(r"(patient|user|system)/(\*|[A-Za-z]+)\.(read|write|\*|(?=.)c?r?u?d?s?)")
_MOST_FILTERS = 50
_FIRST_VERSION = {"read": "rs", "write": "cud", "*": "cruds"}


class Scope(NamedTuple):
    level: str
    type: str
    permissions: str
    query: tuple[str, ...] = ()  # each name=value, as it was written

    def __str__(self) -> str:
        plain = f"{self.level}/{self.type}.{self.permissions}"
        return f"{plain}?{'&'.join(self.query)}" if self.query else plain

    @property
    def types(self) -> frozenset[str]:
        possible = _patient_level_types() if self.level == "patient" else frozenset(RESOURCE_TYPES)
        return possible if self.type == "*" else possible & {self.type}


def parse_scope(text: str) -> Scope:
    """Raises ValueError for a scope that is not about data, or whose query cannot be enforced."""
    plain, mark, query = text.partition("?")
    match = _SCOPE.fullmatch(plain)
    if match is None or (match[2] != "*" and match[2] not in RESOURCE_TYPES):
        raise ValueError(f'"{shorten(text)}" is not a scope such as patient/Observation.rs or system/*.read')
    level, type_name, permissions = match.groups()
    filters = tuple(query.split("&")) if mark else ()
    try:
        if len(filters) > _MOST_FILTERS:
            raise ValueError(f"it can have {_MOST_FILTERS} parameters at most")
        for written in filters:
            read_filter(type_name, written)
    except ValueError as fault:
        raise ValueError(f'the query of "{plain}" cannot be enforced: {fault}') from None
    return Scope(level, type_name, _FIRST_VERSION.get(permissions, permissions), filters)


@lru_cache(1024)
def data_scopes(text: str) -> tuple[Scope, ...]:
    """Returns those of the scopes, which spaces separate, that `parse_scope` takes."""
    scopes = []
    for word in text.split():
        with suppress(ValueError):
            scopes.append(parse_scope(word))
    return tuple(scopes)


def narrowed(asked: Iterable[str], allowed: str) -> list[str]:
    """Returns as much of each scope as is allowed. One that is allowed whole keeps its spelling."""
    granted: list[str] = []
    for text in asked:
        if is_within(text, allowed):
            granted.append(text)
            continue
        for scope in data_scopes(text):
            overlaps = [_overlap(scope, limit) for limit in data_scopes(allowed)]
            granted += [str(overlap) for overlap in overlaps if overlap]
    return list(dict.fromkeys(granted))


def _overlap(scope: Scope, limit: Scope) -> Scope | None:
    permissions = "".join(letter for letter in scope.permissions if letter in limit.permissions)
    types_overlap = limit.type == scope.type or "*" in (limit.type, scope.type)
    if not permissions or limit.level != scope.level or not types_overlap:
        return None
    type_name = limit.type if scope.type == "*" else scope.type
    query = both(type_name, scope.query, limit.query)
    return None if query is None else Scope(scope.level, type_name, permissions, query)


def is_within(text: str, allowed: str) -> bool:
    """Whether the allowed scopes, taken together, permit all that this scope does."""
    if not data_scopes(text):
        return False
    [scope] = data_scopes(text)
    permitted: set[str] = set()
    for limit in data_scopes(allowed):
        has_type = limit.level == scope.level and limit.type in ("*", scope.type)
        if has_type and implies(scope.type, scope.query, limit.query):
            permitted.update(limit.permissions)
    return permitted >= set(scope.permissions)


@dataclass(frozen=True)
class Access:
    """What a token grants. Its repr names the owner of a link to a page."""

    client: str
    scope: str
    patient: str | None = None  # an id
    user: str | None = field(default=None, repr=False)  # a Type/id that it may read, whatever its scopes
    zone: str = field(default="UTC", repr=False)  # of the dates in its queries
    # Any wider scopes with a query that these were drawn from. Asking for Binary alone does not shed that query.
    drawn_from: tuple[str, ...] = field(default=(), repr=False)
    grant_id: str | None = field(default=None, repr=False, compare=False)  # of the launch that it came from

    @property
    def has_queries(self) -> bool:
        return "?" in self.scope

    def everywhere(self, permission: Permission) -> frozenset[str]:
        """Returns the types of which the token reaches every resource."""
        return _granted_types(self.scope, permission, of_patient=False)

    def in_chart(self, permission: Permission) -> frozenset[str]:
        """Returns the other types of which it reaches all that is in its patient's chart."""
        if not self.patient:
            return frozenset()
        return _granted_types(self.scope, permission, of_patient=True) - self.everywhere(permission)

    def queried(self, permission: Permission, type_name: str | None = None) -> list[Scope]:
        """Returns the scopes with a query that give the permission, for this type or for any."""
        if not self.has_queries:
            return []
        scopes = [scope for scope in data_scopes(self.scope) if scope.query and permission in scope.permissions]
        usable = [scope for scope in scopes if self.patient or scope.level != "patient"]
        return [scope for scope in usable if type_name is None or type_name in scope.types]

    def narrowing(self, type_name: str, permission: Permission) -> list[Scope]:
        """Returns the scopes by whose queries some resources of the type are reached and others are not."""
        if type_name in self.everywhere(permission):
            return []
        scopes = self.queried(permission, type_name)
        if type_name in self.in_chart(permission):
            return [scope for scope in scopes if scope.level != "patient"]
        return scopes

    def is_confined_to_chart(self, type_name: str, permission: Permission) -> bool:
        """Whether the token reaches the type in its patient's chart, and in no other."""
        scopes = self.narrowing(type_name, permission)
        if scopes:
            return all(scope.level == "patient" for scope in scopes)
        return type_name in self.in_chart(permission)

    def covers(self, type_name: str, permission: Permission) -> bool:
        """Whether the token may reach any resource of the type."""
        if type_name in self.everywhere(permission) or type_name in self.in_chart(permission):
            return True
        if permission == "r" and self.user and self.user.startswith(f"{type_name}/"):
            return True
        return bool(self.queried(permission, type_name))

    def without_queries(self) -> "Access":
        return replace(self, scope=" ".join(word.partition("?")[0] for word in self.scope.split()), drawn_from=())

    def require(self, type_name: str, permission: Permission) -> None:
        if not self.covers(type_name, permission):
            level = "patient" if self.patient and type_name in _patient_level_types() else "system"
            fix = f"that takes a scope such as {level}/{type_name}.{permission}"
            if not self.patient and "patient/" in self.scope:
                fix = "it has patient/ scopes, and no patient (--smart-patient)"
            raise refusal(f"the token may not {VERBS[permission]} {type_name}; {fix}")

    def beyond_chart(self, what: str) -> FhirError:
        return refusal(f"the token is for the chart of Patient/{self.patient} alone, and {what}")

    def beyond_reach(self, type_name: str, permission: Permission, what: str) -> FhirError:
        """Returns the refusal of one resource of a type that the token covers. `what` ends in "in it"."""
        scopes = self.narrowing(type_name, permission)
        if scopes:
            within = shorten(" ".join(map(str, scopes)), 600)
            return refusal(f"the token may {VERBS[permission]} {type_name} only in the scope {within}, and {what}")
        if type_name == "Binary" and (self.has_queries or self.drawn_from):
            cause = "the token reaches a Binary only if its securityContext and what attaches it are in its scope"
            return refusal(f"{cause}, and {what}")
        if type_name in self.in_chart(permission):
            return self.beyond_chart(what)
        return refusal(f"the scope fhirUser opens {self.user} alone, and {what}")


def refusal(cause: str) -> FhirError:
    error = FhirError(403, cause)
    error.headers["WWW-Authenticate"] = 'Bearer error="insufficient_scope"'
    return error


@lru_cache(1024)
def _granted_types(scope: str, permission: str, of_patient: bool) -> frozenset[str]:
    """Returns the types that the scopes with no query give."""
    types: frozenset[str] = frozenset()
    for part in data_scopes(scope):
        if not part.query and permission in part.permissions and (part.level == "patient") == of_patient:
            types |= part.types
    return types


@cache
def _patient_level_types() -> frozenset[str]:
    return SHARED.union(whose_chart(), ("Patient", "Binary"))
