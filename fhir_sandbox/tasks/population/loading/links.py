"""Which loaded resource each reference means, and which resources must be skipped with another."""

from functools import partial

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.validation import Link
from fhir_sandbox.fhir.rest.placeholders import replace_placeholders
from fhir_sandbox.fhir.search.charts import SHARED
from fhir_sandbox.tasks.population.loading.candidates import Candidate, closeness
from fhir_sandbox.tasks.population.loading.pool import Pool, cause_of_loss


class Links:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._made_absolute: set[str] = set()

    def tie(self, beneath: set[str]) -> None:
        """Ties each resource to those that it must not be loaded without."""
        faults: list[tuple[Candidate, str]] = []
        for candidate in self._pool.valid():
            resource, links = candidate.open()
            if candidate.server:
                self._keep_on_own_server(candidate, resource, links)
            causes = [self._full_url_fault(candidate)]
            causes += [self._tie_link(candidate, link, beneath) for link in links]
            causes += map(str, replace_placeholders(links, partial(self._stands_for, candidate), candidate.full_url))
            faults += [(candidate, cause) for cause in causes if cause]
        for candidate, cause in faults:
            self._pool.skip(candidate, cause)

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
            return link.text.startswith("urn:")
        return not target.base and (str(target) not in known or target.version not in (None, "1"))

    def _keep_on_own_server(self, referrer: Candidate, resource: Resource, links: list[Link]) -> None:
        """Makes a relative reference absolute if the only resources of that id came from another server."""
        for link in links:
            target = references.local_target(link.text)
            if target is None:
                continue
            meant = self._meant(referrer, str(target), is_relative=True)
            if meant and all(referrer.is_foreign_to(candidate) for candidate in meant):
                link.point_at(referrer.server + link.text)
                self._made_absolute.add(link.text)
                referrer.store(resource, links)

    def _full_url_fault(self, candidate: Candidate) -> str | None:
        if candidate.full_url is None:
            return None
        first = self._pool.names.nearest(candidate, candidate.full_url)[0]
        if first.bundle == candidate.bundle and first.reference not in ("", candidate.reference):
            return f"the fullUrl {candidate.full_url} is also that of {first.reference}"
        return None

    def _tie_link(self, referrer: Candidate, link: Link, beneath: set[str]) -> str | None:
        """Returns the link's fault, if it has one."""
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
        is_only_holder = is_relative and meant == self._pool.names.holders(name) and len(meant) == 1
        if is_only_holder and name not in beneath:
            return None  # if that one is skipped, the link only dangles
        for candidate in meant:
            if candidate.is_skipped:
                return f"{link.path}: {cause_of_loss(candidate)}"
            candidate.dependents.append(referrer)
        return None

    def _meant(self, referrer: Candidate, name: str, is_relative: bool) -> list[Candidate]:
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
        meant = self._meant(referrer, name, name != full_url)
        found = {candidate.reference for candidate in meant if candidate.full_url == full_url}
        if len(found) == 1 and not any(candidate.is_skipped for candidate in meant):
            return found.pop()
        return None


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
