"""From users' files to valid resources whose references are literal, and never lead into another's chart."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from fhir_sandbox.core.errors import InputError, shorten
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW, micros
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import Link, validate
from fhir_sandbox.fhir.rest.context import derived_id
from fhir_sandbox.fhir.rest.placeholders import replace_placeholders
from fhir_sandbox.fhir.search.charts import SHARED
from fhir_sandbox.fhir.store.writing import Draft
from fhir_sandbox.tasks.population.candidates import Candidate, Names, closeness
from fhir_sandbox.tasks.population.conditions import Search, might_match, searching
from fhir_sandbox.tasks.population.files import Item

_SHOWN = 10
_TYPE_IN_TEXT = re.compile(rb'"resourceType"\s*:\s*"([A-Za-z]+)"')
_ID_IN_TEXT = re.compile(rb'"id"\s*:\s*"?([A-Za-z0-9.-]+)')
_FULL_URL_IN_TEXT = re.compile(rb'"fullUrl"\s*:\s*"([!#-~]+)"')


def draft_of(resource: Resource, now: int = micros(DEFAULT_NOW)) -> Draft:
    """For a population and a setup alike, so that `meta` does not tell them apart."""
    updated = resource.get("meta", {}).get("lastUpdated")
    since = (
        min(now, micros(DEFAULT_NOW)) if updated is None else max(micros("0002"), min(micros(updated), micros("9999")))
    )
    return Draft(resource["resourceType"], resource["id"], resource, since - since % 1000)


@dataclass
class Loader:
    """Call `add` for each item, and then `resources`."""

    skip_invalid: bool = False
    skipped: list[str] = field(default_factory=list)
    dangling: int = 0
    loaded: Counter[str] = field(default_factory=Counter)  # by type
    _names: Names = field(default_factory=Names)
    _copies: dict[str, list[Candidate]] = field(default_factory=dict)  # the valid ones, by Type/id
    _skipped_by_type: dict[str, list[Candidate]] = field(default_factory=dict)
    _nameless: list[Candidate] = field(default_factory=list)  # so damaged that they could have been anything
    _conditions: dict[str, list[Candidate]] = field(default_factory=dict)  # who has each conditional reference
    _found: dict[str, str] = field(default_factory=dict)  # what each conditional reference or write stands for
    _made_absolute: set[str] = field(default_factory=set)
    _unnamed: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, item: Item) -> None:
        candidate = Candidate(
            item.place, item.bundle, full_url=item.full_url, condition=item.condition, is_update=item.is_update
        )
        if item.is_empty_file:
            self._nameless.append(candidate)
            return
        if item.fault:
            self._add_invalid(candidate, item, item.fault)
            return
        findings = validate(item.content)
        if findings.issues:
            self._add_invalid(candidate, item, "; ".join(map(str, findings.issues[:3])))
            return
        item.content["id"] = item.content.get("id") or _id_in(item.full_url) or self._id_from_content(item)
        candidate.store(item.content, findings.links)
        self._names.add(candidate, [candidate.reference, item.full_url])
        self._copies.setdefault(candidate.reference, []).append(candidate)
        for link in findings.links:
            if link.is_reference and references.conditional(link.text):
                self._conditions.setdefault(link.text, []).append(candidate)

    def _add_invalid(self, candidate: Candidate, item: Item, cause: str) -> None:
        """It is skipped, but holds every name that it may have had."""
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
        self._names.add(candidate, [item.full_url, *full_urls, *(f"{name}/{id}" for name in types for id in ids)])
        for type_name in types:
            self._skipped_by_type.setdefault(type_name, []).append(candidate)
        if item.content is None and not ids:
            self._nameless.append(candidate)

    def _id_from_content(self, item: Item) -> str:
        """The same in a copy of the file, which so adds nothing."""
        key = (re.sub(r":(\d+|\s(entry|item)\[.*)$", "", item.place), hashlib.sha256(dumps(item.content)).hexdigest())
        self._unnamed[key] += 1
        return derived_id(key[1], self._unnamed[key])

    def resources(self, beneath: Iterable[Resource]) -> Iterator[Resource]:
        """Those beneath, and then the loaded ones. Raises InputError."""
        self._refuse_faults()
        searched_types = {condition.partition("?")[0] for condition in self._conditions}
        searched_types |= {candidate.type for candidate in self._valid() if candidate.condition}
        known: set[str] = set()
        searched_beneath = []
        for resource in beneath:
            reference = references.reference_to(resource)
            if reference in self._copies:
                place = self._copies[reference][0].place
                raise InputError(f"{place}: the population has {reference} already; use --population none")
            known.add(reference)
            if resource["resourceType"] in searched_types:
                searched_beneath.append(resource)
            yield resource

        self._tie_links(known)
        # Patients come first, so that a chart is kept or skipped as a whole.
        self._skip_rivals([name for name in self._copies if name.startswith("Patient/")])
        self._skip_rivals([name for name in self._copies if not name.startswith("Patient/")])
        if searched_types:
            searched = [candidate.open()[0] for candidate in self._kept() if candidate.type in searched_types]
            with searching(map(draft_of, searched + searched_beneath)) as search:
                self._resolve_conditional_writes(search)
                self._resolve_conditional_references(search)
            self._report_lost_updates(searched_beneath)
        self._refuse_faults()

        kept = self._kept()
        known.update(candidate.reference for candidate in kept)
        for candidate in kept:
            resource, links = self._resolved(candidate)
            for link in links:
                self.dangling += link.is_reference and (link.text in self._made_absolute or _dangles(link, known))
            self.loaded[candidate.type] += 1
            yield resource

    def _valid(self) -> Iterator[Candidate]:
        for copies in self._copies.values():
            yield from copies

    def _remaining(self, reference: str) -> list[Candidate]:
        """The copies that are not skipped. The first is the one to load, and is unconditional if any is."""
        remaining = [copy for copy in self._copies.get(reference, ()) if not copy.is_skipped]
        return sorted(remaining, key=lambda copy: bool(copy.condition))

    def _kept(self) -> list[Candidate]:
        remaining = [self._remaining(reference) for reference in self._copies if reference not in self._found]
        return [copies[0] for copies in remaining if copies]

    def _skip(self, first: Candidate, cause: str) -> None:
        """Whatever depends on it is skipped too."""
        waiting = [(first, cause)]
        for candidate, own_cause in waiting:
            if candidate.is_skipped:
                continue
            candidate.is_skipped = True
            self.skipped.append(f"{candidate.place}: {own_cause}")
            self._skipped_by_type.setdefault(candidate.type, []).append(candidate)
            if self.skip_invalid:  # otherwise nothing is loaded, and the first causes are the ones to show
                waiting += [(dependent, _lost(candidate)) for dependent in candidate.dependents]

    def _tie_links(self, beneath: set[str]) -> None:
        """Ties each resource to those that it must not be loaded without."""
        faults: list[tuple[Candidate, str]] = []
        for candidate in self._valid():
            resource, links = candidate.open()
            if candidate.server:
                self._keep_on_own_server(candidate, resource, links)
            causes = [self._full_url_fault(candidate)]
            causes += [self._tie(candidate, link, beneath) for link in links]
            causes += map(str, replace_placeholders(links, partial(self._stands_for, candidate), candidate.full_url))
            faults += [(candidate, cause) for cause in causes if cause]
        for candidate, cause in faults:
            self._skip(candidate, cause)

    def _keep_on_own_server(self, referrer: Candidate, resource: Resource, links: list[Link]) -> None:
        """Makes a relative reference absolute if the only resources of that id came from another server."""
        for link in links:
            target = references.target(link.text)
            if target is None or target.base:
                continue
            meant = self._meant(referrer, str(target), is_relative=True)
            if meant and all(referrer.is_foreign_to(candidate) for candidate in meant):
                link.point_at(referrer.server + link.text)
                self._made_absolute.add(link.text)
                referrer.store(resource, links)

    def _full_url_fault(self, candidate: Candidate) -> str | None:
        if candidate.full_url is None:
            return None
        first = self._names.nearest(candidate, candidate.full_url)[0]
        if first.bundle == candidate.bundle and first.reference not in ("", candidate.reference):
            return f"the fullUrl {candidate.full_url} is also that of {first.reference}"
        return None

    def _tie(self, referrer: Candidate, link: Link, beneath: set[str]) -> str | None:
        """Gives the link's fault, if it has one."""
        name = link.text.partition("#")[0].partition("/_history/")[0]
        if link.element.type == "xhtml" or (link.element.key == "url" and link.element.type == "uri"):
            return None
        target = references.target(name)
        is_relative = target is not None and not target.base
        meant = self._meant(referrer, name, is_relative)
        if target and is_relative:
            doubt = self._doubt(referrer, target, meant, name in beneath)
            if doubt:
                return f"{link.path}: {doubt}"
        if len({candidate.reference for candidate in meant if candidate.reference}) > 1:
            return f"{link.path}: {shorten(name)} stands for several resources"
        is_only_holder = is_relative and meant == self._names.holders(name) and len(meant) == 1
        if is_only_holder and name not in beneath:
            return None  # if that one is skipped, the link only dangles
        for candidate in meant:
            if candidate.is_skipped:
                return f"{link.path}: {_lost(candidate)}"
            candidate.dependents.append(referrer)
        return None

    def _meant(self, referrer: Candidate, name: str, is_relative: bool) -> list[Candidate]:
        """A relative reference is to the server of its entry's fullUrl (R4 bundle.html#references)."""
        if not is_relative:
            return self._names.nearest(referrer, name)
        if not referrer.server:
            meant = self._names.nearest(referrer, name)
            # A document from some server may carry its own copy of a practitioner, which other files do not mean.
            local = [candidate for candidate in meant if not candidate.server]
            if local and name.partition("/")[0] in SHARED:
                return local
            return meant
        meant = self._names.nearest(referrer, name, referrer.server + name)
        on_own_server = [candidate for candidate in meant if candidate.full_url == referrer.server + name]
        return on_own_server or meant

    def _doubt(
        self, referrer: Candidate, target: references.Target, meant: list[Candidate], is_beneath: bool
    ) -> str | None:
        """Why the nearest resource of this id may be another's."""
        if not (meant or is_beneath):
            return None
        for damaged in self._nameless:
            nearest = max((closeness(referrer.location, candidate.location) for candidate in meant), default=-1)
            if _folder_closeness(referrer, damaged, target.type) > nearest:
                return f"{target} may have been in {damaged.place}, where nothing could be read"
        return None

    def _stands_for(self, referrer: Candidate, full_url: str) -> str | None:
        name = full_url.removeprefix(referrer.server)
        if references.target(name) is None:
            name = full_url
        meant = self._meant(referrer, name, name != full_url)
        found = {candidate.reference for candidate in meant if candidate.full_url == full_url}
        if len(found) == 1 and not any(candidate.is_skipped for candidate in meant):
            return found.pop()
        return None

    def _without_placeholders(self, candidate: Candidate) -> tuple[Resource, list[Link]]:
        resource, links = candidate.open()
        replace_placeholders(links, partial(self._stands_for, candidate), candidate.full_url)
        return resource, links

    def _resolved(self, candidate: Candidate) -> tuple[Resource, list[Link]]:
        resource, links = self._without_placeholders(candidate)
        for link in links:
            target = references.target(link.text)
            link.point_at(self._found.get(str(target or link.text), link.text))
        return resource, links

    def _report_lost_updates(self, beneath: list[Resource]) -> None:
        """Files have no order, so a conditional update cannot replace its match. Its referrers keep that match."""
        standing = {references.reference_to(resource): resource for resource in beneath}
        unnamed = {"id": None, "meta": None}
        for update in self._valid():
            if update.is_skipped or not (update.is_update and update.condition):
                continue
            reference = self._found.get(update.reference, update.reference)
            copies = self._remaining(reference)
            if copies and reference not in standing:
                standing[reference] = self._resolved(copies[0])[0]
            if self._resolved(update)[0] | unnamed != standing.get(reference, {}) | unnamed:
                self.skipped.append(f"{update.place}: its condition finds {reference}, which differs; keep one")

    def _skip_rivals(self, ids: list[str]) -> None:
        """Of the resources with one id, skips each that is not a copy of the first."""
        differing: list[tuple[Candidate, Candidate]] = []
        for reference in ids:
            copies = self._remaining(reference)
            if copies and copies[0].type in SHARED and not any(copy.condition for copy in copies):
                # It lies in no chart, so the one whose loss would take the most with it comes first.
                copies.sort(key=lambda copy: len(copy.dependents), reverse=True)
            differing += [(copies[0], other) for other in copies[1:] if not self._is_copy(copies[0], other)]
        # A conditional write stands for the first, whatever its content, if its condition finds that one.
        searched = {first for first, other in differing if other.condition}
        if searched:
            with searching(draft_of(first.open()[0]) for first in searched) as search:
                differing = [pair for pair in differing if pair[0].reference not in _matches(search, pair[1])]
        for first, other in differing:
            if not first.is_skipped:
                self._skip(other, f"{other.reference} is also at {first.place}, and differs; keep one")
        if any(first.is_skipped and not other.is_skipped for first, other in differing):
            self._skip_rivals(ids)  # another copy has become the first

    def _is_copy(self, first: Candidate, other: Candidate) -> bool:
        if other.condition and other.condition == first.condition:
            return True
        contents: list[Json] = [self._without_placeholders(copy)[0] | {"meta": None} for copy in (first, other)]
        is_anonymous = first.type == "Patient" and not contents[0].keys() & {"name", "identifier"}
        if is_anonymous and first.full_url and other.full_url and first.full_url != other.full_url:
            return False  # nothing shows that they are one person
        return bool(contents[0] == contents[1])

    def _resolve_conditional_writes(self, search: Search) -> None:
        """One whose condition finds another resource stands for that one."""
        conditional = [candidate for candidate in self._kept() if candidate.condition]
        others: dict[Candidate, list[str]] = {}
        # From the last id down, so that of several copies the first stays, whatever the order of the files.
        for candidate in sorted(conditional, key=lambda candidate: candidate.reference, reverse=True):
            matches = self._still_there(_matches(search, candidate))
            others[candidate] = [match for match in matches if match != candidate.reference]
            if others[candidate]:
                self._found[candidate.reference] = others[candidate][0]
        for reference in self._found:
            while self._found[reference] in self._found:
                self._found[reference] = self._found[self._found[reference]]
        for candidate, matches in others.items():
            standing = {self._found.get(match, match) for match in matches}
            if len(standing) > 1:
                del self._found[candidate.reference]
                for copy in self._remaining(candidate.reference):
                    self._skip(copy, f"its condition {shorten(str(copy.condition))} matches more than one resource")

    def _resolve_conditional_references(self, search: Search) -> None:
        for condition, referrers in self._conditions.items():
            try:
                matches = self._still_there(search(condition))
                cause = f"{shorten(condition, 200)} matches nothing; load the file that has it too"
            except FhirError as error:
                matches = []
                cause = f"{shorten(condition)}: {error}"
            if len(matches) > 1:
                cause = f"{shorten(condition, 200)} matches more than one resource"
            if len(matches) == 1:
                self._found[condition] = matches[0]
                self._skip_if_another_was_meant(condition, referrers)
                continue
            for referrer in referrers:
                self._skip(referrer, cause)

    def _skip_if_another_was_meant(self, condition: str, referrers: list[Candidate]) -> None:
        """The condition has one match, but perhaps only because a resource that is as near was skipped."""
        skipped = self._skipped_by_type.get(condition.partition("?")[0], ())
        suspects = [other for other in skipped if might_match(condition, other.invalid_text or dumps(other.open()[0]))]
        if not suspects:
            return
        rivals = Names()
        for candidate in (*suspects, *self._remaining(self._found[condition])):
            rivals.add(candidate, [condition])
        for referrer in referrers:
            for candidate in rivals.nearest(referrer, condition):
                if candidate.is_skipped:
                    self._skip(referrer, f"{shorten(condition, 200)} may mean {candidate.place}, which was skipped")

    def _still_there(self, matches: list[str]) -> list[str]:
        """Leaves out the conditional writes that stand for another resource."""
        return [match for match in matches if match not in self._found]

    def _refuse_faults(self) -> None:
        if self.skipped and not self.skip_invalid:
            count = f"{len(self.skipped):,} fault{'s' * (len(self.skipped) > 1)}"
            ending = f"{count}, so nothing was loaded; fix the files, or load the rest with --skip-invalid"
            raise InputError("\n".join([*self.skipped[:_SHOWN], ending]))


