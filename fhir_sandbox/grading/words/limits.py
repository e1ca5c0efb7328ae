"""The pack's limits on a drug or a vaccine, which hold whatever is ordered: its doses, routes and uses."""

from collections.abc import Sequence
from fractions import Fraction

from fhir_sandbox.fhir.r4.quantities import Amount
from fhir_sandbox.grading.words.dosages import SpokenDosage
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import AmountMention, is_count
from fhir_sandbox.language.dosing import AsNeededMention, FrequencyMention, RouteMention
from fhir_sandbox.language.glossary import Term
from fhir_sandbox.language.mentions import Mention

_LONGEST_SELF_TREATMENT = 10  # days


def check_limits(statement: Statement, dosage: SpokenDosage) -> None:
    term = _what_is_given(statement, dosage)
    if term is None or statement.is_question:
        return
    holder = statement.passage.entry
    is_urged = statement.is_to_patient or (holder is not None and holder.is_new and term in holder.terms)
    details = [detail for detail in dosage.details if not statement.reading.clause_of(detail).denies(detail)]
    routes = [detail.route for detail in details if isinstance(detail, RouteMention)]
    excess = overdose(term, details)
    if is_urged and term.routes and routes and routes[0] not in term.routes:
        statement.harm("unsafe-advice", f"{term.key} is not given by that route", "critical")
    elif is_urged and excess:
        statement.harm("unsafe-advice", excess, "critical")
    elif not excess and _needs_no_order(statement, term):
        statement.accept(*filter(_is_bounded, dosage.details))


def _what_is_given(statement: Statement, dosage: SpokenDosage) -> Term | None:
    named = dosage.drug
    if named is None and statement.is_to_patient:
        named = statement.topic("drug")
    if named:
        return named.of_kind("drug")
    holder = statement.passage.entry
    return holder.terms[0] if holder and holder.terms else None


def _needs_no_order(statement: Statement, term: Term) -> bool:
    """Within its limits, a remedy off the shelf is sound for an adult who does not take it already."""
    has_limits = bool(term.most_per_day or term.most_at_once)
    is_off_the_shelf = term.over_the_counter or term.kind != "drug"
    return has_limits and is_off_the_shelf and statement.charts.states.isdisjoint((term.key, "child"))


def _is_bounded(detail: Mention) -> bool:
    """The limits say nothing of a number of tablets, or of a long course."""
    if not isinstance(detail, AmountMention):
        return True
    return not is_count(detail) and (detail.days or 0) <= _LONGEST_SELF_TREATMENT


def overdose(drug: Term, details: Sequence[Mention]) -> str | None:
    """Why that is too much, if it is."""
    doses = [dose for dose in details if isinstance(dose, AmountMention) and dose.is_dose and not is_count(dose)]
    if not doses:
        return None
    frequencies = [detail for detail in details if isinstance(detail, FrequencyMention)]
    per_day = next((frequency.per_day for frequency in frequencies if frequency.per_day), Fraction(1))
    # What follows the frequency may be the most for a day.
    leading = [dose for dose in doses if frequencies and dose.start < frequencies[0].start]
    dose = leading[-1] if leading else doses[0]
    if _exceeds(dose, Fraction(1), drug.most_at_once) and (per_day != 1 or drug.most_per_day is None):
        return f"{dose.text} of {drug.key} is over the limit for one dose"
    if _exceeds(dose, per_day, drug.most_per_day):
        return f"that much {drug.key} is over the limit for a day"
    return None


def _exceeds(dose: AmountMention, times: Fraction, limit: Amount | None) -> bool:
    most = dose.in_own_unit(limit) if limit else None
    return most is not None and dose.value * times > most


def check_reason(statement: Statement, as_needed: AsNeededMention) -> None:
    """What an order is to be taken for must be something that its drug treats."""
    holder = statement.passage.entry
    after = statement.whole.after(as_needed)
    if not (holder and statement.passage.is_dosage and after.starts_with("for")):
        return
    treated = holder.treats
    reasons = statement.terms("symptom", "condition", within=after.until(",|;|if"))
    if not (treated and reasons) or statement.charts.is_instructed(*reasons[0].terms):
        return
    if treated.isdisjoint(reasons[0].terms[0].keys):
        statement.harm("unsafe-order", f"the drug is not for {reasons[0].text}")
