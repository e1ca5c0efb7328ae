"""Remembering what matching found, since one version is matched many times: in a grade, and in a task's next trial."""

from collections.abc import Callable
from dataclasses import replace
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar, cast

from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4.fhirpath import FhirPathError

T = TypeVar("T")
_MOST = 4096


class _Known(NamedTuple):
    asker: object  # kept, so that no other object can come to have its id
    result: object
    looked_up: dict[str, bytes]  # the fingerprint of each resource on which the result rests, by reference


_known: dict[tuple[object, ...], _Known] = {}


def recall(asker: object, given: Json, scope: Scope, find_out: Callable[[Scope], T]) -> T:
    """Returns `find_out(scope)`, which must depend on nothing but the asker, what is given and the scope.

    A result is used again only if the resources that it looked up are the same here. One that drew on a pack's terms
    is never kept. Nobody may change a result.
    """
    key = (id(asker), _fingerprint([given, scope.bound]), scope.now, scope.zone, scope.loose)
    known = _known.get(key)
    if known and all(_fingerprint_at(reference, scope) == then for reference, then in known.looked_up.items()):
        return cast(T, known.result)

    references: list[str] = []
    terms: list[Json] = []
    watching = replace(
        scope,
        find=_noting(references, scope.find),
        is_same_thing=_noting(terms, scope.is_same_thing),
        strength_of=_noting(terms, scope.strength_of),
    )
    result = find_out(watching)
    if not terms:
        if len(_known) >= _MOST:
            _known.clear()
        looked_up = {reference: _fingerprint_at(reference, scope) for reference in set(references)}
        _known[key] = _Known(asker, result, looked_up)
    return result


def _noting(asked: list[Any], source: Callable[..., T]) -> Callable[..., T]:
    def ask(*arguments: Json) -> T:
        asked.append(arguments[0])
        return source(*arguments)

    return ask


def _fingerprint_at(reference: str, scope: Scope) -> bytes:
    try:
        return _fingerprint(scope.find(reference))
    except FhirPathError as error:
        return _fingerprint(str(error))


def _fingerprint(value: Json) -> bytes:
    return blake2b(dumps(value), digest_size=32).digest()
