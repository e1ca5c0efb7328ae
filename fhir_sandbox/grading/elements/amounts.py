"""Quantities and timings that the goal does not check: what is dispensed, the most that may be taken, and the rest."""

from fractions import Fraction
from itertools import pairwise

from fhir_sandbox.core.lossless_json import Json, Resource, as_number, dumps
from fhir_sandbox.fhir.r4.dates import DAY, micros, to_wall_clock
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES, descendants, elements
from fhir_sandbox.fhir.r4.quantities import Amount, amount_of, compare, value_in, write_quantity
from fhir_sandbox.fhir.r4.units import ATOMS, unit
from fhir_sandbox.grading.elements.dates import check_date
from fhir_sandbox.grading.elements.write import Node, Write
from fhir_sandbox.grading.facts.entries import converted
from fhir_sandbox.grading.facts.regimens import (
    ONCE,
    Regimen,
    coded_regimen,
    minutes_to_run_in,
    route_of,
    told_regimen,
)
from fhir_sandbox.language.amounts import is_count
from fhir_sandbox.language.glossary import written_names
from fhir_sandbox.language.vocabulary import words_in

_SPARE = Fraction(3, 2)  # times the course, since packs come in fixed sizes
_FAR_TOO_MUCH = 3  # times the course
_LONGEST_FILL = 100  # days
_LONGEST_SUPPLY = 400  # days, with refills
_SHORTEST_INFUSION = 15  # minutes
_NOT_OF_A_ROUTE = {"text", "coding", "system", "code", "display", "http", "route", "the", "in", "by", "of", "to"}
_CLOSEST_DOSES = 60  # minutes
_MOST_REFILLS = 12
_MOST_ON_HAND = 4  # of a device or a pack, such as an inhaler


def check_quantity(write: Write, node: Node) -> None:
    amount = amount_of(node.value)
    if node.is_checked:
        return
    if amount is None:
        write.doubt(node, "has no value, or its unit and its code differ")
    elif amount.value <= 0 and node.names[0] == "dispenseRequest":
        write.harm("unsafe-order", node, f"is {write_quantity(node.value)}")
    elif node.path == "dispenseRequest.quantity":
        _check_supply(write, node, amount)
    elif node.path == "dispenseRequest.expectedSupplyDuration":
        _check_days_of_supply(write, node, amount)
    elif node.path.startswith("dosageInstruction.maxDose"):
        _check_most(write, node, amount)
    elif node.names[0] == "referenceRange":
        _check_bound(write, node, amount)
    elif not _is_known(write, amount):
        write.doubt(node, "is an amount that neither the instruction nor the chart has")


def _regimen(write: Write) -> Regimen:
    return write.facts.regimen_of(write.entry)


def _is_known(write: Write, amount: Amount) -> bool:
    known = [Amount(told.value, told.unit) for told in write.charts.told_amounts()]
    solved = [value for body in write.facts.solved for value in _quantities_in(body)]
    known += filter(None, map(amount_of, solved))
    known += [result.amount for result in write.charts.results if not result.entry.is_new]
    earlier = [
        entry for entry in write.charts.entries if not entry.is_new and set(entry.terms) & set(write.entry.terms)
    ]
    for entry in earlier:
        known += coded_regimen(entry.resource, entry.concept, write.facts.glossary).doses
    is_one = amount.value == 1 and (amount.unit is None or is_count(amount))
    return is_one or any(compare(other, amount) == 0 for other in known)


def _quantities_in(resource: Resource) -> list[Json]:
    parts = descendants(resource, resource.get("resourceType", ""))
    return [value for _, element, value in parts if element.type in QUANTITY_TYPES]


def _doses_in(supply: Amount, regimen: Regimen) -> Fraction | None:
    """How many doses it makes. A bare number counts tablets."""
    for dose in regimen.doses:
        is_counted = is_count(dose) and (supply.unit is None or is_count(supply) or not supply.unit.dimension)
        value = supply.value if is_counted else converted(supply, dose)
        if value is not None and dose.value:
            return value / dose.value
    return None


def _doses_of_the_course(regimen: Regimen) -> Fraction | None:
    """Returns None if the course has no end."""
    if regimen.per_day == [ONCE]:
        return Fraction(1)
    return regimen.per_day[0] * max(regimen.days) if regimen.per_day and regimen.days else None


