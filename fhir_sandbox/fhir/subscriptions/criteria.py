"""A Subscription's criteria, which are a search of one type. Nothing in them may be ignored."""

from collections.abc import Callable
from typing import NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, no_such_type
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.criteria import RESULT_PARAMETERS
from fhir_sandbox.fhir.search.parsing import GENERAL_PARAMETERS, read_pairs, read_query
from fhir_sandbox.fhir.search.query import Branch
from fhir_sandbox.fhir.search.values import Setting

_LONGEST = 8000


class Criteria(NamedTuple):
    type: str
    pairs: list[tuple[str, str]]

    def branch(self, setting: Setting) -> Branch:
        """Raises FhirError."""
        return read_query([self.type], self.pairs, setting).branches[0]


def read_criteria(text: str, localize: Callable[[str], str]) -> Criteria:
    """References to this sandbox become relative, so that a fork reads them the same. Raises FhirError."""
    if len(text) > _LONGEST:
        raise FhirError(400, f"can have {_LONGEST:,} characters at most")
    path, _, query = localize(text.strip()).partition("?")
    type_name = path.strip("/")
    if not type_name.isalpha():
        raise FhirError(400, "must be a search of one type, such as Observation?status=final")
    if type_name not in RESOURCE_TYPES:
        raise FhirError(400, no_such_type(type_name))
    pairs = []
    for key, value in read_pairs(query):
        if not value:
            raise FhirError(400, f"{shorten(key)} has no value; give it one, or leave it out")
        if key.partition(":")[0] in RESULT_PARAMETERS:
            raise FhirError(400, f"{shorten(key)} shapes the reply to a search, and a hook gets none; leave it out")
        if key not in GENERAL_PARAMETERS:  # R4's own examples have _format
            pairs.append((key, ",".join(localize(part) or part for part in value.split(","))))
    return Criteria(type_name, pairs)
