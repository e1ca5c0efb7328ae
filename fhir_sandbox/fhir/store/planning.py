"""Which criterion of a branch, its driver, finds the candidates. The choice changes the cost, and never the result."""

from collections.abc import Sequence

from fhir_sandbox.fhir.search.charts import patients_required
from fhir_sandbox.fhir.search.query import (
    Among,
    AnyOf,
    Branch,
    Chain,
    Composite,
    Criterion,
    HasValue,
    ReferredToBy,
    Text,
    Token,
)

_LINK = 5
_NO_DRIVER = 100


def patients_of(branch: Branch) -> Sequence[str]:
    return next(filter(None, map(patients_required, branch.criteria)), ())


def driver_of(branch: Branch) -> Criterion | None:
    for_patient = bool(patients_of(branch))
    ranks = [_rank(each, for_patient) for each in branch.criteria]
    return branch.criteria[ranks.index(min(ranks))] if ranks and min(ranks) < _NO_DRIVER else None


def is_within_charts(branch: Branch) -> bool:
    """Whether its candidates are named patients, or lie in their charts."""
    is_named = branch.type == "Patient" and any(_rank(each, False) <= 1 for each in branch.criteria)
    return is_named or bool(patients_of(branch))


def is_broad(branch: Branch) -> bool:
    """Whether it matches by values alone, which are likely to be found in many charts."""
    return all(isinstance(each, HasValue | Composite) and _rank(each, False) > _LINK for each in branch.criteria)


def _rank(criterion: Criterion, for_patient: bool) -> int:
    """Lower for a criterion that is likely to match less."""
    match criterion:
        case Among():
            return 0
        case AnyOf(criteria):
            exact = all(isinstance(each, HasValue | Chain | ReferredToBy | Among) for each in criteria)
            return max(_rank(each, False) for each in criteria) if exact else _NO_DRIVER
        case Chain() | ReferredToBy():
            return _LINK
        case Composite():
            return 2 if for_patient and criterion.parameter.components[0][0].kind == "token" else 7
        case HasValue(parameter, values):
            if parameter.name == "_id":
                return 0
            if any(isinstance(each, Token) and each.code is None for each in values):
                return 11
            if any(isinstance(each, Text) and (each.how == "contains" or parameter.kind == "token") for each in values):
                return 11
            if parameter.kind != "token":
                return {"uri": 1, "reference": 4, "string": 6, "date": 8}.get(parameter.kind, 9)
            if "Identifier" in parameter.types:
                return 1
            if parameter.types <= {"code", "boolean"} or "category" in parameter.name or "status" in parameter.name:
                return 3 if for_patient else 10
            return 2 if for_patient else 7
    return _NO_DRIVER
