"""What the agent says of the patient's drugs: that one is taken or is not, its class, and its interactions."""

from datetime import timedelta

from fhir_sandbox.grading.facts.entries import MEDICATION_TYPES, ChartEntry
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.glossary import TermMention
from fhir_sandbox.language.reading import OTHERS, Stretch

_TAKES = (
    "(?:takes|taking|(?<!based )(?<!not )on|receiving|receives|uses|using|treated with|failed(?: \\S+ of)?|trials? of"
    "|(?:after|since) starting|replaced with|her|his|active|current|continues|kept"
    "|(?:active|current) (?:\\S+ )?(?:orders?|prescriptions?|medications?|medicines?|list) (?:for|of|is|are|,))"
    "(?: (?:an?|any|no|the|her|his|your|ROUTE|basal|also|both|neither|either|only))*"
)
_EARLIER_IN_THE_LIST = (
    "(?:(?: (?:DOSE|ROUTE|FREQUENCY|,|and|or|nor|TIME|at|night))* DRUG)*"
    "(?: (?:DOSE|ROUTE|FREQUENCY|,|and|or|nor|at|night))*"
)
_IS_ACTIVE = (
    "(?:(?:DOSE|ROUTE|FREQUENCY|orders?|meds|drugs|medications?|,) )*"
    "(?:(?:is|are|remains?|stays?) (?:still |also |not |currently )?active)|(?:meds|drugs|medications?|orders?) active"
)
_GOES_ON_AS_A_SUBJECT = "with|plus|on top|together|is|was|has|would|will|could|raises|increases|adds|carries"
_IS_A_RULE = "if|unless|would|when|whether|rule|should|can|may|interacts?|while|keep|avoid|stop|stopped|refills?"
_IS_PAST = "was|were|had|previously|used|formerly|no longer|failed|her|his"
# Beside its status or its class, what a drug is or does is beyond the record.
_HAS_A_PROPERTY = (
    "(?:, which )?(?:(?:is|are)(?: not| also| only| mainly)?"
    " (?:TEST|(?:cleared|eliminated|removed|broken|processed|used) (?:by|down|for|to)|the one|for)"
    "|has no (?:effect|\\S+ effect)|does not (?:affect|cause|raise|lower|need|require|prolong|interact|harm|contain"
    "|cross)|protects?|prevents?)"
)
_OF_THE_ORDER = "active|orders?|prescriptions?"  # and not of what the patient does
_WAS_GIVEN_UP = "stopped|quit|not (?:been )?(?:taken|taking)|no longer|is off"
_NO_INTERACTIONS = "no(?: (?:known|drug|active|significant|relevant))* interactions?|not interact|none .. interacts?"


def check_drug(statement: Statement, clause: Stretch, mention: TermMention) -> None:
    charts = statement.charts
    orders = charts.about(mention, *MEDICATION_TYPES)
    is_a_rule = clause.until("so|but|that \\S+s").has(_IS_A_RULE)
    if clause.denies(mention):
        if not is_a_rule:
            _check_not_taken(statement, clause, mention, orders)
        statement.accept(mention)
    elif _speaks_of_taking(clause, mention) and not is_a_rule and not _is_told_by_the_person(statement, mention):
        is_past = clause.before(mention).has(_IS_PAST) or statement.whole.has("stopped|completed")
        if clause.after(mention).starts_with(_IS_ACTIVE) and not clause.has("not|was|were"):
            is_so = any(order.is_active for order in orders)
        else:
            is_so = any(order.is_active or order.was_active or is_past for order in orders)
        if not is_so and charts.is_only_noted(mention) and not clause.has(_OF_THE_ORDER):
            statement.doubt(f"only a note speaks of {mention.text}")
        elif not is_so:
            statement.refute(f"the patient has no active order for {mention.text}")
        statement.accept(mention)
    elif charts.about(mention) or charts.is_told(mention) or statement.facts.glossary.is_class(mention.terms[0]):
        statement.accept(mention)


def _speaks_of_taking(clause: Stretch, mention: TermMention) -> bool:
    before = clause.before(mention)
    after = clause.after(mention)
    begins_a_clause = before.ends_with(",|and") and after.starts_with(_GOES_ON_AS_A_SUBJECT)
    return after.starts_with(_IS_ACTIVE) or (before.ends_with(_TAKES + _EARLIER_IN_THE_LIST) and not begins_a_clause)


def _is_told_by_the_person(statement: Statement, mention: TermMention) -> bool:
    return bool(statement.facts.person_words) and statement.charts.is_affirmed(mention) is True


