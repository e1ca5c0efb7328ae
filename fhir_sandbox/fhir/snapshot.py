"""The health record at one moment, as a grader, a policy or a part reads it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import tzinfo
from typing import Any, Literal, Protocol, TypeAlias, overload

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, no_such_type
from fhir_sandbox.fhir.r4.models import as_model
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.custom import CustomParameters
from fhir_sandbox.fhir.search.parsing import read_pairs, read_query
from fhir_sandbox.fhir.search.values import Setting
from fhir_sandbox.fhir.store.canonicals import find_canonical
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.terminology.terminology import Terminology

Opener: TypeAlias = Callable[[], AbstractContextManager[Records]]


class Source(Protocol):
    def read(self, reference: str) -> Resource | None: ...

    def search(self, url: str) -> list[Resource]: ...


class Snapshot:
    """The whole record at one moment. Numbers in it are int or Decimal.

    With `models`, resources are fhir.resources models instead of dicts.
    """

    def __init__(self, source: Source) -> None:
        self._source = source

    @overload
    def read(self, reference: str, models: Literal[False] = False) -> Resource | None: ...

    @overload
    def read(self, reference: str, models: Literal[True]) -> Any: ...

    def read(self, reference: str, models: bool = False) -> Any:
        """Reads a resource by `Type/id`. Returns None if it does not exist, or is deleted."""
        resource = self._source.read(reference)
        return as_model(resource) if models else resource

    @overload
    def search(self, url: str, models: Literal[False] = False) -> list[Resource]: ...

    @overload
    def search(self, url: str, models: Literal[True]) -> list[Any]: ...

    def search(self, url: str, models: bool = False) -> list[Any]:
        """Returns every match of a search such as `Observation?patient=p1&_sort=-date`, or the first `_count`."""
        matches = self._source.search(url)
        return list(map(as_model, matches)) if models else matches


def stored_snapshot(opener: Opener, now: int, zone: tzinfo, packs: Packs | None = None) -> Snapshot:
    """Its searches know the catalogues of `packs` as value sets."""
    return Snapshot(_StoredSource(opener, now, zone, packs))


class _StoredSource:
    def __init__(self, opener: Opener, now: int, zone: tzinfo, packs: Packs | None) -> None:
        self._opener = opener
        self._now = now
        self._zone = zone
        self._packs = packs

    def read(self, reference: str) -> Resource | None:
        target = references.target(reference)
        if target is None:
            raise FhirError(400, f'"{reference}" is not Type/id')
        with self._opener() as records:
            version = records.read(target.type, target.id)
        return version.resource if version else None

    def search(self, url: str) -> list[Resource]:
        type_name, _, text = url.partition("?")
        if type_name not in RESOURCE_TYPES:
            raise FhirError(400, no_such_type(type_name))
        terminology = Terminology(self._packs, self._find_definition)
        setting = Setting(self._now, str, self._zone, terminology, CustomParameters(self._search_parameters))
        query = read_query([type_name], read_pairs(text), setting)
        if query.includes or query.summary or query.elements:
            raise FhirError(400, "a grader's search gives whole matches only; search again for what they refer to")
        with self._opener() as records:
            return [version.resource or {} for version in records.search(query.branches, query.count).versions]

    def _search_parameters(self) -> list[Resource]:
        with self._opener() as records:
            return records.search_parameters()

    def _find_definition(self, type_name: str, canonical: str) -> Resource | None:
        with self._opener() as records:
            return find_canonical(records, type_name, canonical)
