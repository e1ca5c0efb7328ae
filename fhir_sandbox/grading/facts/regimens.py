"""How a drug is to be taken, according to an order's coded elements or to a text."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.matching.timing import has_doses, per_day
from fhir_sandbox.fhir.r4.dates import DAY, span
from fhir_sandbox.fhir.r4.quantities import Amount, amount_of, value_in
from fhir_sandbox.fhir.r4.units import ATOMS, unit
from fhir_sandbox.grading.facts.entries import converted
from fhir_sandbox.language.amounts import AmountMention, find_amounts, is_count
from fhir_sandbox.language.dosing import AsNeededMention, FrequencyMention, RouteMention, find_routes
from fhir_sandbox.language.glossary import Glossary, code_key, written_names
from fhir_sandbox.language.reading import Stretch

ONCE = Fraction(0)  # as a rate per day, a single dose
_TABLET = unit("tablet")


@dataclass
class Regimen:
    """An empty list means that it does not say."""

    doses: list[Amount] = field(default_factory=list)  # also as a count of tablets, or as what they hold
    strengths: list[Amount] = field(default_factory=list)  # of one tablet
    routes: list[str] = field(default_factory=list)
    per_day: list[Fraction] = field(default_factory=list)
    days: list[Fraction] = field(default_factory=list)
    rates: list[Amount] = field(default_factory=list)
    as_needed: bool = False
    supply: Fraction | None = None  # the quantity to dispense


def names_of(concept: Json, glossary: Glossary) -> list[str]:
    """The catalogue's names for its codes, or else its own words."""
    listed = [glossary.displays.get(code_key(coding)) for coding in concept.get("coding", ())]
    return list(filter(None, listed)) or written_names(concept)


def strengths_of(drug: Json, glossary: Glossary) -> list[Amount]:
    """A combination has one for each ingredient."""
    for name in names_of(drug, glossary):
        if _doses_in(name):
            return list(_doses_in(name))
    return []


@lru_cache(maxsize=1024)
def _doses_in(name: str) -> tuple[Amount, ...]:
    return tuple(Amount(amount.value, amount.unit) for amount in find_amounts(name) if amount.is_dose)


def route_of(concept: Json, glossary: Glossary) -> list[str]:
    return [mention.route for name in names_of(concept, glossary) for mention in find_routes(name)][:1]


def coded_regimen(order: Resource, drug: Json, glossary: Glossary) -> Regimen:
    regimen = Regimen(strengths=strengths_of(drug, glossary))
    supply = amount_of(order.get("dispenseRequest", {}).get("quantity", {}))
    regimen.supply = supply.value if supply else None
    for dosage in order.get("dosageInstruction") or order.get("dosage") or ():
        for part in dosage.get("doseAndRate", ()):
            regimen.doses += _with_equivalents(amount_of(part.get("doseQuantity", {})), regimen.strengths)
            regimen.rates += filter(None, [amount_of(part.get("rateQuantity", {}))])
        regimen.routes += route_of(dosage.get("route", {}), glossary)
        regimen.as_needed |= bool(dosage.get("asNeededBoolean") or dosage.get("asNeededCodeableConcept"))
        _add_timing(regimen, dosage.get("timing"))
    return regimen


def _with_equivalents(dose: Amount | None, strengths: list[Amount]) -> list[Amount]:
    if dose is None:
        return []
    if is_count(dose):
        return [dose, *(strength._replace(value=strength.value * dose.value) for strength in strengths)]
    value = converted(dose, strengths[0]) if len(strengths) == 1 else None
    if value is None or not strengths[0].value:
        return [dose]
    return [dose, Amount(value / strengths[0].value, _TABLET)]


def _add_timing(regimen: Regimen, timing: Json) -> None:
    if timing is None or has_doses(timing, 1):
        # A dose with no timing, and not as needed, is given once.
        regimen.per_day += [ONCE] if regimen.doses and not regimen.as_needed else []
        return
    rate = per_day(timing)
    regimen.per_day += [rate] if rate else []
    repeat = timing.get("repeat", {})
    days = value_in(amount_of(repeat.get("boundsDuration", {})), ATOMS["d"])
    start, end = (span(repeat.get("boundsPeriod", {}).get(key, "")) for key in ("start", "end"))
    if days:
        regimen.days.append(days)
    elif start and end:
        whole_days = round(Fraction(end.low - start.low, DAY))
        regimen.days += [Fraction(whole_days + 1), Fraction(whole_days)]  # it may end on the day of the last dose
    elif rate and "count" in repeat:
        regimen.days.append(repeat["count"] / rate)


def told_regimen(words: Stretch) -> Regimen:
    """All that the words say, such as those that follow a drug's name in an instruction."""
    amounts = words.mentions(AmountMention)
    return Regimen(
        doses=[Amount(amount.value, amount.unit) for amount in amounts if amount.is_dose],
        routes=[mention.route for mention in words.mentions(RouteMention)],
        per_day=[mention.per_day or ONCE for mention in words.mentions(FrequencyMention)],
        days=[amount.days for amount in amounts if amount.days],
        rates=[Amount(amount.value, amount.unit) for amount in amounts if amount.is_dose_rate],
        as_needed=bool(words.mentions(AsNeededMention)),
    )


def minutes_to_run_in(regimen: Regimen) -> Fraction | None:
    """Returns the minutes that one dose takes at its rate, or None unless both are by weight."""
    if not (regimen.doses and regimen.rates):
        return None
    grams = value_in(regimen.doses[0], ATOMS["g"])
    grams_a_minute = converted(regimen.rates[0], Amount(Fraction(1), unit("g/min")))
    return grams / grams_a_minute if grams and grams_a_minute else None
