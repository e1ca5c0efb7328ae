"""The profiles that a sandbox knows: its own stored ones, and then US Core's and R4's."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Number, Raw, Resource, dumps
from fhir_sandbox.fhir.profiles.compiler import base_needed, compile_profile, is_r4_type
from fhir_sandbox.fhir.profiles.rules import R4, Profile, Rule
from fhir_sandbox.fhir.terminology.terminology import FindStored

FACTS = Path(__file__).with_name("profiles.json")
_US_CORE = "http://hl7.org/fhir/us/core/"
_MAX_BASES = 20
_MAX_COMPILED = 500
_compiled: dict[tuple[bytes, Profile | None], Profile] = {}  # by the digest of the content, and the base


class _Facts(msgspec.Struct):
    r4_invariants: dict[str, frozenset[str]]
    profiles: dict[str, Raw]


class _Typed(msgspec.Struct):
    type: str


class Library:
    """It remembers what it has found, so it serves one view of a record."""

    def __init__(self, find_stored: FindStored | None = None) -> None:
        self._find_stored = find_stored
        self._found: dict[str, Profile | None] = {}

    def find(self, canonical: str) -> Profile | None:
        """Takes `url` or `url|version`."""
        if canonical not in self._found:
            self._found[canonical] = self._find(canonical, ())
        return self._found[canonical]

    def type_of(self, canonical: str) -> str | None:
        """Returns the type that a profile constrains, which is the same in all its versions."""
        url = canonical.partition("|")[0]
        profile = published_profile(url) or self.find(url)
        return profile.type if profile and profile.type else None

    def _find(self, canonical: str, derived: tuple[str, ...]) -> Profile | None:
        definition = None
        if self._find_stored and not _names_r4_type(canonical):
            definition = self._find_stored("StructureDefinition", canonical)
        if definition is None:
            return published_profile(canonical)
        if canonical in derived or len(derived) > _MAX_BASES:
            gap = f"its base {shorten(canonical)} derives from itself, or from more than {_MAX_BASES} others"
            return Profile(canonical, "", Rule(), gaps=(gap,))
        base_url = base_needed(definition)
        base = self._find(base_url, (*derived, canonical)) if base_url else None
        return _compile_once(definition, base)


def _compile_once(definition: Resource, base: Profile | None) -> Profile:
    key = (hashlib.blake2b(dumps(definition)).digest(), base)
    profile = _compiled.get(key)
    if profile is None:
        profile = compile_profile(definition, base, _facts().r4_invariants)
        if len(_compiled) >= _MAX_COMPILED:
            _compiled.clear()
        _compiled[key] = profile
    return profile


def published_profile(canonical: str) -> Profile | None:
    """A version may leave out its last parts, as 6.1 does of 6.1.0 (R4 references.html#canonical)."""
    url, _, version = canonical.partition("|")
    if _names_r4_type(url):
        return _r4_type(url)
    if url not in _facts().profiles:
        return None
    profile = _decoded(url)
    if version and not f"{profile.version}.".startswith(f"{version}."):
        return None
    return profile


def published_by_type() -> dict[str, list[str]]:
    """Returns the URLs of US Core's profiles, by the type that they constrain. It compiles none of them."""
    urls: dict[str, list[str]] = {}
    for url, facts in sorted(_facts().profiles.items(), key=lambda pair: pair[0]):
        if url.startswith(_US_CORE):
            urls.setdefault(msgspec.json.decode(facts, type=_Typed).type, []).append(url)
    return urls


def _names_r4_type(canonical: str) -> bool:
    return canonical.startswith(R4) and is_r4_type(canonical.partition("|")[0].removeprefix(R4))


@cache
def _r4_type(url: str) -> Profile:
    return Profile(url, url.removeprefix(R4), Rule())


@cache
def _decoded(url: str) -> Profile:
    return msgspec.json.Decoder(Profile, float_hook=Number).decode(_facts().profiles[url])


@cache
def _facts() -> _Facts:
    return msgspec.json.decode(FACTS.read_bytes(), type=_Facts)
