"""What a search asked about, for the log: a goal's `searched` is judged on this."""

from collections.abc import Iterator, Sequence

from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.rest.subsets import shows_content
from fhir_sandbox.search.parameters import ANY_TYPE, Parameter, parameters
from fhir_sandbox.search.query import (
    AnyOf,
    Branch,
    Chain,
    Composite,
    Criterion,
    HasValue,
    Not,
    Phrase,
    Pointer,
    Present,
    Query,
    ReferredToBy,
    Token,
    Value,
)
from fhir_sandbox.store.records import Records
from fhir_sandbox.store.view import Version

# A chain that finds more patients than this, such as patient.gender=female, is not about any one of them.
FEW = 10
# The parameters that say what a resource is about. A type's own are those of the first group that it has.
_CODES = (("code", "combo-code", "component-code", "medication"), ("vaccine-code",), ("type",), ("service-type",))


def asked(records: Records, query: Query, matches: Sequence[Version]) -> list[dict[str, Json]]:
    """For each type: the patients that the search was narrowed to, and the codes that it let through."""
    found = []
    for branch in query.branches:
        own = [version for version in matches if version.type == branch.type]
        patients = _narrowed_to(records, branch)
        if shows_content(query):
            found.append(
                {"type": branch.type, "patients": patients} | _code_filters(records, branch, own) | _categories(branch)
            )
        for include in query.includes:
            if include.reverse and branch.type == "Patient" and include.target in (None, "Patient"):
                shown = [each.reference for each in own if each.reference in patients]
                if shown and (include.parameter is None or _names_own_patient(include.source or "", include.parameter)):
                    found.append({"type": include.source or ANY_TYPE, "patients": shown})
    return found


def _names_own_patient(type_name: str, parameter: Parameter) -> bool:
    """`subject` says whose chart it is; `performer`, which can also be a patient, does not."""
    own = parameters(type_name)
    patient = own.get("patient") or own.get("subject")
    return patient is None or not set(patient.keys).isdisjoint(parameter.keys)


def _narrowed_to(records: Records, branch: Branch) -> list[str]:
    if branch.type == "Patient":
        few = records.search([branch], FEW) if branch.criteria else None
        return [version.reference for version in few.versions] if few and few.cursor is None else []
    if any(isinstance(each, HasValue) and each.parameter.name == "_id" for each in branch.criteria):
        return []
    narrowings = [set(each) for criterion in branch.criteria if (each := _patients(records, branch.type, criterion))]
    return sorted(set.intersection(*narrowings)) if narrowings else []


def _patients(records: Records, type_name: str, criterion: Criterion) -> list[str]:
    if isinstance(criterion, AnyOf):
        return [patient for each in criterion.criteria for patient in _patients(records, type_name, each)]
    if not isinstance(criterion, HasValue | Chain) or criterion.parameter.kind != "reference":
        return []
    parameter = criterion.parameter
    whose = "Patient" in parameter.targets and _names_own_patient(type_name, parameter)
    if isinstance(criterion, HasValue):
        pointers = [value for value in criterion.values if isinstance(value, Pointer)]
        if whose:
            return [f"Patient/{each.target}" for each in pointers if each.type in (None, "Patient")]
        ids = tuple(Token(None, each.target) for each in pointers)
        branches = [Branch("Encounter", (HasValue(parameters("Encounter")["_id"], ids),))] if ids else []
    else:
        branches = list(criterion.branches)
    for branch in branches:
        if branch.type == "Encounter" and parameter.name in ("encounter", "context"):
            return _narrowed_to(
                records, Branch("Patient", (ReferredToBy(branch, (parameters("Encounter")["patient"],)),))
            )
        if branch.type == "Patient" and whose:
            return _narrowed_to(records, branch)
    return []


def code_parameters(type_name: str) -> list[Parameter]:
    own = parameters(type_name)
    return [own[name] for name in next((group for group in _CODES if group[0] in own), ()) if name in own]


def _code_filters(records: Records, branch: Branch, matches: Sequence[Version]) -> dict[str, Json]:
    """`only` has a list for each filter that a code must be on, `never` the codes shut out, `seen` those returned."""
    keys = {key for parameter in code_parameters(branch.type) for key in parameter.keys}
    only: list[list[str]] = []
    never: list[str] = []
    for criterion in branch.criteria:
        negated = isinstance(criterion, Not)
        inner = criterion.criterion if isinstance(criterion, Not) else criterion
        if isinstance(inner, Present):
            only += [[]] if negated and not keys.isdisjoint(inner.parameter.keys) else []
        elif any(isinstance(each, Phrase) for each in _leaves(criterion)):
            only.append([])  # which codes a search by words lets through shows only in what it returned
        elif (tokens := _tokens(inner, keys)) is not None:
            never += tokens if negated else []
            only += [] if negated else [tokens]
    if not (only or never):
        return {}
    return {"only": only, "never": never, "seen": records.codes(matches, keys)}


def _categories(branch: Branch) -> dict[str, Json]:
    """Asking for vital signs shuts out a lab's code as surely as asking for another code does."""
    asked_for = [
        _written(c.values) for c in branch.criteria if isinstance(c, HasValue) and c.parameter.name == "category"
    ]
    return {"categories": found} if (found := [each for each in asked_for if each]) else {}


def _tokens(criterion: Criterion, keys: set[int]) -> list[str] | None:
    """The codes that the criterion names; none if it filters by text; None if it is not about the code at all."""
    if isinstance(criterion, Composite) and not keys.isdisjoint(criterion.parameter.components[0][0].keys):
        return _written([value[0] for value in criterion.values])
    if not isinstance(criterion, HasValue | Chain) or keys.isdisjoint(criterion.parameter.keys):
        return None
    if isinstance(criterion, HasValue):
        return _written(criterion.values)
    inner = criterion.branches[0].criteria[0]
    return _written(inner.values) if isinstance(inner, HasValue) and inner.parameter.name == "code" else []


def _leaves(criterion: Criterion) -> Iterator[Criterion]:
    if isinstance(criterion, AnyOf):
        for each in criterion.criteria:
            yield from _leaves(each)
    elif isinstance(criterion, Not):
        yield from _leaves(criterion.criterion)
    else:
        yield criterion


def _written(values: Sequence[Value]) -> list[str]:
    tokens = [value for value in values if isinstance(value, Token)]
    return [(each.code or "") if each.system is None else f"{each.system}|{each.code or ''}" for each in tokens]
