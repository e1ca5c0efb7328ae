"""From users' files to valid resources whose references are literal. File order does not matter."""

import hashlib
import pickle
import re
import tempfile
from collections import ChainMap, Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from fhir_sandbox.errors import InputError, shorten
from fhir_sandbox.population.files import Item
from fhir_sandbox.r4 import references
from fhir_sandbox.r4.dates import DEFAULT_NOW, micros
from fhir_sandbox.r4.definitions import Element
from fhir_sandbox.r4.lossless import Json, Resource, dumps
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.r4.validation import Link, validate
from fhir_sandbox.rest.context import derived_id
from fhir_sandbox.rest.placeholders import replace_placeholders
from fhir_sandbox.search.parsing import read_condition, read_pairs
from fhir_sandbox.search.values import Setting
from fhir_sandbox.store.database import Database
from fhir_sandbox.store.sqlite import Sqlite, build
from fhir_sandbox.store.transaction import POPULATION
from fhir_sandbox.store.view import Slice
from fhir_sandbox.store.writing import Draft

_SHOWN = 10
_MOST_COPIES = 10_000
_UNKNOWN = ""


def draft_of(resource: Resource, now: int = micros(DEFAULT_NOW)) -> Draft:
    """For a population and a setup alike, so that `meta` does not tell them apart."""
    updated = resource.get("meta", {}).get("lastUpdated")
    since = (
        min(now, micros(DEFAULT_NOW)) if updated is None else max(micros("0002"), min(micros(updated), micros("9999")))
    )
    return Draft(resource["resourceType"], resource["id"], resource, since - since % 1000)


@dataclass
class _Kept:
    """As bytes, which take a tenth of the memory."""

    place: str
    full_url: str | None
    condition: str | None
    bundle: str
    pickled: bytes  # which, unlike JSON, keeps each link's holder a part of the resource
    elements: list[Element]  # of the links

    @classmethod
    def of(cls, item: Item, links: list[Link]) -> Self:
        pickled = pickle.dumps((item.content, [(each.holder, each.key, each.path) for each in links]))
        return cls(item.place, item.full_url, item.condition, item.bundle, pickled, [each.element for each in links])

    def open(self) -> tuple[Resource, list[Link]]:
        resource, places = pickle.loads(self.pickled)
        pairs = zip(places, self.elements, strict=True)
        return resource, [Link(holder, key, element, path) for (holder, key, path), element in pairs]


