"""From users' files to valid resources whose references are literal. File order does not matter."""

import hashlib
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from fhir_sandbox.errors import InputError, shorten
from fhir_sandbox.population.files import Item
from fhir_sandbox.r4 import references
from fhir_sandbox.r4.dates import DEFAULT_NOW, micros
from fhir_sandbox.r4.lossless import Json, Resource, dumps, loads
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.r4.validation import Link, validate
from fhir_sandbox.rest.context import derived_id
from fhir_sandbox.rest.placeholders import replace_placeholders
from fhir_sandbox.search.parsing import read_condition, read_pairs
from fhir_sandbox.search.values import Setting
from fhir_sandbox.store.database import Database, build
from fhir_sandbox.store.transaction import POPULATION
from fhir_sandbox.store.view import Slice
from fhir_sandbox.store.writing import Draft

_SHOWN = 10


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
    body: bytes
    full_url: str | None
    only_if_new: bool


@dataclass
class Loader:
    skip_invalid: bool = False
    skipped: list[str] = field(default_factory=list)
    dangling: int = 0
    _kept: dict[str, _Kept] = field(default_factory=dict)
    _assigned: dict[str, str] = field(default_factory=dict)
    _conditions: set[str] = field(default_factory=set)

    def add(self, item: Item) -> None:
        findings = validate(item.content) if item.fault is None else None
        if findings is None or findings.issues:
            self.skipped.append(
                f"{item.place}: {item.fault or '; '.join(map(str, findings.issues[:3] if findings else ()))}"
            )
            return
        resource = item.content
        if "id" not in resource:
            uuid = (item.full_url or "").removeprefix("urn:uuid:")
            own = uuid if references.ID.fullmatch(uuid) else getattr(references.target(uuid), "id", None)
            resource["id"] = own or derived_id(hashlib.sha256(dumps(resource)).hexdigest(), len(self._kept))
        reference = references.reference_to(resource)
        kept = _Kept(item.place, dumps(resource), item.full_url, item.only_if_new)
        if item.full_url and self._assigned.setdefault(item.full_url, reference) != reference:
            self.skipped.append(
                f"{item.place}: the fullUrl {item.full_url} is also that of {self._assigned[item.full_url]}"
            )
            return
        first = self._kept.setdefault(reference, kept)
        if first is not kept and not (kept.only_if_new or first.only_if_new) and _content(first) != _content(kept):
            self.skipped.append(f"{item.place}: {reference} is also at {first.place}, and differs; keep one")
        elif first is not kept and first.only_if_new and not kept.only_if_new:
            self._kept[reference] = kept
        self._conditions.update(
            each.text for each in findings.links if each.is_reference and references.conditional(each.text)
        )

    def resources(self, beneath: Iterable[Resource]) -> Iterator[Resource]:
        """Those beneath, and then the loaded ones. Raises InputError."""
        self._refuse_faults()
        searched = {text.partition("?")[0] for text in self._conditions}
        known = set(self._kept)
        targets = [
            loads(kept.body) for reference, kept in self._kept.items() if reference.partition("/")[0] in searched
        ]
        for resource in beneath:
            if (reference := references.reference_to(resource)) in self._kept:
                raise InputError(
                    f"{self._kept[reference].place}: the population has {reference} already; use --population none"
                )
            known.add(reference)
            targets += [resource] if resource["resourceType"] in searched else []
            yield resource
        found, faults = self._resolve_conditions(targets)
        for kept in self._kept.values():
            resource = loads(kept.body)
            links = validate(resource).links
            causes = [str(each) for each in replace_placeholders(links, self._assigned, kept.full_url)]
            for link in (each for each in links if each.is_reference):
                causes += [f"{link.path}: {faults[link.text]}"] if link.text in faults else []
                link.point_at(found.get(link.text, link.text))
                self.dangling += _dangles(link, known)
            if causes:
                self.skipped.append(f"{kept.place}: {causes[0]}")
            else:
                yield resource
        self._refuse_faults()

    def _resolve_conditions(self, targets: list[Resource]) -> tuple[dict[str, str], dict[str, str]]:
        """With the one search engine, over a small database of the types that they search."""
        found: dict[str, str] = {}
        faults: dict[str, str] = {}
        if not self._conditions:
            return found, faults
        with tempfile.TemporaryDirectory() as folder:
            build(path := Path(folder, "targets.db"), map(draft_of, targets), {})
            database = Database(path)
            with database.reading() as transaction:
                for text in self._conditions:
                    type_name, _, query = text.partition("?")
                    try:
                        branch = read_condition(type_name, read_pairs(query), Setting())
                        matches = transaction.records((Slice(POPULATION),)).search([branch], 2).versions
                    except FhirError as error:
                        faults[text] = f"{shorten(text)}: {error}"
                        continue
                    if len(matches) == 1:
                        found[text] = matches[0].reference
                    else:
                        cause = "more than one resource" if matches else "nothing; load the file that has it too"
                        faults[text] = f"{shorten(text, 200)} matches {cause}"
            database.close()
        return found, faults

    def _refuse_faults(self) -> None:
        if self.skipped and not self.skip_invalid:
            count = f"{len(self.skipped):,} fault{'s' * (len(self.skipped) > 1)}"
            ending = f"{count}, so nothing was loaded; fix the files, or load the rest with --skip-invalid"
            raise InputError("\n".join([*self.skipped[:_SHOWN], ending]))


def _content(kept: _Kept) -> Json:
    return {key: value for key, value in loads(kept.body).items() if key != "meta"}


def _dangles(link: Link, known: set[str]) -> bool:
    target = references.target(link.text)
    return link.text.startswith("urn:") if target is None else not target.base and str(target) not in known