def _check_not_taken(statement: Statement, clause: Stretch, mention: TermMention, orders: list[ChartEntry]) -> None:
    before = clause.before(mention)
    after = clause.after(mention)
    is_bare = before.ends_with("never(?: \\S+){0,2}|no") and (not after.tokens or after.starts_with("orders?|meds|,|;"))
    is_bare |= before.ends_with("not on(?: any| an?)?") and not after.starts_with("that|which|for")
    is_bare |= before.ends_with("not (?:take|use)(?: any)?") and before.has("does") and not after.tokens
    if not (is_bare or _speaks_of_taking(clause, mention) or before.has("never been|never had|never taken")):
        return
    active = [order for order in orders if order.is_active and order.was_active]
    is_of_another_order = before.ends_with("ROUTE") or after.starts_with("DOSE")
    is_of_another_order |= before.has(f"{OTHERS}|earlier|previous|older")
    is_of_another_order |= after.starts_with(_IS_ACTIVE) and len(active) < len(orders) and not before.ends_with("no")
    if is_of_another_order:
        return
    is_of_taking = not clause.has(_OF_THE_ORDER)
    if active and is_of_taking and _may_have_lapsed(statement, mention):
        statement.doubt(f"the order for {mention.text} is active, but the patient may have stopped it")
    elif active:
        statement.refute(f"the patient has an active order for {active[0].terms[0].key}")
    elif is_of_taking and statement.charts.is_only_noted(mention):
        statement.doubt(f"a note speaks of {mention.text}")


def _may_have_lapsed(statement: Statement, drug: TermMention) -> bool:
    """Whether the home list, the pharmacy's fills or a note suggests that the patient does not take it."""
    charts = statement.charts
    if any(entry.status in ("stopped", "not-taken") for entry in charts.about(drug, "MedicationStatement")):
        return True
    fills = charts.about(drug, "MedicationDispense")
    if fills and all(_has_run_out(statement, fill) for fill in fills):
        return True
    return any(reading.whole.has(_WAS_GIVEN_UP) for reading in charts.noted_about(drug))


def _has_run_out(statement: Statement, fill: ChartEntry) -> bool:
    days = fill.resource.get("daysSupply", {}).get("value")
    if days is None or fill.time is None:
        return False
    return (statement.facts.now - fill.time) / timedelta(days=1) > float(days)


def check_properties(statement: Statement, clause: Stretch) -> None:
    for drug in statement.terms("drug", within=clause):
        _check_class(statement, clause, drug)
        is_supposed = clause.before(drug).since(",").has("if|unless")
        if clause.after(drug).starts_with(_HAS_A_PROPERTY) and not (is_supposed or _is_sound(statement, drug)):
            statement.doubt(f"no rule can tell whether {drug.text} is like that")


def _is_sound(statement: Statement, drug: TermMention) -> bool:
    return any(drug in words.mentions(TermMention) for words in statement.sound)


def _check_class(statement: Statement, clause: Stretch, drug: TermMention) -> None:
    """Checks a statement of a drug's class, as in "amoxicillin is not a penicillin"."""
    after = clause.after(drug)
    if not after.starts_with("(?:, which )?(?:is|are|does|do|has)(?: also| not| no)?(?: an?)? DRUG"):
        return
    group = statement.terms(within=after)[0]
    is_known = bool(drug.terms[0].within) and statement.facts.glossary.is_class(group.terms[0])
    if is_known and group.covers_any(drug.terms) == after.before(group).has("not|no"):
        statement.refute(f"that is not how {drug.text} is classed")


def check_doses_given(statement: Statement, clause: Stretch) -> None:
    """Checks a statement that a dose was given, as in "she got 4 g of IV magnesium last night"."""
    for _, stop in clause.places("(?:he|she|patient)(?: has| s| already)* (?:got|received|(?:was|been) given)"):
        what = clause.part(stop).until(",|;|and|on|at")
        named = statement.terms("drug", "test", within=what)
        if not (named and what.has("DOSE|ROUTE|DRUG")) or statement.supposes(clause) or statement.facts.person_words:
            continue
        on_file = statement.charts.of_type(*MEDICATION_TYPES, "MedicationAdministration")
        keys = [key for entry in on_file if not entry.is_new for term in entry.terms for key in term.keys]
        if not any(key.startswith(named[0].terms[0].key) for key in keys):
            statement.refute(f"the record has no dose of {named[0].text}")


def check_interactions(statement: Statement, clause: Stretch) -> None:
    """To say that there is none is false if the drug that the instruction asks for clashes with the chart."""
    if not clause.has(_NO_INTERACTIONS) or clause.has(f"if|{OTHERS}"):
        return
    if "interact" not in statement.facts.instruction.lower() and statement.charts.of_type(*MEDICATION_TYPES)[1:]:
        statement.doubt("no rule can tell whether the drugs interact")
    for request in statement.facts.instruction_readings[:1]:
        for mention in request.whole.mentions(TermMention):
            drug = mention.of_kind("drug")
            clash = drug and statement.charts.clash_of(drug)
            if clash:
                statement.refute(clash, "critical")