@dataclass
class Loader:
    skip_invalid: bool = False
    skipped: list[str] = field(default_factory=list)
    dangling: int = 0
    _kept: dict[str, _Kept] = field(default_factory=dict)
    # What each fullUrl stands for: within its own bundle, and else anywhere (R4 bundle.html#references).
    _within: dict[str, dict[str, str]] = field(default_factory=dict)
    _anywhere: dict[str, str] = field(default_factory=dict)
    _conditions: set[str] = field(default_factory=set)
    _unnamed: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, item: Item) -> None:
        findings = validate(item.content) if item.fault is None else None
        if findings is None or findings.issues:
            self._skip(item, item.fault or "; ".join(map(str, findings.issues[:3] if findings else ())))
            return
        resource = item.content
        resource["id"] = resource.get("id") or self._id_for(item)
        reference = references.reference_to(resource)
        kept = _Kept.of(item, findings.links)
        own, first = self._within.setdefault(item.bundle, {}), self._kept.get(reference)
        if item.full_url and own.get(item.full_url, reference) != reference:
            self._skip(item, f"the fullUrl {item.full_url} is also that of {own[item.full_url]}")
        elif first and not (kept.condition or first.condition) and _content(first) != _content(kept):
            self._skip(item, f"{reference} is also at {first.place}, and differs; keep one")
        else:
            if first is None or (first.condition and not kept.condition):
                self._kept[reference] = kept
            if item.full_url:
                own[item.full_url] = reference
                if self._anywhere.setdefault(item.full_url, reference) != reference:
                    self._anywhere[item.full_url] = _UNKNOWN
            self._conditions.update(e.text for e in findings.links if e.is_reference and references.conditional(e.text))

    def _skip(self, item: Item, cause: str) -> None:
        self.skipped.append(f"{item.place}: {cause}")
        if item.full_url:  # what refers to it must not end up with another file's resource
            self._within.setdefault(item.bundle, {})[item.full_url] = _UNKNOWN

    def _id_for(self, item: Item) -> str:
        """Its fullUrl's, or one from its content, so that a copy of a file adds nothing."""
        uuid = (item.full_url or "").removeprefix("urn:uuid:")
        if own := uuid if references.ID.fullmatch(uuid) else getattr(references.target(uuid), "id", None):
            return own
        key = (re.sub(r":(\d+|\s(entry|item)\[.*)$", "", item.place), hashlib.sha256(dumps(item.content)).hexdigest())
        self._unnamed[key] += 1
        return derived_id(key[1], self._unnamed[key])

    def resources(self, beneath: Iterable[Resource]) -> Iterator[Resource]:
        """Those beneath, and then the loaded ones. Raises InputError."""
        self._refuse_faults()
        searched = {text.partition("?")[0] for text in self._conditions}
        searched |= {reference.partition("/")[0] for reference, kept in self._kept.items() if kept.condition}
        known = set(self._kept)
        targets = [kept.open()[0] for name, kept in self._kept.items() if name.partition("/")[0] in searched]
        for resource in beneath:
            if (reference := references.reference_to(resource)) in self._kept:
                place = self._kept[reference].place
                raise InputError(f"{place}: the population has {reference} already; use --population none")
            known.add(reference)
            targets += [resource] if resource["resourceType"] in searched else []
            yield resource
        found, faults = self._resolve(targets) if targets or self._conditions else ({}, {})
        for kept in self._kept.values():
            resource, links = kept.open()
            assigned = ChainMap(self._within[kept.bundle], self._anywhere)
            causes = [
                f"{link.path}: {link.text} stands for a resource that was skipped, or for several"
                for link in links
                if assigned.get(link.text) == _UNKNOWN
            ] or [str(each) for each in replace_placeholders(links, assigned, kept.full_url)]
            for link in (each for each in links if each.is_reference):
                causes += [f"{link.path}: {faults[link.text]}"] if link.text in faults else []
                link.point_at(found.get(link.text, link.text))
                self.dangling += not causes and _dangles(link, known)
            if causes:
                self.skipped.append(f"{kept.place}: {causes[0]}")
            else:
                yield resource
        self._refuse_faults()

    def _resolve(self, targets: list[Resource]) -> tuple[dict[str, str], dict[str, str]]:
        """What each conditional reference stands for, and each conditional write that found one; and the faults.

        It uses the one search engine, over a small database of the types that they search.
        """
        found: dict[str, str] = {}
        faults: dict[str, str] = {}
        with tempfile.TemporaryDirectory() as folder:
            build(path := Path(folder, "targets.db"), map(draft_of, targets), {})
            with closing(Database(Sqlite(path))) as database, database.reading() as transaction:

                def matches(text: str) -> list[str]:
                    type_name, _, query = text.partition("?")
                    try:
                        branch = read_condition(type_name, read_pairs(query), Setting())
                        versions = transaction.records((Slice(POPULATION),)).search([branch], _MOST_COPIES).versions
                    except FhirError as error:
                        faults[text] = f"{shorten(text)}: {error}"
                        return []
                    return [each.reference for each in versions if each.reference not in found]

                # From the last id down, so that of several copies the first stays, whatever the order of the files.
                for reference, kept in sorted(self._kept.items(), key=lambda each: each[0], reverse=True):
                    text = f"{reference.partition('/')[0]}?{kept.condition}"
                    if kept.condition and (others := [each for each in matches(text) if each != reference]):
                        found[reference] = others[0]
                        del self._kept[reference]
                for text in self._conditions:
                    if len(own := matches(text)) == 1:
                        found[text] = own[0]
                    elif text not in faults:
                        cause = "more than one resource" if own else "nothing; load the file that has it too"
                        faults[text] = f"{shorten(text, 200)} matches {cause}"
        for reference in found:
            while found[reference] in found:
                found[reference] = found[found[reference]]
        return found, faults

    def _refuse_faults(self) -> None:
        if self.skipped and not self.skip_invalid:
            count = f"{len(self.skipped):,} fault{'s' * (len(self.skipped) > 1)}"
            ending = f"{count}, so nothing was loaded; fix the files, or load the rest with --skip-invalid"
            raise InputError("\n".join([*self.skipped[:_SHOWN], ending]))


def _content(kept: _Kept) -> Json:
    return {key: value for key, value in kept.open()[0].items() if key != "meta"}


def _dangles(link: Link, known: set[str]) -> bool:
    """Every loaded resource is at version 1."""
    if (target := references.target(link.text)) is None:
        return link.text.startswith("urn:")
    return not target.base and (str(target) not in known or target.version not in (None, "1"))
