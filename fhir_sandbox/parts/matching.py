"""Whether a resource is one that an event or a rule of the staff is about."""

from dataclasses import replace
from datetime import UTC

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.matching.pattern import Pattern
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import micros_at
from fhir_sandbox.parts.world import World


def matches(pattern: Pattern, resource: Resource, world: World) -> bool:
    """One right value at a path is enough, whatever stands beside it. A `where` that cannot be worked out is false."""

    def find(reference: str) -> Resource | None:
        return world.record.read(reference) if references.local_target(reference) else None

    now = world.now
    scope = Scope(micros_at(now), find, zone=now.tzinfo or UTC)
    loose = replace(scope, loose=True)
    if any(clause.miss(resource, resource, loose) for clause in pattern.clauses):
        return False
    return not any(where.miss(resource, scope) for where in pattern.where)
