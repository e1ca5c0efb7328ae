"""Which loaded resource each reference means, and which resources must be skipped with another."""

from functools import partial
from typing import NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.flaws import FlawKind
from fhir_sandbox.fhir.r4.validation import Link
from fhir_sandbox.fhir.rest.placeholders import replace_placeholders
from fhir_sandbox.fhir.search.charts import SHARED
from fhir_sandbox.tasks.population.loading.candidates import Candidate, closeness, reference_like
from fhir_sandbox.tasks.population.loading.pool import LOST_TARGET, Pool, cause_of_loss

_UNCLEAR = "a reference could mean more than one resource"
_UNRESOLVED = "a document's reference now leads nowhere, since the document does not say which resource it means"


class _Fault(NamedTuple):
    cause: str
    kind: str  # as the account counts it


class Links:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._made_absolute: set[str] = set()

    def settle(self) -> None:
        """Rewrites the references whose meaning rests on the server or the document that they came from."""
        for candidate in self._pool.valid():
            if not (candidate.server or candidate.in_document):
                continue
            resource, links = candidate.open()
            before = [link.text for link in links]
            for link in links:
                if candidate.server:
                    self._keep_on_own_server(candidate, link)
                if candidate.in_document and link.is_reference:
                    self._keep_in_own_document(candidate, link)
                    self._choose_by_type(candidate, link)
            if before != [link.text for link in links]:
                candidate.store(resource, links)

    def tie(self, beneath: set[str]) -> None:
        """Ties each resource to those that it must not be loaded without."""
        faults: list[tuple[Candidate, _Fault]] = []
        for candidate in self._pool.valid():
            _, links = candidate.open()
            found = [self._full_url_fault(candidate)]
            found += [self._tie_link(candidate, link, beneath) for link in links]
            for issue in replace_placeholders(links, partial(self._stands_for, candidate), candidate.full_url):
                if self._pool.is_strict:
                    found.append(_Fault(str(issue), FlawKind.WRONG_TARGET.value))
                candidate.flaws.setdefault(FlawKind.WRONG_TARGET.value, str(issue))
            faults += [(candidate, fault) for fault in found if fault]
        for candidate, fault in faults:
            self._pool.skip(candidate, fault.cause, fault.kind)

    def without_placeholders(self, candidate: Candidate) -> tuple[Resource, list[Link]]:
        resource, links = candidate.open()
        replace_placeholders(links, partial(self._stands_for, candidate), candidate.full_url)
        return resource, links

    def dangles(self, link: Link, known: set[str]) -> bool:
        """Tells whether a reference leads to nothing that is loaded. Every loaded resource is at version 1."""
        if link.text in self._made_absolute:
            return True
        target = references.target(link.text)
        if target is None:
            return not link.text.startswith(("http://", "https://"))
        return not target.base and (str(target) not in known or target.version not in (None, "1"))

    def _keep_on_own_server(self, referrer: Candidate, link: Link) -> None:
        """A reference to the referrer's own server means the same, whether it is relative or absolute.

        It is made absolute if the only resources of that id came from another server. It is made relative if its
        target has no fullUrl, as a resource that was read alone has not.
        """
        target = references.target(link.text)
        if target is None or target.base not in ("", referrer.server):
            return
        meant = self._meant(referrer, f"{target.type}/{target.id}", is_relative=True)
        if not meant:
            return
        if not target.base and all(referrer.is_foreign_to(candidate) for candidate in meant):
            link.point_at(referrer.server + link.text)
            self._made_absolute.add(link.text)
            referrer.changes.setdefault("a reference was made absolute, as its id is another server's here", link.path)
        elif target.base and link.is_reference and not self._pool.names.holders(str(target)):
            if any(candidate.full_url for candidate in meant):
                return
            link.point_at(link.text.removeprefix(referrer.server))

    def _keep_in_own_document(self, referrer: Candidate, link: Link) -> None:
        """A server may put a resource in a document under a placeholder, and still refer to it by its URL."""
        target = references.target(link.text)
        if target is None or not target.base or self._pool.names.holders(str(target)):
            return
        meant = self._pool.names.nearest(referrer, f"{target.type}/{target.id}")
        if meant and _are_beside(referrer, meant) and not any(candidate.server for candidate in meant):
            link.point_at(link.text.removeprefix(target.base))

    def _choose_by_type(self, referrer: Candidate, link: Link) -> None:
        """A converter may give a practitioner and their role one fullUrl. Often only one of them fits the element."""
        meant = self._pool.names.nearest(referrer, link.text)
        if len({candidate.type for candidate in meant}) < 2 or not _are_beside(referrer, meant):
            return
        declared = link.holder.get("type")
        fitting = {
            candidate.reference
            for candidate in meant
            if not link.type_fault(candidate.type) and declared in (None, candidate.type)
        }
        if len(fitting) == 1 and all(candidate.reference for candidate in meant):
            link.point_at(fitting.pop())

    def _full_url_fault(self, candidate: Candidate) -> _Fault | None:
        if candidate.full_url is None or candidate.source != "file":
            return None
        first = self._pool.names.nearest(candidate, candidate.full_url)[0]
        if first.bundle == candidate.bundle and first.reference not in ("", candidate.reference):
            return _Fault(f"the fullUrl {candidate.full_url} is also that of {first.reference}", _UNCLEAR)
        return None

    def _tie_link(self, referrer: Candidate, link: Link, beneath: set[str]) -> _Fault | None:
        """Returns the link's fault, if it has one."""
        name = link.text.partition("#")[0].partition("/_history/")[0]
        if link.element.type == "xhtml" or _is_canonical(link):
            return None
        target = references.target(name)
        is_relative = target is not None and not target.base
        meant = self._meant(referrer, name, is_relative)
        if self._is_unresolved(referrer, meant, is_relative):
            referrer.changes.setdefault(_UNRESOLVED, link.path)
            return None
        if target and is_relative:
            doubt = self._doubt(referrer, target, meant, name in beneath)
            if doubt:
                return _Fault(f"{link.path}: {doubt}", _UNCLEAR)
        if len({candidate.reference for candidate in meant if candidate.reference}) > 1:
            return _Fault(f"{link.path}: {shorten(name)} stands for several resources", _UNCLEAR)
        is_only_holder = is_relative and meant == self._pool.names.holders(name) and len(meant) == 1
        if is_only_holder and name not in beneath:
            return None  # if that one is skipped, the link only dangles
        for candidate in meant:
            if candidate.is_skipped:
                return _Fault(f"{link.path}: {cause_of_loss(candidate)}", LOST_TARGET)
            candidate.dependents.append(referrer)
        return None

    def _is_unresolved(self, referrer: Candidate, meant: list[Candidate], is_relative: bool) -> bool:
        """Whether a document's reference fits several of its own resources, or only those of other documents."""
        if not (referrer.in_document and meant):
            return False
        are_several = len({candidate.reference for candidate in meant}) > 1
        if _are_beside(referrer, meant):
            is_a_patient = any(candidate.type == "Patient" for candidate in meant)  # which is a fault
            return are_several and not is_a_patient
        if not all(candidate.in_document for candidate in meant):
            return False
        is_on_own_server = referrer.server and all(candidate.server == referrer.server for candidate in meant)
        return are_several or (is_relative and not is_on_own_server)

    def _meant(self, referrer: Candidate, name: str, is_relative: bool) -> list[Candidate]:
        """Of several that are equally near and differ, a document's own copy is meant only within that document."""
        meant = self._nearest(referrer, name, is_relative)
        if len(meant) > 1 and self._pool.has_documents:
            outside = [candidate for candidate in meant if not candidate.in_document]
            if outside and len({candidate.reference for candidate in meant}) > 1:
                return outside
        return meant

    def _nearest(self, referrer: Candidate, name: str, is_relative: bool) -> list[Candidate]:
        """A relative reference is to the server of its entry's fullUrl (R4 bundle.html#references)."""
        if not is_relative:
            return self._pool.names.nearest(referrer, name)
        if not referrer.server:
            meant = self._pool.names.nearest(referrer, name)
            # A document from some server may carry its own copy of a practitioner, which other files do not mean.
            local = [candidate for candidate in meant if not candidate.server]
            if local and name.partition("/")[0] in SHARED:
                return local
            return meant
        meant = self._pool.names.nearest(referrer, name, referrer.server + name)
        on_own_server = [candidate for candidate in meant if candidate.full_url == referrer.server + name]
        return on_own_server or meant

    def _doubt(
        self, referrer: Candidate, target: references.Target, meant: list[Candidate], is_beneath: bool
    ) -> str | None:
        """Returns the reason, if there is one, why the nearest resource of this id may be another's."""
        if not (meant or is_beneath):
            return None
        for damaged in self._pool.nameless:
            nearest = max((closeness(referrer.location, candidate.location) for candidate in meant), default=-1)
            if _folder_closeness(referrer, damaged, target.type) > nearest:
                return f"{target} may have been in {damaged.place}, where nothing could be read"
        return None

    def _stands_for(self, referrer: Candidate, full_url: str) -> str | None:
        name = full_url.removeprefix(referrer.server)
        if references.target(name) is None:
            name = full_url
        is_relative = references.local_target(name) is not None
        meant = self._meant(referrer, name, is_relative)
        if self._is_unresolved(referrer, meant, is_relative):
            return reference_like(name, "unresolved") if is_relative else None
        found = {candidate.reference for candidate in meant if candidate.full_url == full_url}
        if full_url == name and is_relative and any(candidate.reference != name for candidate in meant):
            found = {candidate.reference for candidate in meant}  # it may have got a new id
        if len(found) == 1 and not any(candidate.is_skipped for candidate in meant):
            return found.pop()
        return None


def _is_canonical(link: Link) -> bool:
    """Such a URL names an extension or a canonical resource, and points at nothing."""
    return link.element.key == "url" and link.element.type == "uri"


def _are_beside(referrer: Candidate, candidates: list[Candidate]) -> bool:
    return all(candidate.bundle == referrer.bundle for candidate in candidates)


def _folder_closeness(referrer: Candidate, damaged: Candidate, type_name: str) -> int:
    """Returns how near the folder of something unreadable is, or -1 if that is unlikely to have held this type."""
    location = damaged.location
    if location[-1].isdigit():  # one line of a file
        if type_name.lower() not in location[-2].lower():
            return -1
        return closeness(referrer.location, location[:-2])
    if type_name in SHARED:
        return -1
    return closeness(referrer.location, location[:-1])
