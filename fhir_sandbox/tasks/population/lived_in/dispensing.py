"""How much of a drug a pharmacy hands over."""

import math

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.codes import quantity

_SUPPLY_DAYS = 90  # of a drug that is taken for good
_AS_NEEDED_DAYS = 30  # at its most frequent dose


def supply_days(facts: dict[str, Json]) -> int:
    """Returns how long one fill lasts, for an entry of medications.yaml."""
    if facts.get("days"):
        return int(facts["days"])
    return _AS_NEEDED_DAYS if facts.get("as_needed") else _SUPPLY_DAYS


def quantity_for(facts: dict[str, Json], days: int) -> dict[str, Json]:
    if "pack" in facts:
        return {"value": math.ceil(days / 30), "unit": facts["pack"]}
    doses = math.ceil(days / facts.get("every_days", 1)) * facts.get("per_day", 1)
    if "per_ml" in facts:
        return quantity(5 * math.ceil(doses * facts["dose"] / facts["per_ml"] / 5), {"unit": "mL"})
    if "route" in facts:
        return {"value": doses, "unit": "dose"}
    return {"value": doses * facts.get("tablets", 1), "unit": "capsule" if "Capsule" in facts["name"] else "tablet"}
