"""Searching by custom parameters, for which the shared index has no rows.

The built-in criteria of a branch find its candidates. Their rows are extracted there and then, and are tested in a
scratch database by the SQL that tests any row. Each custom criterion thus becomes a list of versions, and the search
goes on as any other does.
"""

import hashlib
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any, Protocol

from fhir_sandbox.fhir.r4.fhirpath import deadlines
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.custom_rows import CustomExtractor
from fhir_sandbox.fhir.search.extraction import IndexRows, Row
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, Parameter
from fhir_sandbox.fhir.search.query import (
    Among,
    AnyOf,
    Branch,
    Chain,
    Composite,
    Criterion,
    HasValue,
    Link,
    Not,
    Present,
    ReferredToBy,
    Token,
    has_custom,
    uses_custom,
)
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.dialect import Dialect
from fhir_sandbox.fhir.store.matching import Matching
from fhir_sandbox.fhir.store.planning import is_within_charts
from fhir_sandbox.fhir.store.scratch import Scratch
from fhir_sandbox.fhir.store.view import Version

_NOTHING = Among(())


class Finder(Protocol):
    """What this needs of Records."""

    access: Access | None

    def scan(self, branches: Sequence[Branch]) -> Iterator[Version]: ...

    def links(self, chain: Chain) -> list[Link]: ...

    def too_slow(self) -> FhirError: ...


