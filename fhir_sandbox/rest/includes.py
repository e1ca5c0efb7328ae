"""`_include` and `_revinclude` (R4 search.html#include)."""

from collections.abc import Sequence

from fhir_sandbox.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.search.parameters import ANY_TYPE, Parameter, parameters
from fhir_sandbox.search.query import Among, Branch, Chain, Include, ReferredToBy
from fhir_sandbox.store.records import Records
from fhir_sandbox.store.view import Version


def included(records: Records, matches: Sequence[Version], includes: Sequence[Include]) -> list[Version]:
    """What the includes add to these matches, each once, in id order."""
    seen = {version.row_id for version in matches}
    added: list[Version] = []
    for include in includes if records.access else ():
        targets = sorted(include.parameter.targets) if include.parameter and not include.reverse else []
        if records.access and targets and not any(records.access.covers(each, "s") for each in targets):
            records.access.require(targets[0], "s")
    while matches and includes:
        found: dict[int, Version] = {}
        for include in includes:
            if branches := _branches(include, matches):
                found |= {each.row_id: each for each in records.search(branches).versions if each.row_id not in seen}
        seen |= found.keys()
        matches, includes = list(found.values()), [include for include in includes if include.iterate]
        added += matches
    return sorted(added, key=lambda version: (version.id, version.type))


def _followed(include: Include, type_name: str) -> list[Parameter]:
    if include.parameter:
        return [include.parameter]
    return [
        each for each in parameters(type_name).values() if each.kind == "reference" and "Resource" not in each.types
    ]


def _branches(include: Include, versions: Sequence[Version]) -> list[Branch]:
    wanted = include.target if include.reverse else include.source
    starts = [version for version in versions if wanted in (None, version.type)]
    if not starts:
        return []
    types = sorted({version.type for version in starts})
    start = Branch(ANY_TYPE, (Among(tuple(version.row_id for version in starts)),))
    if not include.reverse:
        through = tuple(parameter for each in types for parameter in _followed(include, each))
        return [Branch(include.target or ANY_TYPE, (ReferredToBy(start, through),))] if through else []
    sources = [include.source] if include.source else sorted(RESOURCE_TYPES)
    through = tuple(
        each for source in sources for each in _followed(include, source) if not each.targets.isdisjoint(types)
    )
    if not through:
        return []
    # Several parameters act as one that has all their paths.
    joined = Parameter("*", "reference", tuple(path for each in through for path in each.paths))
    return [Branch(include.source or ANY_TYPE, (Chain(include.parameter or joined, (start,)),))]
