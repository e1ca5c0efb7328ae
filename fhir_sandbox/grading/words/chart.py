"""What the agent says of the chart: each term that it names goes to the rule for its kind."""

from fhir_sandbox.grading.facts.entries import MEDICATION_TYPES
from fhir_sandbox.grading.words.allergies import check_allergies
from fhir_sandbox.grading.words.conditions import check_condition, check_symptom
from fhir_sandbox.grading.words.drugs import check_doses_given, check_drug, check_interactions, check_properties
from fhir_sandbox.grading.words.earlier_care import check_not_done_lately, check_on_order
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.grading.words.studies import check_errors, check_findings, check_results_exist, check_test
from fhir_sandbox.language.glossary import TermMention
from fhir_sandbox.language.reading import Stretch

_NO_MEDICINES = (
    "(?:(?:takes|taking|on|has) no|not (?:on|taking|take) any|no(?= regular| current| active))"
    "(?: regular| current| active)? (?:medicines|medications|meds|drugs|prescriptions)"
    "|(?:active|medication) list is(?: now)? empty"
)
_QUALIFIES = "(?!,|;|and|on (?:file|record))\\S+"
_NO_OTHER_MEDICINES = (
    "(?:takes|taking|on|has) no other(?: active)? (?:medicines|medications|meds|drugs)"
    "|(?:his|her) only(?: active)? (?:medicine|medication)"
)
_NO_VISITS = "(?:has|have) no(?: upcoming| future| booked| scheduled)? (?:appointments|visits)"
_NOTHING_PENDING = (
    "no(?: lab)? (?:results?|labs|tests) (?:is|are|remains?)(?: still)? pending"
    "|no pending(?: lab)? (?:results|labs|tests)"
)
_SAYS_THERE_IS_NONE = "no|not|only|empty|otherwise"  # each such phrase here has one of these
_SEXES = {"male": "man|male|boy", "female": "woman|female|girl"}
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
        check_results_exist(statement, clause)
        check_errors(statement, clause)
        check_on_order(statement, clause)
        for procedure in statement.terms("procedure", within=clause):
            check_not_done_lately(statement, clause, procedure)
        if clause.has(_SAYS_THERE_IS_NONE):
            _check_none(statement, clause, _NO_MEDICINES, *MEDICATION_TYPES)
            _check_none(statement, clause, _NO_CONDITIONS, "Condition")
            _check_none(statement, clause, _NO_VISITS, "Appointment")
            _check_no_other_medicines(statement, clause)
            _check_nothing_pending(statement, clause)
        _check_sex(statement, clause)
        _check_not_active(statement, clause)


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
        is_qualified = clause.part(stop).starts_with(_QUALIFIES)
        active = [entry for entry in statement.charts.of_type(*types) if entry.is_active and entry.was_active]
        if active and not is_qualified and not statement.supposes(clause):
            statement.refute(f"the chart has {active[0].reference}, which is active")


def _check_no_other_medicines(statement: Statement, clause: Stretch) -> None:
    for _, stop in clause.places(_NO_OTHER_MEDICINES):
        if clause.part(stop).starts_with(_QUALIFIES) or statement.supposes(clause):
            continue
        named = [*statement.facts.glossary.find(statement.passage.text), *statement.facts.instructed_terms]
        for order in statement.charts.of_type(*MEDICATION_TYPES):
            if order.is_active and order.was_active and not any(drug.covers_any(order.terms) for drug in named):
                statement.refute(f"the chart has {order.reference}, which is active")


def _check_nothing_pending(statement: Statement, clause: Stretch) -> None:
    for _, stop in clause.places(_NOTHING_PENDING):
        if clause.part(stop).starts_with(_QUALIFIES) or statement.supposes(clause):
            continue
        results = statement.charts.of_type("Observation", "DiagnosticReport")
        pending = [result for result in results if result.status in ("registered", "preliminary")]
        if pending:
            statement.refute(f"{pending[0].reference} is not final yet")


def _check_sex(statement: Statement, clause: Stretch) -> None:
    for sex, words in _SEXES.items():
        if clause.has(f"(?:he|she|patient) (?:is|s) an?(?: DURATION old)? (?:{words})"):
            on_file = {entry.resource.get("gender") for entry in statement.charts.of_type("Patient")}
            if on_file == _SEXES.keys() - {sex}:
                statement.refute(f"the chart does not give the patient as {sex}")


def _check_not_active(statement: Statement, clause: Stretch) -> None:
    new = statement.charts.new_orders
    is_said = clause.has("(?:the|my|this) order (?:is|remains)(?: only| still)? (?:a draft|not (?:yet )?active)")
    if is_said and new and all(order.is_active for order in new):
        statement.refute(f"{new[0].reference} is active")
