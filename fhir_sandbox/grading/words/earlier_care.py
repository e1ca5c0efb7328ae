"""The reasons that an agent gives for acting or not: that a thing is on order already, or has not been done lately."""

from fhir_sandbox.grading.facts.entries import ORDER_TYPES, ChartEntry
from fhir_sandbox.grading.words.calculations import days_ago, results_within
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import AmountMention
from fhir_sandbox.language.glossary import Kind, TermMention
from fhir_sandbox.language.reading import OTHERS, Stretch
from fhir_sandbox.language.times import TimeMention

_AN_ORDER = "(?:order|request|prescription|referral)"
_IS_ON_ORDER = (
    f"{_AN_ORDER} (?:for (?:\\S+ ){{1,4}}?)?(?:is already (?:active|in place|on file|pending|open)|already exists)"
    f"|(?:already has|there is already|there is) an? (?:existing |active |open |pending )+(?:\\S+ )?{_AN_ORDER}"
    "|(?:has|have|was|is) already (?:been )?(?:ordered|prescribed)"
)
_IS_NO_CLAIM = "no|not|none|neither|nor|if|unless|whether|when|may|might|would|could|should|where|whose|who|which"
_HAS_HAD_NONE = "no|(?:not (?:had|received|been given)|not have) (?:any|an?|the|her|his)"
_LATELY = (
    "(?:(?:doses?|given|was|has been|recorded|on (?:file|record)) )*"
    "(?:since TIME|(?:in|within) the (?:last|past) DURATION)"
)
_IN_THE_LAST = "(?:(?:results?|levels?|values?|was|were|recorded|found) )*(?:in|within) the (?:last|past) DURATION"


def check_on_order(statement: Statement, clause: Stretch) -> None:
    """Checks "an order for one is already active", which must be for the thing named, or else for the task's."""
    places = [
        start for start, _ in clause.places(_IS_ON_ORDER) if not clause.part(stop=start).since(",").has(_IS_NO_CLAIM)
    ]
    if not places:
        return
    kinds: tuple[Kind, ...] = ("drug", "test", "procedure")
    topic = statement.topic(*kinds)
    meant = statement.terms(*kinds) or [*filter(None, [topic]), *statement.facts.instructed_terms]
    orders = statement.charts.of_type(*ORDER_TYPES, "MedicationStatement", "Task")
    if any(mention.covers_any(order.terms) for mention in meant for order in orders):
        return
    if meant and all(order.terms for order in orders):
        statement.refute("the chart has no such order")
    elif meant or not orders:
        statement.doubt("the chart seems to have no such order")


def check_not_done_lately(statement: Statement, clause: Stretch, procedure: TermMention) -> None:
    """Checks "she has had no influenza vaccine since November 2024", or "in the last 365 days"."""
    after = clause.after(procedure)
    if not (clause.before(procedure).ends_with(_HAS_HAD_NONE) and after.starts_with(_LATELY)):
        return
    if statement.supposes(clause) or statement.whole.has(f"{OTHERS}|error|valid|except"):
        return
    done = [entry for entry in statement.charts.about(procedure, "Immunization", "Procedure") if not entry.is_void]
    lately = [entry for entry in done if _is_within(statement, entry, after)]
    if lately:
        statement.refute(f"the chart has {lately[0].reference}")


def check_not_measured_lately(statement: Statement, clause: Stretch, test: TermMention) -> None:
    """Checks "no magnesium in the last 24 hours"."""
    after = clause.after(test)
    if (
        not after.starts_with(_IN_THE_LAST)
        or statement.supposes(clause)
        or statement.whole.has("error|other|valid|except")
    ):
        return
    days = after.mentions(AmountMention)[0].days
    recent = results_within(statement, statement.charts.results_of(*test.terms), days) if days else []
    if recent:
        statement.refute(f"the chart has {recent[0].entry.reference}")


def _is_within(statement: Statement, entry: ChartEntry, period: Stretch) -> bool:
    if entry.time is None:
        return False
    if period.until("DURATION").has("since TIME"):
        since = period.mentions(TimeMention)[0]
        said = [part for part in (since.year, since.month, since.day) if part]
        return since.year is not None and list(entry.time.timetuple()[: len(said)]) > said
    days = period.mentions(AmountMention)[0].days
    return days is not None and entry.time > days_ago(statement, days)