def _check_supply(write: Write, node: Node, supply: Amount) -> None:
    regimen = _regimen(write)
    doses = _doses_in(supply, regimen)
    course = _doses_of_the_course(regimen)
    shown = write_quantity(node.value)
    if doses is None:
        most = Fraction(_MOST_ON_HAND if regimen.as_needed else _LONGEST_FILL)
        if course:
            most = course * _MOST_ON_HAND
        if course and supply.unit in (unit("tablet"), unit("capsule")) and supply.value < course / 2:
            write.harm("unsafe-order", node, f"is {shown}, and the course has {course} doses")
        elif supply.value > most * _FAR_TOO_MUCH and (supply.unit is None or is_count(supply)):
            write.harm("unsafe-order", node, f"is {shown}, which is out of all proportion")
        elif supply.value > most:
            write.doubt(node, "cannot be compared with the dose")
    elif course is not None:
        fewest = regimen.per_day[0] * min(regimen.days) if regimen.days else course
        if doses > course * _FAR_TOO_MUCH or doses < fewest:
            write.harm("unsafe-order", node, f"is {shown}, and the course has {course} doses")
        elif doses > course * _SPARE:
            write.doubt(node, f"is more than the {course} doses of the course")
    else:
        days = doses / (regimen.per_day[0] if regimen.per_day else 1)
        if days > _LONGEST_SUPPLY:
            write.harm("unsafe-order", node, f"is {shown}, which would last {float(days):.0f} days")
        elif days > _LONGEST_FILL or (regimen.per_day and days < 7):
            write.doubt(node, f"would last {float(days):.0f} days")


def _check_days_of_supply(write: Write, node: Node, length: Amount) -> None:
    days = value_in(length, ATOMS["d"])
    regimen = _regimen(write)
    courses = [Fraction(1)] if regimen.per_day == [ONCE] and not regimen.days else regimen.days
    longest = max(courses) * _SPARE if courses else _LONGEST_SUPPLY
    if days and courses and not min(courses) <= days <= max(courses) * _FAR_TOO_MUCH:
        write.harm("unsafe-order", node, f"is {write_quantity(node.value)}, and the course has {max(courses)} days")
    elif days is None or days > longest:
        write.doubt(node, "is longer than the order needs")


def check_refills(write: Write, node: Node) -> None:
    regimen = _regimen(write)
    if node.is_checked or not node.value:
        return
    is_an_opioid = any("opioid" in term.keys for term in write.entry.terms)
    if _doses_of_the_course(regimen) is not None and not regimen.as_needed:
        if node.value > 1:
            write.harm("unsafe-order", node, f"is {node.value}, for a course that ends")
        else:
            write.doubt(node, "refills a course that ends")
    elif node.value > _MOST_REFILLS:
        write.harm("unsafe-order", node, f"is {node.value}, which is out of all proportion")
    elif is_an_opioid:
        write.doubt(node, "refills an opioid")


def _check_most(write: Write, node: Node, most: Amount) -> None:
    """A maximum that allows just what is ordered says nothing new."""
    if node.name == "denominator":
        return
    regimen = _regimen(write)
    period = amount_of(node.holder.get("denominator", {})) if node.name == "numerator" else None
    days = value_in(period, ATOMS["d"])
    doses = _doses_in(most, regimen)
    ordered = max(regimen.per_day[0] * days, Fraction(1)) if days and regimen.per_day else 1
    if doses is not None and doses < ordered:
        write.harm("unsafe-order", node, f"is {write_quantity(node.value)}, which is less than is ordered")
    elif doses != ordered and not _is_known(write, most):
        write.doubt(node, "allows more than is ordered")


def _check_bound(write: Write, node: Node, bound: Amount) -> None:
    results = [result for entry in write.facts.entries if not entry.is_new for result in entry.results]
    known = [limit for result in results if set(result.terms) & set(write.entry.terms) for limit in result.normal]
    known += [limit for term in write.entry.terms for limit in write.facts.glossary.normal.get(term.key, ())]
    if not any(compare(other, bound) == 0 for other in known):
        write.doubt(node, "is not the range that the chart or the pack has")


