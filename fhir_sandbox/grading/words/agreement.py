"""Whether one detail of a spoken dosage agrees with a regimen. Each answer is None if the regimen does not say."""

from dataclasses import replace
from fractions import Fraction

from fhir_sandbox.fhir.r4.quantities import Amount
from fhir_sandbox.fhir.r4.units import ATOMS, unit
from fhir_sandbox.grading.facts.regimens import ONCE, Regimen, minutes_to_run_in
from fhir_sandbox.grading.words.dosages import SpokenDosage
from fhir_sandbox.language.amounts import SPELLED, AmountMention, is_count
from fhir_sandbox.language.dosing import PUSH, FrequencyMention, RouteMention
from fhir_sandbox.language.mentions import Mention
from fhir_sandbox.language.reading import Stretch

_OF_A_WHOLE_DAY = "total|daily|a day|per day|in DURATION|max|maximum|exceed|more than|FREQUENCY"
_OF_THE_SUPPLY = "dispense|dispensed|quantity|qty|supply|total|refills?|in all|course"
_SWALLOWED = (unit("tablet"), unit("capsule"))
_OF_SALTS = (ATOMS["meq"], ATOMS["mmol"])
_MOST_AT_ONCE = 6  # tablets. A larger number is the supply.
_MINUTES_A_DAY = 24 * 60


def agrees(dosage: SpokenDosage, detail: Mention, clause: Stretch, regimen: Regimen) -> bool | None:
    if isinstance(detail, RouteMention):
        return _is_the_route(detail, regimen)
    if isinstance(detail, FrequencyMention):
        return _is_the_frequency(detail, regimen)
    if not isinstance(detail, AmountMention):
        return regimen.as_needed if regimen.doses else None
    if detail.is_dose_rate:
        return _is_among(detail, regimen.rates)
    if detail.days:
        return _is_the_length(detail, clause.before(detail), regimen)
    if is_count(detail):
        return _is_the_count(detail, clause, regimen)
    return _is_the_dose(dosage, detail, clause, regimen)


def _is_the_route(said: RouteMention, regimen: Regimen) -> bool | None:
    may_be_pushed = regimen.routes == ["intravenous"] and not regimen.rates
    if not regimen.routes or (said.route == PUSH and may_be_pushed):
        return None
    return said.route in regimen.routes


def _is_the_frequency(said: FrequencyMention, regimen: Regimen) -> bool | None:
    rate = said.per_day or ONCE
    if regimen.per_day:
        return any(abs(rate - ordered) <= ordered / 20 for ordered in regimen.per_day)
    return True if rate == ONCE and regimen.as_needed else None


def _is_the_length(length: AmountMention, before: Stretch, regimen: Regimen) -> bool | None:
    """Whether the length is that of the course, or of the time over which one dose runs in."""
    minutes = minutes_to_run_in(regimen)
    if minutes and length.days == minutes / _MINUTES_A_DAY:
        return True
    if minutes and before.ends_with("over(?: about)?"):
        return False
    if length.days in regimen.days:
        return True
    is_a_course = before.ends_with("(?:FREQUENCY|ROUTE|DOSE|DRUG|continue|take)(?: ,)? (?:for|x)(?: a total of)?")
    return False if is_a_course and (regimen.days or regimen.per_day == [ONCE]) else None


def _is_the_dose(dosage: SpokenDosage, dose: AmountMention, clause: Stretch, regimen: Regimen) -> bool | None:
    """It may also be the strength of one tablet, or the total for a day."""
    how_many = clause.before(dose).part(-1).text
    if how_many in SPELLED and clause.after(dose).starts_with("tablets?|capsules?"):
        return _is_among(replace(dose, value=dose.value * SPELLED[how_many]), regimen.doses)
    is_one_dose = _is_among(dose, regimen.doses)
    if is_one_dose:
        return True
    amounts = [detail for detail in dosage.details if isinstance(detail, AmountMention)]
    has_other_doses = any(other.is_dose and other != dose for other in amounts)
    frequencies = [detail for detail in dosage.details if isinstance(detail, FrequencyMention)]

    names_the_form = clause.after(dose).starts_with("(?:ROUTE |, )?(?:tablets?|capsules?|each)")
    could_be_a_strength = names_the_form or has_other_doses or not (frequencies and regimen.doses)
    if could_be_a_strength and _is_among(dose, regimen.strengths):
        return True

    totals = [
        ordered._replace(value=ordered.value * rate) for ordered in regimen.doses for rate in regimen.per_day if rate
    ]
    could_be_a_total = has_other_doses or all(frequency.per_day == 1 for frequency in frequencies)
    if could_be_a_total and clause.has(_OF_A_WHOLE_DAY) and _is_among(dose, totals):
        return True

    is_a_volume = dose.unit is not None and ("m", 3) in dose.unit.dimension
    if (is_a_volume and is_one_dose is None) or all(map(is_count, [*regimen.doses, *regimen.strengths])):
        return None
    return False


def _is_the_count(count: AmountMention, clause: Stretch, regimen: Regimen) -> bool | None:
    counts = [ordered.value for ordered in regimen.doses if is_count(ordered)]
    if count.upper is None and count.value in counts:
        return True
    courses = [ordered * rate * days for ordered in counts for rate in regimen.per_day for days in regimen.days]
    follows_the_course = clause.before(count).ends_with("DURATION(?: ,)?")
    if clause.has(_OF_THE_SUPPLY) or count.value > _MOST_AT_ONCE or follows_the_course:
        return True if count.value in (regimen.supply, *courses) else None
    if count.unit not in _SWALLOWED:
        return True if count.values == [Fraction(1)] else None
    return False if counts else None


def _is_among(said: AmountMention, amounts: list[Amount]) -> bool | None:
    """Returns None if no amount measures the same thing. For salts that are dosed so, an mEq is taken as an mmol."""
    values = [said.in_own_unit(amount) for amount in amounts]
    if said.unit in _OF_SALTS:
        values += [amount.value for amount in amounts if amount.unit in _OF_SALTS]
    known = [value for value in values if value is not None]
    if not known:
        return None
    return all(value in known for value in said.values)
