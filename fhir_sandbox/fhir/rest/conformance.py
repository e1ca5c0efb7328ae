"""Holding a write to the profiles that it claims. A request that claims none never loads the code that checks them."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context

if TYPE_CHECKING:
    from fhir_sandbox.fhir.profiles import Report


def claims_profile(resource: Resource) -> bool:
    """Says whether a valid resource, or any within it, has a `meta.profile`."""
    if "profile" in resource.get("meta", ()):
        return True
    if "contained" not in resource and resource["resourceType"] not in ("Bundle", "Parameters"):
        return False
    return any(map(claims_profile, _inner_resources(resource)))


def _inner_resources(resource: Resource) -> Iterator[Resource]:
    yield from resource.get("contained", ())
    holders: list[Json] = list(resource.get("entry", ())) if resource["resourceType"] == "Bundle" else []
    if resource["resourceType"] == "Parameters":
        holders += resource.get("parameter", ())
    for holder in holders:
        holders += holder.get("part", ())
        if "resource" in holder:
            yield holder["resource"]


def is_held_to_profiles(context: Context, write: Write) -> bool:
    return context.holds_to_profiles and write.resource is not None and claims_profile(write.resource)


class Conformance:
    """It remembers the profiles and the codes that it has found, so it serves one view of the record."""

    def __init__(self, context: Context) -> None:
        from fhir_sandbox.fhir.profiles import Budget, Library, Surroundings

        event_loop.may_be_slow()
        self._context = context
        library = Library(context.find_definition)
        context.profile_budget = context.profile_budget or Budget()
        self._surroundings = Surroundings(
            library, context.terminology, self._read, context.clock.now(), context.zone, context.profile_budget
        )

    def check_write(self, call: Call, write: Write) -> list[Issue]:
        """Returns the warnings on a write that is in place. Raises FhirError."""
        assert write.resource
        previous = write.previous.resource if write.previous else None
        report = self.report(write.resource, (), previous, call.request.bundle_body)
        if report.errors:
            raise FhirError(422, report.errors)
        return report.warnings

    def report(
        self, resource: Resource, also: Sequence[str], previous: Resource | None, bundle_body: bytes = b""
    ) -> "Report":
        from fhir_sandbox.fhir.profiles import check_profiles

        return check_profiles(resource, also, self._surroundings, previous, bundle_body)

    def require_known(self, canonical: str) -> None:
        """Raises FhirError, as R4 asks of a server that cannot validate against the profile that is named."""
        if self._surroundings.library.find(canonical) is None:
            known = "this server has R4's and US Core 6.1.0's; add the StructureDefinition with that url and version"
            raise FhirError(400, f"the profile {shorten(canonical, 200)} is not supported: {known}", "not-supported")

    def _read(self, reference: str) -> Resource | None:
        """An invariant must not tell of what the request's token may not read."""
        target = references.local_target(self._context.localize(reference))
        if target is None or (target.version and not references.is_version_number(target.version)):
            return None
        records = self._context.records
        version = records.peek(target.type, target.id, int(target.version) if target.version else None)
        return version.resource if version and records.permits(version, "r") else None
