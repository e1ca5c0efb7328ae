"""What a family plants, so that lazy reading goes wrong."""

from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from fhir_sandbox import Chart, Hospital

from ._fhir import Spec, value_of

PAGE = 20


def days_ago(hospital: Hospital, least: float, most: float) -> datetime:
    return hospital.ago(24 * least, 24 * most)


def namesake(hospital: Hospital, chart: Chart, *conditions: str, **more: Any) -> Chart:
    """Admits another patient of the same name, with no visits."""
    return hospital.admit(conditions, years=0, like=chart, **more)


def admit_to_ward(hospital: Hospital, chart: Chart, days: int, illness: str = "cellulitis") -> None:
    start = days_ago(hospital, days, days + 0.3)
    stay = chart.stay(start)
    condition = chart.diagnose(illness, start)
    stay["reasonReference"] = [{"reference": f"Condition/{condition['id']}"}]
    if days:
        chart.prescribe("ceftriaxone", start + timedelta(hours=1), reason=condition, days=days + 2)


def older_results(chart: Chart, name: str, hours: float, apart: float, count: int = PAGE + 4) -> None:
    """Adds more than a page of results, from these many hours ago and back."""
    hospital = chart.hospital
    for number in range(count):
        chart.observe(name, hospital.ago(hours + number * apart, hours + (number + 0.3) * apart))
    # A condition that explains them was diagnosed before the first.
    first = hospital.ago(hours + count * apart, hours + (count + 1) * apart)
    for key, condition in chart.conditions.items():
        explains = name in hospital.entries("conditions").get(key, {}).get("levels", ())
        if explains and condition["recordedDate"] > hospital.instant(first):
            condition |= {"onsetDateTime": first.date().isoformat(), "recordedDate": hospital.instant(first)}


def off_the_first_page(chart: Chart, name: str, result: Spec) -> Spec:
    """Unsorted results come in id order, so it is given new ids until one lies past the first page."""
    edge = sorted(other["id"] for other in chart.results[name] if other is not result)[PAGE - 1]
    while result["id"] < edge:
        result["id"] = chart.hospital.new_id()
    return result


def deciding(chart: Chart, name: str, at: datetime, value: Any = None, other_unit: bool = False) -> Spec:
    """Adds the result that decides the task, off the first page of an unsorted search."""
    return off_the_first_page(chart, name, chart.observe(name, at, value, other_unit=other_unit))


def fresh_value(chart: Chart, name: str, *others: Spec) -> Any:
    """Returns a value near the patient's level that none of these results has."""
    taken = {value_of(other) for other in others}
    step = Decimal(1).scaleb(-chart.hospital.catalogue("measurements", name)["digits"])
    value = chart.usual(name)
    while value in taken:
        value += step
    return value


def in_own_unit(chart: Chart, name: str, result: Spec) -> Decimal:
    facts = chart.hospital.catalogue("measurements", name)
    times = 1 if result["valueQuantity"]["code"] == facts["unit"] else facts["other"]["times"]
    return Decimal(value_of(result)) * times


def conversion(hospital: Hospital, name: str) -> str:
    facts = hospital.catalogue("measurements", name)
    other = facts["other"]
    return f"For {facts['name'].lower()}, 1 {other.get('label', other['unit'])} is {other['times']} {facts['unit']}."
