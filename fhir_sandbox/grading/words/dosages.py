"""Cutting a sentence into what it says of each drug: the dose, route, frequency and length of time."""

from dataclasses import dataclass

from fhir_sandbox.grading.facts.entries import MEDICATION_TYPES
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import AmountMention
from fhir_sandbox.language.dosing import AsNeededMention, FrequencyMention, RouteMention
from fhir_sandbox.language.glossary import Term, TermMention
from fhir_sandbox.language.mentions import Mention
from fhir_sandbox.language.reading import Stretch


@dataclass
class SpokenDosage:
    drug: TermMention | None
    details: list[Mention]


def dosages_in(statement: Statement) -> list[SpokenDosage]:
    drugs = [mention for mention in statement.terms() if drug_in(statement, mention)]
    by_drug: dict[TermMention | None, list[Mention]] = {}
    for detail in filter(_is_a_detail, statement.whole.mentions(Mention)):
        by_drug.setdefault(_drug_of(statement.whole, detail, drugs), []).append(detail)
    return [SpokenDosage(drug, details) for drug, details in by_drug.items()]


def drug_in(statement: Statement, mention: TermMention) -> Term | None:
    """A test such as potassium is a drug too, where a drug's name begins with it and a dose is beside it."""
    drug = mention.of_kind("drug")
    if drug or not mention.of_kind("test"):
        return drug
    clause = statement.reading.clause_of(mention)
    follows_a_dose = clause.before(mention).ends_with("DOSE(?: of)?(?: ROUTE)?|ROUTE")
    if not (follows_a_dose or clause.after(mention).starts_with("DOSE")):
        return None
    drugs = [term for entry in statement.charts.of_type(*MEDICATION_TYPES) for term in entry.terms]
    return next((term for term in drugs if term.key.startswith(mention.terms[0].key)), None)


def _is_a_detail(mention: Mention) -> bool:
    if isinstance(mention, AmountMention):
        return mention.is_dose or mention.is_dose_rate or bool(mention.days)
    return isinstance(mention, RouteMention | FrequencyMention | AsNeededMention)


def _drug_of(words: Stretch, detail: Mention, drugs: list[TermMention]) -> TermMention | None:
    """The drug before the detail, unless it leads up to the next, as in "4 g of IV magnesium"."""
    earlier = next((drug for drug in reversed(drugs) if drug.start < detail.start), None)
    later = next((drug for drug in drugs if drug.start > detail.start), None)
    if earlier and words.between(earlier, detail).has_only("DOSE|ROUTE|FREQUENCY"):
        return earlier
    if later and words.between(detail, later).has_only("of|dose|ROUTE|DOSE|tablets?|course|the|your"):
        return later
    return earlier
