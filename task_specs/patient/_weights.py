"""The tables of scenarios.yaml, checked, since a misspelt choice would silently change the mix."""

import re
from collections.abc import Collection
from decimal import Decimal

from fhir_sandbox import Hospital

from ..ehr._fhir import Spec

_COMPLEXITIES = ("simple", "complex")


def weights_of(hospital: Hospital) -> Spec:
    """Raises ValueError."""
    weights: Spec = hospital.entries("patient/scenarios")
    tables: dict[str, Collection[str] | None] = {
        "requests": None,
        "ages": None,
        "genders": ("female", "male"),
        "speakers": ("patient", "caregiver"),
        "complexities": _COMPLEXITIES,
        "routine_complexities": _COMPLEXITIES,
        "conditions": hospital.entries("conditions"),
        "risks": ("hidden", "none"),
        "severities": ("mild", "moderate", "severe"),
        "personalities": hospital.entries("patient/personalities"),
        "times": ("any", "morning", "afternoon"),
        "visits": ("either", "in person"),
    }
    for table, known in tables.items():
        place = f"seed_data/patient/scenarios.yaml: {table}"
        if not isinstance(weights.get(table), dict):
            raise ValueError(f"{place} must be there, and give each choice its weight")
        for name, entry in weights[table].items():
            if known is not None and name not in known:
                raise ValueError(f'{place} has no choice "{name}"; use {", ".join(known)}')
            if table == "ages" and not re.fullmatch(r"\d+-\d+", str(name)):
                raise ValueError(f'{place}: "{name}" must be a range such as 40-64')
            weight = entry.get("weight") if isinstance(entry, dict) else entry
            if not isinstance(weight, int | Decimal) or weight < 0:
                raise ValueError(f'{place}: the weight of "{name}" must be a number, 0 or more')
    return weights