def _id_in(full_url: str | None) -> str | None:
    uuid = (full_url or "").removeprefix("urn:uuid:")
    if references.ID.fullmatch(uuid):
        return uuid
    target = references.target(uuid)
    if target is None:
        return None
    return target.id


def _lost(skipped: Candidate) -> str:
    return f"it refers to {skipped.place}, which was skipped"


def _folder_closeness(referrer: Candidate, damaged: Candidate, type_name: str) -> int:
    """How near the folder of something unreadable is. It is -1 if that is unlikely to have held this type."""
    location = damaged.location
    if location[-1].isdigit():  # one line of a file
        if type_name.lower() not in location[-2].lower():
            return -1
        return closeness(referrer.location, location[:-2])
    if type_name in SHARED:
        return -1
    return closeness(referrer.location, location[:-1])


def _matches(search: Search, candidate: Candidate) -> list[str]:
    """What the condition of a write finds. One that cannot be searched finds nothing."""
    if candidate.condition:
        with suppress(FhirError):
            return search(f"{candidate.type}?{candidate.condition}")
    return []


def _dangles(link: Link, known: set[str]) -> bool:
    """Every loaded resource is at version 1."""
    if (target := references.target(link.text)) is None:
        return link.text.startswith("urn:")
    return not target.base and (str(target) not in known or target.version not in (None, "1"))