@dataclass(frozen=True)
class CustomSearch:
    """Each method raises FhirError once the deadline has passed, or if an expression fails."""

    records: Finder
    deadline: float

    def resolve(self, branch: Branch) -> Branch:
        """Returns a branch with the same matches in the same order, which the index alone can answer."""
        if not has_custom(branch):
            return branch
        access = self.records.access
        if access and branch.type != ANY_TYPE and not access.covers(branch.type, "s"):
            return replace(branch, criteria=(_NOTHING,))  # the search leaves it out, or is refused
        known = Branch(branch.type, tuple(criterion for criterion in branch.criteria if not uses_custom(criterion)))
        for criterion in filter(uses_custom, branch.criteria):
            known = _with(known, self._resolve_criterion(criterion, known))
        if any(sort.parameter.expression for sort in branch.sort):
            return replace(branch, criteria=(self._with_sort_keys(known, branch),))
        return replace(branch, criteria=known.criteria)

    def references(self, versions: Iterator[Version], parameter: Parameter) -> set[Row]:
        """Returns the rows that the versions have for a reference parameter."""
        extractor = CustomExtractor([(ANY_TYPE, parameter)], follows_contained=False)
        with deadlines.until(self.deadline):
            return {row for rows, _ in self._extracted(extractor, versions) for row in rows.reference}

    def _resolve_criterion(self, criterion: Criterion, known: Branch) -> Criterion:
        """Returns a criterion that agrees with this one on the matches of `known`."""
        if not uses_custom(criterion):
            return criterion
        match criterion:
            case Not(inner):
                return Not(self._resolve_criterion(inner, known))
            case AnyOf(criteria):
                return AnyOf(tuple(self._resolve_criterion(inner, known) for inner in criteria))
            case ReferredToBy():
                return self._resolve_has(criterion, known)
            case Chain(parameter) if not parameter.expression:
                return self._resolve_chain(criterion, known)
        return self._passing(self._with_links(criterion), _custom_parameters(ANY_TYPE, criterion), known)

    def _resolve_has(self, criterion: ReferredToBy, known: Branch) -> ReferredToBy:
        parameter = criterion.parameters[0]
        if not parameter.expression:
            source = criterion.source
            if is_within_charts(known):  # so that the cost follows those charts
                source = _with(source, Chain(parameter, (known,)))
            return replace(criterion, source=self.resolve(source))
        rows = self.references(self.records.scan([criterion.source]), parameter)
        links = {(str(row[2]), str(row[3])) for row in rows if not (row[4] and criterion.skips_versioned)}
        return replace(criterion, source=Branch(ANY_TYPE, (_NOTHING,)), links=tuple(links))

    def _resolve_chain(self, chain: Chain, known: Branch) -> Criterion:
        """The chain's own parameter is built in, and one beyond it is custom."""
        branches = chain.branches
        if is_within_charts(known):
            branches = tuple(_with(branch, ReferredToBy(known, (chain.parameter,))) for branch in branches)
        to_stored = Chain(chain.parameter, tuple(map(self.resolve, branches)))
        if not chain.contained:
            return to_stored
        markers = Parameter("*", "token", tuple(replace(path, kind="contained") for path in chain.parameter.paths))
        contains = HasValue(markers, tuple(Token(None, branch.type) for branch in chain.contained))
        inside = Chain(chain.parameter, (), tuple(map(self._branch_with_links, chain.contained)), links=())
        return AnyOf((to_stored, self._passing(inside, _custom_parameters(ANY_TYPE, chain), _with(known, contains))))

    def _with_links(self, criterion: Criterion) -> Criterion:
        """Looks up the far end of each chain, which the scratch database does not hold."""
        if isinstance(criterion, Not):
            return Not(self._with_links(criterion.criterion))
        if not isinstance(criterion, Chain):
            return criterion
        links = self.records.links(Chain(criterion.parameter, tuple(map(self.resolve, criterion.branches))))
        return Chain(criterion.parameter, (), tuple(map(self._branch_with_links, criterion.contained)), tuple(links))

    def _branch_with_links(self, branch: Branch) -> Branch:
        return replace(branch, criteria=tuple(map(self._with_links, branch.criteria)))

    def _passing(self, criterion: Criterion, parameters: list[tuple[str, Parameter]], known: Branch) -> Among:
        extractor = CustomExtractor(parameters, follows_contained=isinstance(criterion, Chain))
        statement = Matching(Dialect(), ())
        select = f"SELECT v.row_id FROM text_index v WHERE {statement.test(criterion)}"
        found = self._select(extractor, known, statement, select)
        return Among(tuple(row_id for row_id, _ in found))

    def _with_sort_keys(self, known: Branch, branch: Branch) -> Among:
        sorts = [sort for sort in branch.sort if sort.parameter.expression]
        extractor = CustomExtractor([(ANY_TYPE, sort.parameter) for sort in sorts], follows_contained=False)
        statement = Matching(Dialect(), ())
        select = f"SELECT v.row_id, {', '.join(map(statement.sort_key, sorts))} FROM text_index v"
        found = self._select(extractor, known, statement, select)
        return Among(tuple(row_id for row_id, _ in found), tuple(keys for _, keys in found))

    def _select(
        self, extractor: CustomExtractor, known: Branch, statement: Matching, select: str
    ) -> list[tuple[int, tuple[Any, ...]]]:
        """Runs `select` on the rows of the candidates. Returns each version that it picks, with its other columns."""
        sharers = []
        with closing(Scratch()) as scratch, deadlines.until(self.deadline):
            for rows, row_ids in self._extracted(extractor, self.records.scan([known])):
                scratch.add(rows)
                sharers.append(row_ids)
            selected = scratch.fetch_by(self.deadline, statement, select)
        if selected is None:
            raise self.records.too_slow()
        return [(row_id, columns[1:]) for columns in selected for row_id in sharers[columns[0]]]

    def _extracted(
        self, extractor: CustomExtractor, versions: Iterator[Version]
    ) -> Iterator[tuple[IndexRows, list[int]]]:
        """Yields the rows of each distinct excerpt, and a list of the versions with it, which fills as it goes."""
        sharers: dict[bytes, list[int]] = {}
        for version in versions:
            if time.monotonic() > self.deadline:
                raise self.records.too_slow()
            excerpt = extractor.excerpt(version.type, version.body or b"")
            digest = hashlib.blake2b(excerpt, digest_size=16).digest()  # excerpts need not fit in memory
            if digest not in sharers:
                sharers[digest] = []
                yield self._rows(extractor, excerpt, version), sharers[digest]
            sharers[digest].append(version.row_id)
        mismatch = extractor.mismatch()
        if mismatch:
            raise FhirError(400, mismatch, "not-supported")

    def _rows(self, extractor: CustomExtractor, excerpt: bytes, version: Version) -> IndexRows:
        try:
            return extractor.rows(excerpt)
        except FhirPathError as error:
            if time.monotonic() > self.deadline:
                raise self.records.too_slow() from None
            raise FhirError(400, f"{error} (on {version.reference})", "processing") from None


def _with(branch: Branch, criterion: Criterion) -> Branch:
    return replace(branch, criteria=(*branch.criteria, criterion))


def _custom_parameters(type_name: str, criterion: Criterion) -> list[tuple[str, Parameter]]:
    """Returns those of a criterion, and those further along its chain, which a contained resource may have."""
    if isinstance(criterion, Not):
        return _custom_parameters(type_name, criterion.criterion)
    found = []
    if isinstance(criterion, HasValue | Present | Composite | Chain) and criterion.parameter.expression:
        found.append((type_name, criterion.parameter))
    if isinstance(criterion, Chain):
        for branch in criterion.branches:
            found += _custom_parameters(branch.type, branch.criteria[0])
    return found
