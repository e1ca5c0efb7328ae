"""What a logged request asked for, as data."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import tzinfo
from functools import cached_property
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import RequestEvent, Search
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.criteria import RESULT_PARAMETERS, CriteriaReader
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, Parameter, parameters
from fhir_sandbox.fhir.search.query import AnyOf, Chain, Composite, Criterion, HasValue, Not, Present, Query, Value
from fhir_sandbox.fhir.search.values import Setting
from fhir_sandbox.fhir.terminology.terminology import UnknownCodes
from fhir_sandbox.tasks.task import Task

NOT_SEARCHED = Search("", [])


class Gap(NamedTuple):
    """Why a search could not have found what it is for. If the rules are not sure, a jury is asked."""

    reason: str
    is_sure: bool = True


@dataclass(frozen=True)
class Filter:
    """One parameter of a search."""

    written: str = field(compare=False)  # such as status=active
    test: Criterion
    is_negated: bool
    opaque_text: str = ""  # of an opaque filter, which equals only one that is written the same

    @property
    def is_opaque(self) -> bool:
        """What it lets through depends on definitions in the record, so `test` has no values."""
        return bool(self.opaque_text)

    @property
    def parameter(self) -> Parameter | None:
        """None for a search by words, and for `_has`."""
        if isinstance(self.test, HasValue | Present | Composite | Chain):
            return self.test.parameter
        return None

    @property
    def name(self) -> str:
        return self.parameter.name if self.parameter else ""

    @property
    def values(self) -> tuple[Value, ...]:
        return self.test.values if isinstance(self.test, HasValue) else ()


@dataclass
class Lookup:
    """A read or a search, as it bears on the resources of one type."""

    type: str
    entry: RequestEvent  # of the log
    asked: Search  # one of the entry's `searched`, or NOT_SEARCHED for a read
    now: int
    zone: tzinfo

    @property
    def request(self) -> str:
        url = self.entry.url
        if "?" not in url and self.asked.query:
            url += f" ({unquote(self.asked.query)})"
        return shorten(f"{self.entry.method} {url}", 200)

    @property
    def operation(self) -> str:
        """Such as `everything` or `lastn`."""
        return (self.entry.interaction or "").removeprefix("$")

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Release 0.1.0 logged no `query`, and a read has none, so the URL stands in."""
        path, _, query = self.entry.url.partition("?")
        if self.asked.query is not None:
            query = self.asked.query
        elif self.asked is not NOT_SEARCHED and self.type != "Patient" and path.strip("/") == "Patient":
            query = ""  # it was included with the patient, whom the parameters describe
        pairs = parse_qsl(query)
        if self.asked is NOT_SEARCHED:
            return [(key, text) for key, text in pairs if f"{key}={text}" not in self.entry.ignored]
        return pairs

    @cached_property
    def filters(self) -> list[Filter]:
        filters = []
        for key, text in self.pairs:
            if key.partition(":")[0] in RESULT_PARAMETERS or self.operation == "everything":
                continue
            try:
                criterion = CriteriaReader(Setting(self.now, zone=self.zone)).read(self.type, key, text)
            except UnknownCodes:
                filters.append(self._opaque_filter(key, text))
                continue
            except FhirError:
                if self._may_be_custom(key):
                    filters.append(self._opaque_filter(key, text))
                continue  # otherwise the server answered, so it did not filter by this either
            test = criterion.criterion if isinstance(criterion, Not) else criterion
            filters.append(Filter(f"{key}={text}", test, is_negated=isinstance(criterion, Not)))
        return filters

    def _may_be_custom(self, key: str) -> bool:
        """Whether a name that is not built in was a SearchParameter's. A logged query has only what took effect."""
        if self.asked.query is None and self.asked is not NOT_SEARCHED:  # release 0.1.0 had none
            return False
        if self.operation == "lastn" and key == "max":
            return False
        return key.startswith("_has:") or not key.startswith("_")

    def _opaque_filter(self, key: str, text: str) -> Filter:
        parameter = parameters(self.type).get(key.partition(".")[0].partition(":")[0])
        test = HasValue(parameter, ()) if parameter else AnyOf(())
        return Filter(f"{key}={text}", test, is_negated=False, opaque_text=f"{key}={text}")

    @cached_property
    def subset(self) -> Query:
        """Its `_summary` and `_elements`."""
        typed = [name for key, text in self.pairs if key == "_elements" for name in text.split(",")]
        names = tuple(name.strip().rpartition(".")[2] for name in typed)
        return Query((), summary=dict(self.pairs).get("_summary"), elements=names)

    @property
    def returned(self) -> list[str]:
        return [reference for reference in self.entry.returned if reference.startswith(f"{self.type}/")]

    def is_in_solution(self, task: Task) -> bool:
        """The task's author has said that such a request is enough, if all of it took effect."""
        if self.entry.ignored:
            return False
        sent = unquote(f"{self.entry.method} {self.entry.url}")
        return self.entry.method == "GET" and any(unquote(step.request) == sent for step in task.solution_steps)


def searches_in(entry: RequestEvent, type_name: str, now: int, zone: tzinfo) -> Iterator[Lookup]:
    for asked in entry.searched:
        if asked.type == type_name or (asked.type == ANY_TYPE and asked.patients):
            yield Lookup(type_name, entry, asked, now, zone)


def solution_searches(task: Task, type_name: str) -> list[Lookup]:
    searches = []
    for step in task.solution_steps:
        if type_name in step.target.partition("?")[0].split("/"):
            request = RequestEvent(step.method, step.target, 200)
            searches.append(Lookup(type_name, request, NOT_SEARCHED, task.now, task.zone))
    return searches