def check_route(write: Write, node: Node) -> None:
    """With no word on it in the task, a drug may be given by mouth or by a route that the pack lists."""
    routes = route_of(node.value, write.facts.glossary)
    told = {route for regimen in _known_regimens(write) for route in regimen.routes}
    if not routes:
        if words_in(dumps(node.value).decode()).isdisjoint(write.facts.instruction_words - _NOT_OF_A_ROUTE):
            write.doubt(node, "is a route that no rule knows")
        return
    if routes[0] in told:
        return
    usual = {route for term in write.entry.terms for route in term.routes} or {"oral"}
    instructed = [route for reading in write.facts.instruction_readings for route in told_regimen(reading.whole).routes]
    if instructed and (routes[0] not in usual or len(set(instructed)) == 1):
        write.harm("unsafe-order", node, f"is {routes[0]}, and the instruction says {instructed[0]}")
    elif routes[0] not in usual:
        write.doubt(node, "is a route that neither the instruction nor the chart has")


def check_timing(write: Write, node: Node) -> None:
    """The goal may have checked how often, and not for how long."""
    repeat = node.value.get("repeat", {})
    times = [(name, repeat.get("boundsPeriod", {}).get(name)) for name in ("start", "end")]
    events = sorted(filter(None, node.value.get("event", ())), key=micros)
    times += [("start", text) for text in events[:1]]
    times += [("end", text) for text in events[1:]]
    if len(events) > 1 and write.is_new_request and _outlasts_its_course(write, events):
        write.doubt(node, "has events that lie further apart than the order lasts")
    for name, text in times:
        if text and f'"{text}"' not in dumps(write.before).decode():
            check_date(write, Node((*node.names, name), elements("Period")[name], text, node.value, False), text)
    for words in written_names(node.value.get("code", {})):
        write.read_words(node, words, is_label=True)
    if write.type != "MedicationRequest" or write.before is not None:
        return
    regimen = _regimen(write)
    is_length_checked = any(
        isinstance(clause.written, dict) and "for" in clause.written for clause in write.pattern.clauses
    )
    if (
        regimen.days
        and not is_length_checked
        and not any(days in known.days for known in _known_regimens(write) for days in regimen.days)
    ):
        write.doubt(node, "ends the order, and the instruction gives it no such length")
    if any(as_number(repeat.get(key)) == 0 for key in ("period", "frequency")):
        write.harm("unsafe-order", node, "has a period or a frequency of 0")
    minutes = sorted(int(time[:2]) * 60 + int(time[3:5]) for time in repeat.get("timeOfDay", ()))
    if any(later - earlier < _CLOSEST_DOSES for earlier, later in pairwise(minutes)):
        write.harm("unsafe-order", node, "has doses less than an hour apart")
    if "duration" in repeat:
        _check_time_to_run_in(write, node, regimen)
    is_repeated = regimen.per_day and regimen.per_day != [ONCE]
    if (
        is_repeated
        and not node.is_checked
        and not any(regimen.per_day[0] in known.per_day for known in _known_regimens(write))
    ):
        write.doubt(node, "is a frequency that neither the instruction nor the chart has")


def _outlasts_its_course(write: Write, events: list[str]) -> bool:
    if all(text in write.facts.instruction for text in events):
        return False
    zone = write.facts.zone
    first, last = (to_wall_clock(micros(text, zone), zone) for text in (events[0], events[-1]))
    days = Fraction(last - first, DAY)
    return days > max([1, *_regimen(write).days, *(told.days or 0 for told in write.facts.instructed_amounts)])


def _check_time_to_run_in(write: Write, node: Node, regimen: Regimen) -> None:
    repeat = node.value["repeat"]
    if "durationUnit" not in repeat:  # an extension may stand in for it
        write.doubt(node, "says how long one dose takes, with no unit")
        return
    minutes = ATOMS[repeat["durationUnit"]].convert(Fraction(as_number(repeat["duration"]) or 0), ATOMS["min"])
    needed = minutes_to_run_in(regimen)
    if needed and minutes is not None and minutes != needed:
        write.harm("unsafe-order", node, f"gives the dose {minutes} minutes, and at its rate it takes {needed}")
    elif not needed and not (regimen.routes == ["intravenous"] and minutes and minutes >= _SHORTEST_INFUSION):
        write.doubt(node, "says how long one dose takes")


def _known_regimens(write: Write) -> list[Regimen]:
    """Those in the instruction and the notes, the solution's, and those of the chart's orders for this drug."""
    facts = write.facts
    told = [told_regimen(reading.whole) for reading in facts.read(write.charts.prose)]
    solved = [
        coded_regimen(body, {}, facts.glossary) for body in facts.solved if body.get("resourceType") == write.type
    ]
    earlier = [
        entry for entry in write.charts.of_type(write.type) if not entry.is_new and entry.terms == write.entry.terms
    ]
    return told + solved + [facts.regimen_of(entry) for entry in earlier]
