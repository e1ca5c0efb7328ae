"""Everything that was read from users' files, and which of it has been skipped."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.rest.context import derived_id
from fhir_sandbox.tasks.population.loading.candidates import Candidate, Names
from fhir_sandbox.tasks.population.loading.files import Item

_TYPE_IN_TEXT = re.compile(rb'"resourceType"\s*:\s*"([A-Za-z]+)"')
_ID_IN_TEXT = re.compile(rb'"id"\s*:\s*"?([A-Za-z0-9.-]+)')
_FULL_URL_IN_TEXT = re.compile(rb'"fullUrl"\s*:\s*"([!#-~]+)"')


@dataclass
class Pool:
    skip_invalid: bool
    skipped: list[str] = field(default_factory=list)  # each place, with its cause
    names: Names = field(default_factory=Names)
    copies: dict[str, list[Candidate]] = field(default_factory=dict)  # the valid ones, by Type/id
    skipped_by_type: dict[str, list[Candidate]] = field(default_factory=dict)
    nameless: list[Candidate] = field(default_factory=list)  # so damaged that they could have been anything
    conditions: dict[str, list[Candidate]] = field(default_factory=dict)  # who has each conditional reference
    _unnamed: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, item: Item) -> None:
        candidate = Candidate(
            item.place, item.bundle, full_url=item.full_url, condition=item.condition, is_update=item.is_update
        )
        if item.is_empty_file:
            self.nameless.append(candidate)
            return
        if item.fault:
            self._add_invalid(candidate, item, item.fault)
            return
        findings = validate(item.content)
        issues = findings.issues_but_long_ids()
        if issues:
            self._add_invalid(candidate, item, "; ".join(map(str, issues[:3])))
            return
        item.content["id"] = item.content.get("id") or _id_in(item.full_url) or self._id_from_content(item)
        candidate.store(item.content, findings.links)
        self.names.add(candidate, [candidate.reference, item.full_url])
        self.copies.setdefault(candidate.reference, []).append(candidate)
        for link in findings.links:
            if link.is_reference and references.conditional(link.text):
                self.conditions.setdefault(link.text, []).append(candidate)

    def valid(self) -> Iterator[Candidate]:
        for copies in self.copies.values():
            yield from copies

    def remaining(self, reference: str) -> list[Candidate]:
        """Returns the copies that are not skipped. The first is the one to load, and is unconditional if any is."""
        remaining = [copy for copy in self.copies.get(reference, ()) if not copy.is_skipped]
        return sorted(remaining, key=lambda copy: bool(copy.condition))

    def skip(self, first: Candidate, cause: str) -> None:
        """Skips a candidate, and whatever depends on it."""
        waiting = [(first, cause)]
        for candidate, own_cause in waiting:
            if candidate.is_skipped:
                continue
            candidate.is_skipped = True
            self.skipped.append(f"{candidate.place}: {own_cause}")
            self.skipped_by_type.setdefault(candidate.type, []).append(candidate)
            if self.skip_invalid:  # otherwise nothing is loaded, and the first causes are the ones to show
                waiting += [(dependent, cause_of_loss(candidate)) for dependent in candidate.dependents]

    def _add_invalid(self, candidate: Candidate, item: Item, cause: str) -> None:
        """An invalid item is skipped, but it holds every name that it may have had."""
        candidate.is_skipped = True
        self.skipped.append(f"{item.place}: {cause}")
        text = candidate.invalid_text = item.unparsed.replace(b"\0", b"") or dumps(item.content)
        types = {name.decode() for name in _TYPE_IN_TEXT.findall(text)} & RESOURCE_TYPES
        ids = {id.decode() for id in _ID_IN_TEXT.findall(text)}
        if isinstance(item.content, dict):
            ids = {str(id) for id in (item.content.get("id"), _id_in(item.full_url)) if id}
        if not types and ids:  # its resourceType is misspelt, or was cut off
            types = set(RESOURCE_TYPES)
        full_urls = [url.decode() for url in _FULL_URL_IN_TEXT.findall(text)]
        self.names.add(candidate, [item.full_url, *full_urls, *(f"{name}/{id}" for name in types for id in ids)])
        for type_name in types:
            self.skipped_by_type.setdefault(type_name, []).append(candidate)
        if item.content is None and not ids:
            self.nameless.append(candidate)

    def _id_from_content(self, item: Item) -> str:
        """Returns an id that is the same in a copy of the file, so that the copy adds nothing."""
        key = (re.sub(r":(\d+|\s(entry|item)\[.*)$", "", item.place), hashlib.sha256(dumps(item.content)).hexdigest())
        self._unnamed[key] += 1
        return derived_id(key[1], self._unnamed[key])


def cause_of_loss(skipped: Candidate) -> str:
    return f"it refers to {skipped.place}, which was skipped"


def _id_in(full_url: str | None) -> str | None:
    uuid = (full_url or "").removeprefix("urn:uuid:")
    if references.HELD_ID.fullmatch(uuid):
        return uuid
    target = references.target(uuid)
    if target is None:
        return None
    return target.id
