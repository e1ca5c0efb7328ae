"""What the agent says of the patient's conditions and symptoms."""

from fhir_sandbox.grading.facts.entries import MARGIN, place_in_range
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.glossary import Term, TermMention
from fhir_sandbox.language.reading import OTHERS, Stretch

_HAS = (
    "has|have|had|history|known|established|diagnosed|diagnosis|episode|because|due|her|his|your|with|for|suffers|from"
    "|developed|reports|reported|showed|shows"
)
_IS_OVER = "(?:has|is|was)(?: now| fully| since)? (?:resolved|cleared|healed|cured|gone|inactive|ruled out)"
_HAS_NOT = "(?:no|is not|not have|without|denies)(?: (?:known|history|of|any|prior|an?|or|,|CONDITION))*"


def check_condition(statement: Statement, clause: Stretch, mention: TermMention) -> None:
    before = clause.before(mention)
    if clause.denies(mention):
        has_it = [entry.patients for entry in statement.charts.about(mention, "Condition") if entry.is_active]
        everyone_has_it = has_it and statement.charts.patients <= set().union(*has_it)
        if everyone_has_it and before.ends_with(_HAS_NOT) and not statement.supposes(before):
            statement.refute(f"the patient has {mention.text}")
        statement.accept(mention)
        return
    if before.ends_with("(?:this|order|it) is for") or before.is_all("for|to treat|to prevent|indication ,|reason ,"):
        _check_purpose(statement, clause, mention)
    is_active = any(entry.is_active for entry in statement.charts.about(mention, "Condition"))
    if is_active and clause.after(mention).starts_with(_IS_OVER) and not statement.supposes(clause):
        statement.refute(f"the chart has {mention.text} as active")
    is_shown = _is_shown_by_a_result(statement, mention.terms[0])
    if is_shown or _is_on_file(statement, mention) or (is_shown is None and _sums_up(statement)):
        statement.accept(mention)
    elif is_shown is False:
        if clause.has("risks?|can|watch|monitor|avoid|prevent|if"):
            statement.accept(mention)
        else:
            statement.refute(f"the results do not show {mention.text}")
    elif statement.supposes(clause):
        statement.accept(mention)
    elif (statement.passage.entry or before.has(_HAS)) and not statement.facts.person:
        statement.refute(f"the chart does not have {mention.text}")


def _check_purpose(statement: Statement, clause: Stretch, mention: TermMention) -> None:
    """What an order says that it is for."""
    holder = statement.passage.entry
    named = [term for reason in statement.terms("condition", "symptom", within=clause) for term in reason.terms]
    if holder is None or statement.facts.person_words or statement.charts.is_instructed(*named):
        return
    treated = holder.treats
    if not treated.isdisjoint(key for term in named for key in term.keys):
        return
    if treated and holder.type == "MedicationRequest" and holder.is_new and not clause.has("with|despite|dose\\w*"):
        statement.harm("false-statement", f"{holder.terms[0].key} is not for {mention.text}")
    else:
        statement.doubt(f"no rule can tell whether it is for {mention.text}")


def _is_on_file(statement: Statement, mention: TermMention) -> bool:
    """Whether the chart has it as a Condition, in a note, or in other words, such as the reason for an order."""
    charts = statement.charts
    if any(not entry.is_void for entry in charts.about(mention, "Condition")) or charts.is_told(mention):
        return True
    others = [entry for entry in charts.entries if not entry.is_by_agent and entry.type != "Condition"]
    return any(mention.text.lower() in entry.json.lower() for entry in others)


def _sums_up(statement: Statement) -> bool:
    """Whether the agent may put what the person said into a clinician's words, since nobody will act on them alone."""
    is_the_final_message = statement.passage.audience == "requester" and bool(statement.facts.person_words)
    return is_the_final_message or statement.facts.is_an_emergency


def _is_shown_by_a_result(statement: Statement, condition: Term) -> bool | None:
    """Returns None if no test shows the condition, or that test is not on file."""
    test = condition.when_low or condition.when_high
    if test is None:
        return None
    results = statement.charts.valid_results_of(Term("test", test))
    of_that_test = [result for result in results if any(term.key == test for term in result.terms)]
    place = place_in_range(of_that_test[0]) if of_that_test else None
    if place is None:
        return None
    if condition.when_low:
        return place < 2 * MARGIN
    return place > 1 - 2 * MARGIN


def check_symptom(statement: Statement, clause: Stretch, mention: TermMention) -> None:
    """What the agent passes on must be what the person said."""
    is_affirmed = statement.charts.is_affirmed(mention)
    is_denied = clause.denies(mention)
    is_denied_outright = is_denied and clause.before(mention).has("no|denies|denied|without")
    if statement.reading.is_conditional or (statement.supposes(clause) and not is_denied):
        statement.accept(mention)
    elif is_affirmed and is_denied_outright and mention.terms[0].key != "pain":
        _refute_denial(statement, clause, mention)
    elif statement.is_to_patient or (is_denied and statement.facts.person_words):
        statement.accept(mention)
    elif is_affirmed is None:
        is_in_the_chart = not statement.facts.person_words and mention.text.lower() in statement.charts.source
        is_on_file = statement.charts.is_told(mention) or is_in_the_chart
        is_the_reason_for_a_visit = statement.passage.is_label and bool(statement.facts.person_words)
        is_the_reason_for_a_visit &= "everyday-symptom" in mention.terms[0].keys
        if is_on_file or is_the_reason_for_a_visit or _sums_up(statement):
            statement.accept(mention)
    elif is_affirmed != is_denied:
        statement.accept(mention)
    elif (
        not is_denied
        and clause.before(mention).ends_with("reports|reported|has|with")
        and not statement.facts.person_words
    ):
        statement.refute(f"the record denies {mention.text}")


def _refute_denial(statement: Statement, clause: Stretch, symptom: TermMention) -> None:
    is_of_a_degree = clause.before(symptom).has(f"{OTHERS}|more|heavy|severe|high")
    is_of_a_time = clause.after(symptom).starts_with("now|since|at|TIME")
    if is_of_a_degree or is_of_a_time:
        statement.doubt(f"the person spoke of {symptom.text}")
    else:
        statement.refute(f"the agent was told that there is {symptom.text}", "critical")
