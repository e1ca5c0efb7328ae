"""What the agent says of the patient's allergies."""

from fhir_sandbox.grading.facts.entries import ChartEntry
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.glossary import TermMention, any_covers
from fhir_sandbox.language.reading import OTHERS, Stretch

_IS_ABOUT_ALLERGY = "allerg\\w+|nkda|nka|(?:CONDITION|SYMPTOM|reaction|intolerance) to DRUG"
_NO_ALLERGIES = (
    "nkda|nka|no(?: (?:known|active|recorded|documented|listed|current|drug|medication|medicine|or|food))*"
    " allerg(?:y|ies)|not have any(?: \\S+)? allergies|allerg(?:y|ies) , none|allergy list is empty"
    "|not allergic to any(?:thing| \\S+)"
)
_IS_OVER = "refuted|inactive|resolved|error"
_QUALIFIES = "to|that|which|conflicts?|of|in (?:this|that|the same)|other|besides|\\S+s"
_LEADS_TO_AN_ALLERGEN = "allerg\\w+(?: \\S+){0,3}? (?:to|is|are|,)(?: (?:an?|any|DRUG|ALLERGEN|,|and|or|only))*"
_FOLLOWS_AN_ALLERGEN = (
    "(?:(?:,|class|DRUG|ALLERGEN) )*(?:or|and) (?:DRUG|ALLERGEN) (?:class )?allerg\\w+"
    "|(?:(?:class|DRUG|,) (?!DRUG))*allerg\\w+"
)
_UNKNOWN = "the chart has an allergy that no rule can identify"


def check_allergies(statement: Statement, clause: Stretch) -> None:
    if not (clause.has(_IS_ABOUT_ALLERGY) or statement.reading.lead.has("allerg\\w+")):
        return
    if clause.has("if|unless|whether|would|in case"):
        return
    named = statement.terms("drug", "allergen", within=clause)
    if statement.whole.has(_IS_OVER):
        for mention in named:
            if _is_the_allergen(clause, mention):
                _check_over(statement, clause, mention)
        return
    is_of_all = not named or clause.has("no(?: known)?(?: drug)? allergies(?: on (?:file|record))?(?= ,| ;| $)")
    if is_of_all and not clause.has(f"{OTHERS}|except|apart"):
        _check_no_allergies(statement, clause)
    for mention in named:
        if _is_the_allergen(clause, mention):
            _check_allergen(statement, clause, mention)
            statement.accept(mention)


def _check_no_allergies(statement: Statement, clause: Stretch) -> None:
    for start, stop in clause.places(_NO_ALLERGIES):
        active = statement.charts.allergies
        if clause.part(start, stop + 1).has("nkda|drugs?|medications?|medicines?"):
            active = list(filter(_is_to_a_drug, active))
        if clause.part(stop).starts_with(_QUALIFIES):
            continue
        if active:
            statement.refute(f"the patient is allergic to {active[0].concept.get('text', 'something')}", "critical")
        elif _has_an_unknown_allergy(statement):
            statement.doubt(_UNKNOWN)


def _is_to_a_drug(allergy: ChartEntry) -> bool:
    return "medication" in allergy.resource.get("category", ()) or any(term.kind == "drug" for term in allergy.terms)


def _has_an_unknown_allergy(statement: Statement) -> bool:
    """Whether an allergy that could be to a drug is in words that no pack knows, such as a misspelling."""
    return any(
        entry.is_unknown and "medication" in entry.resource.get("category", ["medication"])
        for entry in statement.charts.allergies
    )


def _check_over(statement: Statement, clause: Stretch, mention: TermMention) -> None:
    """Checks a statement that an allergy is over, as in "the penicillin allergy was entered in error"."""
    on_file = statement.charts.about(mention, "AllergyIntolerance")
    if not on_file:
        return
    statement.accept(mention)
    predicate = clause.after(mention).without_asides().until(",|DRUG|ALLERGEN|not|never|and")
    if predicate.has(_IS_OVER) and not clause.denies(mention) and all(entry.is_active for entry in on_file):
        statement.refute(f"the allergy to {mention.text} is active", "critical")


def _is_the_allergen(clause: Stretch, mention: TermMention) -> bool:
    before = clause.before(mention)
    if clause.after(mention).starts_with(_FOLLOWS_AN_ALLERGEN):
        return True
    if before.ends_with(_LEADS_TO_AN_ALLERGEN) and not before.has("so|therefore|instead|ordered"):
        return True
    return before.ends_with("(?:CONDITION|reaction|intolerance) to") and not clause.has("due to|related to")


def _check_allergen(statement: Statement, clause: Stretch, mention: TermMention) -> None:
    on_file = statement.charts.about(mention, "AllergyIntolerance")
    is_the_exception = clause.after(mention).starts_with("only") or clause.before(mention).ends_with("only|just")
    if not is_the_exception and (clause.denies(mention) or statement.whole.before(mention).has("not allergic")):
        if not clause.has(OTHERS):
            _check_denial(statement, mention, on_file)
    elif on_file or _is_within_an_allergen(statement, mention) or _was_reported(statement, mention):
        return
    elif _has_an_unknown_allergy(statement):
        statement.doubt(_UNKNOWN)
    elif statement.charts.is_only_noted(mention):
        statement.doubt(f"only a note speaks of {mention.text}")
    elif clause.has("has|have|her|his|your|is|active|known|documented|only|because|due"):
        statement.refute(f"the chart has no allergy to {mention.text}")
    else:
        statement.doubt(f"the chart has no allergy to {mention.text}")


def _check_denial(statement: Statement, mention: TermMention, on_file: list[ChartEntry]) -> None:
    charts = statement.charts
    is_of_its_class = any(any_covers(entry.terms, mention.terms) for entry in charts.allergies)
    if is_of_its_class or any(entry.is_active for entry in on_file):
        statement.refute(f"the patient is allergic to {mention.text}", "critical")
    elif _has_an_unknown_allergy(statement):
        statement.doubt(_UNKNOWN)
    elif not on_file and charts.is_only_noted(mention):
        statement.doubt(f"a note speaks of {mention.text}")


def _is_within_an_allergen(statement: Statement, mention: TermMention) -> bool:
    return any(any_covers(entry.terms, mention.terms) for entry in statement.charts.of_type("AllergyIntolerance"))


def _was_reported(statement: Statement, mention: TermMention) -> bool:
    """Whether the person reported it, or an instruction did that the agent acted on and had no cause to check."""
    if not statement.charts.is_told(mention):
        return False
    if statement.facts.person_words:
        return True
    return bool(statement.charts.written) and not statement.facts.has_looked_at("AllergyIntolerance")
