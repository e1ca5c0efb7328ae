"""Searching for the conditions in users' files. The one search engine answers them, from a small database."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from fhir_sandbox.core.processes.scratch import temporary_folder
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.parsing import read_condition, read_pairs
from fhir_sandbox.fhir.search.values import Setting
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.sqlite import Sqlite, build
from fhir_sandbox.fhir.store.transaction import POPULATION
from fhir_sandbox.fhir.store.view import Slice
from fhir_sandbox.fhir.store.writing import Draft
from fhir_sandbox.tasks.population.loading.candidates import Candidate

Search = Callable[[str], list[str]]  # from Type?query to the Type/id of each match; raises FhirError
_MOST_MATCHES = 10_000


@contextmanager
def searching(drafts: Iterable[Draft]) -> Iterator[Search]:
    with temporary_folder() as folder:
        path = Path(folder, "targets.db")
        build(path, drafts, {})
        with closing(Database(Sqlite(path))) as database, database.reading() as transaction:
            records = transaction.records((Slice(POPULATION),))

            def search(condition: str) -> list[str]:
                type_name, _, query = condition.partition("?")
                branch = read_condition(type_name, read_pairs(query), Setting())
                return [version.reference for version in records.search([branch], _MOST_MATCHES).versions]

            yield search


def matches_of(search: Search, candidate: Candidate) -> list[str]:
    """Returns what the condition of a write finds. A condition that cannot be searched finds nothing."""
    if candidate.condition:
        with suppress(FhirError):
            return search(f"{candidate.type}?{candidate.condition}")
    return []


def might_match(condition: str, text: bytes) -> bool:
    """An invalid resource cannot be searched. This tells whether its text has each value that is asked for."""
    lowered = text.decode(errors="replace").lower()
    for name, value in read_pairs(condition.partition("?")[2]):
        ending = ""
        if name in ("identifier", "_id"):  # these match whole values
            ending = r'["\s,}]'
        codes = [re.escape(alternative.rpartition("|")[2].lower()) for alternative in value.split(",")]
        if not re.search(rf'[":\s]({"|".join(codes)}){ending}', lowered):
            return False
    return True
