"""Everything that was read from users' files, and which of it has been skipped."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, tzinfo

from fhir_sandbox.core.json_mistakes import invisible_character
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.flaws import Flaw, FlawKind
from fhir_sandbox.fhir.r4.outcome import Issue
from fhir_sandbox.fhir.r4.validation import Findings, validate
from fhir_sandbox.fhir.rest.context import derived_id
from fhir_sandbox.tasks.population.loading.account import Tally
from fhir_sandbox.tasks.population.loading.candidates import Candidate, Names
from fhir_sandbox.tasks.population.loading.files import Item
from fhir_sandbox.tasks.population.loading.mending import mend

_TYPE_IN_TEXT = re.compile(rb'"resourceType"\s*:\s*"([A-Za-z]+)"')
_ID_IN_TEXT = re.compile(rb'"id"\s*:\s*"?([A-Za-z0-9._-]+)')
_FULL_URL_IN_TEXT = re.compile(rb'"fullUrl"\s*:\s*"([!#-~]+)"')
# What a resource is, whose it is and whether it is in force. A search by one of these would miss one that lacks it.
_ESSENTIAL = re.compile(r"[A-Za-z]+\.(status|intent|code|medication|subject|patient)")
_INVISIBLE = re.compile("[\u00a0\u200b\u202f\ufeff]")
_FAULT_KINDS = {  # by the code of the first issue
    "structure": "an element is unknown, or has the wrong shape",
    "value": "a value is not of its element's type",
    "code-invalid": "a code is not one that R4 allows there",
    "required": "a required element is missing",
}
LOST_TARGET = "it refers to something that was skipped"


@dataclass
class Pool:
    skip_invalid: bool
    is_strict: bool = False  # nothing is mended, and no flaw but a long id is let through
    zone: tzinfo = UTC  # of times that have none
    tally: Tally = field(default_factory=Tally)
    skipped: list[str] = field(default_factory=list)  # each place, with its cause
    names: Names = field(default_factory=Names)
    copies: dict[str, list[Candidate]] = field(default_factory=dict)  # the valid ones, by Type/id
    skipped_by_type: dict[str, list[Candidate]] = field(default_factory=dict)
    nameless: list[Candidate] = field(default_factory=list)  # so damaged that they could have been anything
    conditions: dict[str, list[Candidate]] = field(default_factory=dict)  # who has each conditional reference
    has_documents: bool = False
    _unnamed: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, item: Item) -> None:
        if item.left_out:
            self.tally.count("left_out", item.left_out, item.place)
            return
        candidate = Candidate(
            item.place,
            item.bundle,
            full_url=item.full_url,
            condition=item.condition,
            is_update=item.is_update,
            source=item.source,
        )
        self.has_documents |= candidate.in_document
        if item.is_empty_file:
            self.tally.count("left_out", "an empty file", item.place.removesuffix(":1"))
            self.nameless.append(candidate)
            return
        if item.fault:
            self._add_invalid(candidate, item, item.fault, _kind_of_unreadable(item.fault))
            return
        findings = validate(item.content)
        candidate.version_id = _version_id(item.content)
        if findings.faults and not self.is_strict:
            candidate.changes = mend(item.content, self.zone)
            findings = validate(item.content)
        faults = self._faults(item, findings)
        if faults:
            kind = _FAULT_KINDS.get(faults[0].code, "it breaks a rule of R4")
            self._add_invalid(candidate, item, "; ".join(map(_explained, faults[:3])), kind)
            return
        for flaw in findings.flaws:
            if flaw.issue.path != f"{item.content['resourceType']}.meta.versionId":  # the server gives its own
                candidate.flaws.setdefault(flaw.kind.value, _short_form(flaw))
        item.content["id"] = item.content.get("id") or _id_in(item.full_url) or self._id_from_content(item)
        candidate.store(item.content, findings.links)
        self.names.add(candidate, [candidate.reference, item.full_url])
        self.copies.setdefault(candidate.reference, []).append(candidate)
        for link in findings.links:
            if link.is_reference and references.conditional(link.text):
                self.conditions.setdefault(link.text, []).append(candidate)

    def _faults(self, item: Item, findings: Findings) -> list[Issue]:
        if self.is_strict:
            return findings.issues_but_long_ids()
        if item.source != "file":  # a server or a converter wrote it, so it is what an agent would meet
            return findings.faults
        missing = [flaw.issue for flaw in findings.flaws if flaw.kind is FlawKind.MISSING_ELEMENT]
        return findings.faults + [issue for issue in missing if _ESSENTIAL.fullmatch(issue.path)]

    def rename(self, candidate: Candidate, reference: str) -> None:
        """Gives a candidate another Type/id. It keeps its old names, by which references find it."""
        self.copies[candidate.reference].remove(candidate)
        resource, links = candidate.open()
        resource["id"] = reference.partition("/")[2]
        candidate.store(resource, links)
        self.copies.setdefault(reference, []).append(candidate)

    def valid(self) -> Iterator[Candidate]:
        for copies in self.copies.values():
            yield from copies

    def remaining(self, reference: str) -> list[Candidate]:
        """Returns the copies that are not skipped. The first is the one to load, and is unconditional if any is."""
        remaining = [copy for copy in self.copies.get(reference, ()) if not copy.is_skipped]
        return sorted(remaining, key=lambda copy: bool(copy.condition))

    def skip(self, first: Candidate, cause: str, kind: str) -> None:
        """Skips a candidate, and whatever depends on it. The account counts it under `kind`."""
        waiting = [(first, cause, kind)]
        for candidate, own_cause, own_kind in waiting:
            if candidate.is_skipped:
                continue
            candidate.is_skipped = True
            self.report(candidate, own_cause, own_kind)
            self.skipped_by_type.setdefault(candidate.type, []).append(candidate)
            if self.skip_invalid:  # otherwise nothing is loaded, and the first causes are the ones to show
                waiting += [(dependent, cause_of_loss(candidate), LOST_TARGET) for dependent in candidate.dependents]

    def report(self, candidate: Candidate, cause: str, kind: str) -> None:
        self.skipped.append(f"{candidate.place}: {cause}")
        self.tally.count("skipped", kind, self.skipped[-1])

    def _add_invalid(self, candidate: Candidate, item: Item, cause: str, kind: str) -> None:
        """An invalid item is skipped, but it holds every name that it may have had."""
        candidate.is_skipped = True
        self.report(candidate, cause, kind)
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


def _kind_of_unreadable(fault: str) -> str:
    """Returns the fault without what differs from one place to the next."""
    return re.sub(r' \(byte \d+\)|"[^"]*" |; .*|(?<=unpacked): .*', "", fault)


def _explained(issue: Issue) -> str:
    invisible = _INVISIBLE.search(str(issue))
    if invisible:
        return f"{issue} (it has {invisible_character(invisible[0])})"
    return str(issue)


def _short_form(flaw: Flaw) -> str:
    if flaw.kind in (FlawKind.BROKEN_INVARIANT, FlawKind.WRONG_TARGET):
        return str(flaw.issue)
    return flaw.issue.path


def _version_id(content: Json) -> str | None:
    match content:
        case {"meta": {"versionId": str() | int() as version_id}}:
            return str(version_id)
    return None


def _id_in(full_url: str | None) -> str | None:
    uuid = (full_url or "").removeprefix("urn:uuid:")
    if references.HELD_ID.fullmatch(uuid):
        return uuid
    target = references.target(uuid)
    if target is None:
        return None
    return target.id
