"""The setup of a draft: as much of the record as its requests need to find what they found."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from urllib.parse import parse_qsl, unquote

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.events import RequestEvent, Search, requests_in
from fhir_sandbox.core.lossless_json import Json, Resource, strings_in
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, descendants
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.evidence import query_text
from fhir_sandbox.fhir.search.criteria import RESULT_PARAMETERS
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.tasks.drafting.looks import is_search
from fhir_sandbox.tasks.drafting.recording import Recording

Pairs = Sequence[tuple[str, str]]

_REFERENCE = re.compile(rf"\b([A-Z][A-Za-z]+)/({references.HELD_ID.pattern})")
_HAS = re.compile(r"_has:(\w+):([\w-]+):(?=(.+))")
_BY_DEFINITION = re.compile(r":(in|not-in|above|below)$|^(url|system)$")  # keys whose values name a definition
_TERMINOLOGY = ("ValueSet", "CodeSystem")
_NAMING_KEYS = ("_sort", "_include", "_revinclude")  # their values name parameters
_AT_ONCE = 500  # ids in one search
# How many matches a search may have, for those that the agent never paged to or only counted to be taken too.
_MOST_OF_A_CHART = 1000
_MOST_OF_STRANGERS = 100


def references_in(value: Json) -> list[str]:
    """Returns each Type/id that any text within the value names."""
    found = (match for text in strings_in(value) for match in _REFERENCE.findall(unquote(text)))
    return [f"{type_name}/{id.rstrip('.')}" for type_name, id in found if type_name in RESOURCE_TYPES]


class Gathering:
    """Gathers resources as they were at the start. `provided` are those that the draft has by other means."""

    def __init__(self, recording: Recording, provided: Iterable[Resource]) -> None:
        self.resources: dict[str, Resource] = {}
        self.cut_short: list[str] = []  # the type of each search whose further matches are left out
        self._recording = recording
        self._provided = {references.reference_to(resource): resource for resource in provided}
        self._sought = set(self._provided)
        self._searched: set[str] = set()

    @property
    def at_start(self) -> Collection[str]:
        return self.resources.keys() | self._provided.keys()

    def gather(self, named: Json) -> None:
        """`named` is whatever else names resources: the writes, and the rest of the task."""
        requests = requests_in(self._recording.log)
        self._follow(list(self._provided.values()))
        self._read(references_in(named))
        self._read(reference for request in requests for reference in _touched_by(request))
        for request in requests:
            for type_name, pairs in _queries_of(request):
                self._add_definitions(type_name, pairs)
                self._add_referrers(pairs)
            for search in request.searched:
                self._complete(request, search)

    def _read(self, wanted: Iterable[str]) -> None:
        self._add(self._fetch(wanted))

    def _fetch(self, wanted: Iterable[str]) -> list[Resource]:
        ids: dict[str, list[str]] = {}
        for reference in wanted:
            if reference not in self._sought:
                self._sought.add(reference)
                type_name, _, id = reference.partition("/")
                ids.setdefault(type_name, []).append(id)
        return [found for type_name in ids for found in self._search_any(type_name, "_id", ids[type_name])]

    def _add(self, resources: Iterable[Resource]) -> None:
        """Adds them, with all that they refer to, however far that leads."""
        self._follow(self._keep(resources))

    def _keep(self, resources: Iterable[Resource]) -> list[Resource]:
        """Returns those that are new."""
        by_reference = {references.reference_to(resource): resource for resource in resources}
        new = {key: value for key, value in by_reference.items() if key not in self.resources}
        new = {key: value for key, value in new.items() if key not in self._provided}
        self.resources.update(new)
        self._sought.update(new)
        return list(new.values())

    def _follow(self, resources: list[Resource]) -> None:
        while resources:
            links = [link for resource in resources for link in _links_in(resource)]
            targets = filter(None, (references.local_target(text) for text, _ in links))
            found = self._fetch(map(str, targets))
            for text, types in dict.fromkeys(links):
                found += self._definitions(text, types)
            resources = self._keep(found)

    def _definitions(self, canonical: str, types: Iterable[str]) -> list[Resource]:
        url = canonical.partition("|")[0]
        with_a_url = [type_name for type_name in types if "url" in parameters(type_name)]
        return [found for type_name in with_a_url for found in self._search(type_name, [("url", url)])]

    def _add_definitions(self, type_name: str, pairs: Pairs) -> None:
        """Adds the value sets, code systems, lists and custom parameters by which a search was made."""
        for key, value in pairs:
            if _BY_DEFINITION.search(key):
                for canonical in value.split(","):
                    self._add(self._definitions(canonical, _TERMINOLOGY))
            if key == "_list":
                self._read(f"List/{id}" for id in value.split(","))
            names = re.split("[:.,]", value.replace(",-", ",").lstrip("-") if key in _NAMING_KEYS else key)
            for name in names:
                if name not in parameters(type_name) and name not in RESOURCE_TYPES and not name.startswith("_"):
                    self._add(self._search("SearchParameter", [("code", name)]))

    def _add_referrers(self, pairs: Pairs) -> None:
        """Adds what made a `_has` true, which the agent was never shown."""
        for key, value in pairs:
            for type_name, name, rest in _HAS.findall(key):
                parameter = parameters(type_name).get(name)
                targets = parameter.targets if parameter and parameter.targets else RESOURCE_TYPES
                known = sorted(reference for reference in self.at_start if reference.partition("/")[0] in targets)
                self._add(self._search_any(type_name, name, known, [(rest, value)]))

    def _complete(self, request: RequestEvent, search: Search) -> None:
        """Adds the matches beyond the first page, so that totals hold, and a page that was missed is still there."""
        is_count = search.counted is None or bool(search.counted)
        if not (search.more or is_count) or not is_search(request) or "_page=" in request.url:
            return
        filters = [pair for pair in _pairs_of(request, search) if pair[0].partition(":")[0] not in RESULT_PARAMETERS]
        is_in_a_compartment = request.url.partition("?")[0].removesuffix("/_search").count("/") == 2
        if is_in_a_compartment:
            owner = "/".join(request.url.split("/")[:2])
            filters.append((owner.partition("/")[0].lower(), owner))
        most = _MOST_OF_A_CHART if search.patients or is_count else _MOST_OF_STRANGERS
        matches = []
        if filters or is_count:  # otherwise the agent was only browsing
            matches = self._recorded_matches(search.type, [*filters, ("_count", str(most + 1))])
        if 0 < len(matches) <= most:
            self._add(matches)
        elif not matches or any(references.reference_to(match) not in self._sought for match in matches):
            self.cut_short.append(search.type)

    def _search_any(self, type_name: str, key: str, values: Sequence[str], others: Pairs = ()) -> list[Resource]:
        batches = [values[start : start + _AT_ONCE] for start in range(0, len(values), _AT_ONCE)]
        return [found for batch in batches for found in self._search(type_name, [(key, ",".join(batch)), *others])]

    def _search(self, type_name: str, pairs: Pairs) -> list[Resource]:
        """Finds nothing the second time, since its matches have been added by then."""
        url = f"{type_name}?{query_text(pairs)}"
        if url in self._searched:
            return []
        self._searched.add(url)
        return self._recorded_matches(type_name, pairs)

    def _recorded_matches(self, type_name: str, pairs: Pairs) -> list[Resource]:
        try:
            return self._recording.start.search(f"{type_name}?{query_text(pairs)}")
        except (FhirError, InputError):  # it may rest on a definition that the agent wrote, or on a personality
            if pairs[0][0] == "_id":
                raise
            return []


def _touched_by(request: RequestEvent) -> Iterator[str]:
    yield from request.returned
    yield from request.patients
    yield from references_in([request.url, *request.written, *request.attempted])
    for search in request.searched:
        yield from search.patients
        yield from search.counted or ()


def _queries_of(request: RequestEvent) -> Iterator[tuple[str, Pairs]]:
    """Yields the parameters of each search or operation, after its type."""
    for search in request.searched:
        yield search.type, _pairs_of(request, search)
    if (request.interaction or "").startswith("$") and not request.searched:
        yield "Resource", parse_qsl(request.url.partition("?")[2])


def _pairs_of(request: RequestEvent, search: Search) -> Pairs:
    """Release 0.1.0 logged no query, so the URL stands in."""
    return parse_qsl(request.url.partition("?")[2] if search.query is None else search.query)


def _links_in(resource: Resource) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yields each text that may lead to another resource, with the types of definition that may have it as a URL."""
    for names, element, value in descendants(resource, resource["resourceType"]):
        if element.type == "Reference" and "reference" in value:
            yield value["reference"], ()
        elif element.type == "canonical" and names[0] != "meta":
            yield value, tuple(sorted(element.targets or ()))
        elif element.type in ("url", "uri") and names[0] == "compose":
            yield value, ("CodeSystem",)
        elif element.type in ("url", "uri") and references.local_target(value):
            yield value, ()
