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

_LINK_RANK = 5
_SCAN_RANK = 11  # every row of the parameter must be read
_NO_DRIVER = 100


def patients_of(branch: Branch) -> Sequence[str]:
    return next(filter(None, map(patients_required, branch.criteria)), ())


def driver_of(branch: Branch) -> Criterion | None:
    for_patient = bool(patients_of(branch))
    ranks = [_rank(criterion, for_patient) for criterion in branch.criteria]
    if not ranks or min(ranks) >= _NO_DRIVER:
        return None
    return branch.criteria[ranks.index(min(ranks))]


def is_within_charts(branch: Branch) -> bool:
    """Says whether the branch's candidates are named patients, or lie in their charts."""
    is_named = branch.type == "Patient" and any(_rank(criterion, False) <= 1 for criterion in branch.criteria)
    return is_named or bool(patients_of(branch))


def is_broad(branch: Branch) -> bool:
    """Says whether the branch matches by values alone, which are likely to be found in many charts."""
    return all(
        isinstance(criterion, HasValue | Composite) and _rank(criterion, False) > _LINK_RANK
        for criterion in branch.criteria
    )


def _rank(criterion: Criterion, for_patient: bool) -> int:
    """Returns a lower number for a criterion that is likely to match less."""
    match criterion:
        case Among():
            return 0
        case AnyOf(criteria):
            exact = all(isinstance(inner, HasValue | Chain | ReferredToBy | Among) for inner in criteria)
            return max(_rank(inner, False) for inner in criteria) if exact else _NO_DRIVER
        case Chain() | ReferredToBy():
            return _LINK_RANK
        case Composite():
            return 2 if for_patient and criterion.parameter.components[0][0].kind == "token" else 7
        case HasValue(parameter, values):
            if parameter.name == "_id":
                return 0
            for value in values:
                if isinstance(value, Token) and value.code is None:
                    return _SCAN_RANK
                if isinstance(value, Text) and (value.how == "contains" or parameter.kind == "token"):
                    return _SCAN_RANK
            if parameter.kind != "token":
                return {"uri": 1, "reference": 4, "string": 6, "date": 8}.get(parameter.kind, 9)
            if "Identifier" in parameter.types:
                return 1
            if parameter.types <= {"code", "boolean"} or "category" in parameter.name or "status" in parameter.name:
                return 3 if for_patient else 10
            return 2 if for_patient else 7
    return _NO_DRIVER
