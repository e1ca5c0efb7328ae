"""`_include` and `_revinclude` (R4 search.html#include)."""

from collections.abc import Callable, Sequence

from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.references import is_version_number
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, Parameter, parameters
from fhir_sandbox.fhir.search.query import Among, Branch, Chain, Include, ReferredToBy
from fhir_sandbox.fhir.store.records import Records, Row
from fhir_sandbox.fhir.store.room import Room
from fhir_sandbox.fhir.store.view import Version


def included(
    records: Records, matches: Sequence[Version], includes: Sequence[Include], room: Room, shows: Callable[[str], bool]
) -> list[Version]:
    """Returns what the includes add to these matches, each once, in id order. `shows` says which types may come."""
    seen = {version.row_id for version in matches}
    added: list[Version] = []
    if records.access:
        for include in includes:
            targets = sorted(include.parameter.targets) if include.parameter and not include.reverse else []
            if targets and not any(records.access.covers(target, "s") for target in targets):
                records.access.require(targets[0], "s")
    while matches and includes:
        found: list[Version] = []
        for include in includes:
            rows = {row for row in _reached(records, include, matches) if row.row_id not in seen}
            seen.update(row.row_id for row in rows)
            found += [version for version in records.load(list(rows), room) if shows(version.type)]
        matches = found
        includes = [include for include in includes if include.iterate]
        added += matches
    return sorted(added, key=lambda version: (version.id, version.type, version.number))


def followed_parameters(type_name: str) -> list[Parameter]:
    """Returns the type's parameters that an include can follow."""
    references = [parameter for parameter in parameters(type_name).values() if parameter.kind == "reference"]
    return [parameter for parameter in references if "Resource" not in parameter.types]


def _followed(include: Include, type_name: str) -> list[Parameter]:
    return [include.parameter] if include.parameter else followed_parameters(type_name)


def _reached(records: Records, include: Include, versions: Sequence[Version]) -> list[Row]:
    """Returns what one include finds from these versions, in one step."""
    wanted = include.target if include.reverse else include.source
    starts = [version for version in versions if wanted in (None, version.type)]
    if not starts:
        return []
    types = sorted({version.type for version in starts})
    start = Branch(ANY_TYPE, (Among(tuple(version.row_id for version in starts)),))
    if include.reverse:
        return _referring(records, include, start, types)
    through = tuple(parameter for type_name in types for parameter in _followed(include, type_name))
    if not through:
        return []
    current = Branch(include.target or ANY_TYPE, (ReferredToBy(start, through, skips_versioned=True),))
    return records.measure([current]) + _named_versions(records, include, starts, through)


def _named_versions(
    records: Records, include: Include, starts: Sequence[Version], through: Sequence[Parameter]
) -> list[Row]:
    """A reference that names a version brings that version, even if the resource has since changed or gone."""
    sources = [version for version in starts if b"/_history/" in (version.body or b"")]
    if not sources:
        return []
    rows = set()
    for key, type_name, id, number in records.named_versions(sources, through):
        is_followed = any(key in parameter.keys and parameter.only in (None, type_name) for parameter in through)
        if not is_followed or include.target not in (None, type_name):
            continue
        version = records.peek(type_name, id, int(number)) if is_version_number(number) else None
        # A loaded file can name a version that only the server which wrote the file had.
        version = version or records.peek(type_name, id)
        if version and version.body is not None:
            rows.add(version.row_id)
    # A search, unlike a peek, leaves out what the token's scopes do not reach.
    return records.measure([Branch(ANY_TYPE, (Among(tuple(rows)),))])


def _referring(records: Records, include: Include, start: Branch, types: Sequence[str]) -> list[Row]:
    sources = [include.source] if include.source else sorted(RESOURCE_TYPES)
    through = tuple(
        parameter
        for source in sources
        for parameter in _followed(include, source)
        if not parameter.targets.isdisjoint(types)
    )
    if not through:
        return []
    # Several parameters act as one that has all their paths.
    joined = Parameter("*", "reference", tuple(path for parameter in through for path in parameter.paths))
    referring = Branch(include.source or ANY_TYPE, (Chain(include.parameter or joined, (start,)),))
    return records.measure([referring])
