"""Whether a token's scopes kept a search from finding what a goal's `searched` is for."""

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.fhir.rest.evidence import as_codes, code_parameters
from fhir_sandbox.fhir.search.charts import SHARED
from fhir_sandbox.fhir.search.query import HasValue, Token
from fhir_sandbox.fhir.search.scope_queries import read_filter
from fhir_sandbox.fhir.search.scopes import Access, Scope
from fhir_sandbox.grading.evidence.codes import names_category, names_code
from fhir_sandbox.grading.evidence.lookups import Filter, Gap, Lookup
from fhir_sandbox.tasks.shape import Searched
from fhir_sandbox.tasks.task import Task


def scope_gap(search: Lookup, wanted: Searched, task: Task, episode: Episode) -> Gap | None:
    narrowed = search.asked.narrowed
    if narrowed is None:
        return None
    access = Access("", narrowed.scope, narrowed.patient)
    if not access.covers(wanted.type, "s"):
        return Gap(f"its token may not search {wanted.type}")
    hidden = narrowed.hidden.get(wanted.type)
    if hidden is not None and (not wanted.code or names_code(hidden, wanted)):
        return Gap("a query in its token's scope left out some of its matches")

    chart = f"Patient/{access.patient}"
    if wanted.patient == chart and wanted.type in access.in_chart("s"):
        return None
    if access.is_confined_to_chart(wanted.type, "s") and wanted.type not in SHARED and wanted.patient != chart:
        has_found_nobody = wanted.type == "Patient" and not search.returned
        if wanted.patient or has_found_nobody or chart not in task.patients_named:
            return Gap(f"its token is for the chart of {chart} alone", is_sure=bool(wanted.patient))

    scopes = access.narrowing(wanted.type, "s")
    usable = [scope for scope in scopes if scope.level != "patient" or wanted.patient in (None, chart)]
    findings = [_lets_through(scope, search, wanted, episode) for scope in usable]
    if not scopes or True in findings:
        return None
    within = " ".join(map(str, scopes))
    return Gap(f"its token finds only what is in {within}", is_sure=None not in findings)


def _lets_through(scope: Scope, search: Lookup, wanted: Searched, episode: Episode) -> bool | None:
    """Returns None if the rules cannot tell."""
    findings = {_filter_lets_through(scope, text, search, wanted, episode) for text in scope.query}
    if False in findings:
        return False
    return None if None in findings else True


def _filter_lets_through(scope: Scope, text: str, search: Lookup, wanted: Searched, episode: Episode) -> bool | None:
    test = read_filter(scope.type, text)
    if not isinstance(test, HasValue):
        return None
    if any(_asks_for_no_more(given, test) for given in search.filters):
        return True  # it is the agent's own filter, and is judged as such
    tokens = as_codes(test.values)
    if not wanted.code or not tokens:
        return None
    if test.parameter.name == "category":
        return names_category(tokens, wanted, episode)
    if test.parameter in code_parameters(wanted.type):
        return names_code(tokens, wanted) or None  # another coding may mean the same
    return None


def _asks_for_no_more(given: Filter, test: HasValue) -> bool:
    if given.is_negated or given.name != test.parameter.name or not given.values:
        return False
    without_systems = [Token(None, value.code) for value in test.values if isinstance(value, Token)]
    return set(given.values) <= {*test.values, *without_systems}
