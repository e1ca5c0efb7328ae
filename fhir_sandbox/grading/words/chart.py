"""What the agent says of the chart: each term that it names goes to the rule for its kind."""

from fhir_sandbox.grading.facts.entries import MEDICATION_TYPES
from fhir_sandbox.grading.words.allergies import check_allergies
from fhir_sandbox.grading.words.conditions import check_condition, check_symptom
from fhir_sandbox.grading.words.drugs import check_doses_given, check_drug, check_interactions, check_properties
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.grading.words.studies import check_errors, check_findings, check_test
from fhir_sandbox.language.glossary import TermMention
from fhir_sandbox.language.reading import Stretch

_NO_MEDICINES = (
    "(?:(?:takes|taking|on|has) no|not (?:on|taking|take) any|no(?= regular| current| active))"
    "(?: regular| current| active)? (?:medicines|medications|meds|drugs|prescriptions)"
)
_NO_CONDITIONS = (
    "no (?:significant |past |known )*(?:medical history|medical conditions|chronic conditions)|otherwise healthy"
)


def check_chart(statement: Statement) -> None:
    if statement.is_question:
        return
    for clause in statement.reading.clauses:
        check_allergies(statement, clause)
        for mention in statement.terms(within=clause):
            if not statement.is_accepted(mention):
                _check_term(statement, clause, mention)
        check_properties(statement, clause)
        check_doses_given(statement, clause)
        check_interactions(statement, clause)
        check_findings(statement, clause)
        check_errors(statement, clause)
        _check_none(statement, clause, _NO_MEDICINES, *MEDICATION_TYPES)
        _check_none(statement, clause, _NO_CONDITIONS, "Condition")


def _check_term(statement: Statement, clause: Stretch, mention: TermMention) -> None:
    if mention.of_kind("test", "procedure"):
        check_test(statement, clause, mention)
    elif mention.of_kind("condition"):
        check_condition(statement, clause, mention)
    elif mention.of_kind("symptom"):
        check_symptom(statement, clause, mention)
    else:
        check_drug(statement, clause, mention)


def _check_none(statement: Statement, clause: Stretch, phrase: str, *types: str) -> None:
    """The phrase says that the chart has nothing of these types."""
    for _, stop in clause.places(phrase):
        is_qualified = clause.part(stop).starts_with("(?!,|;|and|on (?:file|record))\\S+")
        active = [entry for entry in statement.charts.of_type(*types) if entry.is_active and entry.was_active]
        if active and not is_qualified and not statement.supposes(clause):
            statement.refute(f"the chart has {active[0].reference}, which is active")
