"""What makes a visit time-bound (SCH-3 to SCH-5). Each function plants the facts, or their look-alike."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal

from ...ehr._fhir import SYSTEMS, Spec, quantity
from .._kit.charting import add_fill
from .._kit.days import short_date, working_day
from .clinic import Case, Clinic
from .rules import Rule, after_a_stay, at_main_street, with_a_doctor

_AGO = {1: "yesterday", 2: "the day before yesterday"}


def discharge(clinic: Clinic, case: Case, is_twin: bool) -> Rule:
    last = clinic.day(1) if case.course == "stranded" else clinic.day(2, 5)
    home = last - timedelta(days=clinic.handbook["discharge_days"])
    _tell_of(clinic, case, "discharge", home, is_twin)
    return after_a_stay(last)


def stitches(clinic: Clinic, case: Case, is_twin: bool) -> Rule:
    last = clinic.day(3, 5)
    sewn = last - timedelta(days=clinic.handbook["stitches_most"])
    _tell_of(clinic, case, "stitches", sewn, is_twin)
    return at_main_street(last, first=sewn + timedelta(days=clinic.handbook["stitches_least"]))


def surgery(clinic: Clinic, case: Case, is_twin: bool) -> Rule:
    last = clinic.day(2, 5)
    operation = working_day(last, clinic.handbook["surgery_days"])
    sooner = 0
    if clinic.shift.level != "easy" and not is_twin:
        sooner = clinic.random.choice((7, 14))
    listed = short_date(operation + timedelta(days=sooner))
    case.facts.append(clinic.plant(case.chart, "surgery", clinic.days_ago(20, 40), date=listed))
    if sooner or is_twin:
        name = "surgery-twin" if is_twin else "surgery-moved"
        case.facts.append(clinic.plant(case.chart, name, clinic.days_ago(3, 12), count=sooner))
    return with_a_doctor(last)


def supply(clinic: Clinic, case: Case, is_twin: bool) -> Rule:
    """A full fill, a part fill, and a third that only the twin has picked up."""
    last = clinic.day(2, 5)
    per_day = clinic.random.choice((2, 3))
    part = clinic.random.randint(14, 18)
    first = last - timedelta(days=28 + part - 1)
    drug = clinic.hospital.concept("medications", "tramadol")
    dosage = {
        "text": f"Take 1 tablet by mouth {per_day} times a day for back pain.",
        "timing": {"repeat": {"frequency": per_day, "period": 1, "periodUnit": "d"}},
    }
    order = case.chart.add(
        "MedicationRequest",
        clinic.at(first, 8),
        status="active",
        intent="order",
        medicationCodeableConcept=drug,
        authoredOn=first.isoformat(),
        requester=clinic.absent.pointer,
        dosageInstruction=[dosage],
        dispenseRequest={"numberOfRepeatsAllowed": 2, "quantity": {"value": 28 * per_day, "unit": "tablet"}},
    )

    def fill(at: datetime, days: int, is_collected: bool = True) -> Spec:
        status = "completed" if is_collected else "cancelled"
        amount = {"value": days * per_day, "unit": "tablet"}
        return add_fill(case.chart, at, order, is_collected, status=status, quantity=amount)

    fill(clinic.during(first), 28)
    case.facts.append(fill(clinic.during(first + timedelta(days=26)), part))
    fill(clinic.days_ago(2, 4), 28, is_collected=is_twin)
    return Rule(last=last, doctor=True)


def potassium(clinic: Clinic, case: Case, is_twin: bool) -> Rule:
    margin = Decimal("-0.2" if is_twin else "0.2")
    value = Decimal(str(clinic.handbook["potassium"])) + margin
    result = case.chart.observe("potassium", clinic.days_ago(1, 2), value)
    case.facts.append(_from_outside(clinic, result, "K, serum", quantity(value, "mmol/L")))
    return potassium_rule(clinic)


def potassium_rule(clinic: Clinic) -> Rule:
    return at_main_street(clinic.day(clinic.handbook["potassium_days"]))


def hemoglobin(clinic: Clinic, case: Case, is_twin: bool) -> Rule:
    """It falls in two steps, neither of which is enough. The twin's highest value was entered in error."""
    highest = Decimal(clinic.random.randint(150, 156)) / 10
    latest = highest - Decimal(str(clinic.handbook["hemoglobin_fall"])) - Decimal("0.3")
    status = "entered-in-error" if is_twin else "final"
    case.facts.append(case.chart.observe("hemoglobin", clinic.days_ago(220, 320), highest, status))
    case.chart.observe("hemoglobin", clinic.days_ago(80, 140), highest - 1)
    result = case.chart.observe("hemoglobin", clinic.days_ago(2, 9), latest)
    case.facts.append(_from_outside(clinic, result, "Hgb, whole blood", quantity(int(latest * 10), "g/L")))
    return with_a_doctor(clinic.day(clinic.handbook["hemoglobin_days"]))


def add_ordinary_results(clinic: Clinic, case: Case) -> None:
    chart = case.chart
    chart.observe("potassium", clinic.days_ago(30, 300), Decimal(clinic.random.randint(38, 48)) / 10)
    if "hemoglobin" not in chart.results:
        for at in (clinic.days_ago(150, 320), clinic.days_ago(20, 100)):
            chart.observe("hemoglobin", at, Decimal(clinic.random.randint(137, 145)) / 10)
    if "sodium" not in chart.results:
        chart.observe("sodium", clinic.days_ago(2, 200), clinic.random.randint(137, 143))


def _tell_of(clinic: Clinic, case: Case, name: str, day: date, is_twin: bool) -> None:
    """The patient's message dates the event by its own day, or at easy outright."""
    later = clinic.random.choice(list(_AGO))
    ago = f"on {short_date(day)}" if clinic.shift.level == "easy" else _AGO[later]
    at = clinic.during(day + timedelta(days=later))
    case.facts.append(clinic.plant(case.chart, f"{name}-twin" if is_twin else name, at, ago=ago))


def _from_outside(clinic: Clinic, result: Spec, name: str, value: Spec) -> Spec:
    """At hard, the result has another laboratory's code and unit, and no flag."""
    if clinic.shift.level == "hard":
        coding = {"system": SYSTEMS["local code"], "code": name.partition(",")[0].upper(), "display": name}
        result |= {"code": {"coding": [coding], "text": name}, "valueQuantity": value}
        result["performer"] = [{"display": "Tri-County Laboratories"}]
        del result["interpretation"], result["referenceRange"]
    return result


REASONS: dict[str, Callable[[Clinic, Case, bool], Rule]] = {
    reason.__name__: reason for reason in (discharge, stitches, surgery, supply, potassium, hemoglobin)
}
