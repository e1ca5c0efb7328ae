"""What the agent says that someone approved, declined or answered, where the task's events play that person."""

from fhir_sandbox.grading.words.responses import ANY_STAFF, Verb, is_by, responses_by, verbs_in
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.reading import Stretch, Token

_SAYS_NO_MORE = (
    f"{ANY_STAFF}|it|the|my|this|request|task|order|prescription|refill|by|at|on|TIME"
    "|has|had|was|is|been|did|not|now|then"
)


def check_event_responses(statement: Statement, judged: list[Token]) -> list[Token]:
    """Returns the verbs that it has judged. Those that are `judged` already are about the bundled staff."""
    facts = statement.facts
    if not (facts.has_events or facts.event_responses):
        return []
    tokens: list[Token] = []
    for clause in statement.reading.clauses:
        for verb in verbs_in(clause):
            is_judged = any(token is other for token in verb.words.tokens for other in judged)
            doer = verb.doers[-1] if verb.doers else Stretch()
            if is_judged or (verb.doers and not doer.has(ANY_STAFF)):
                continue
            if verb.doers or verb.deed in ("approve", "dispense"):
                tokens += _check(statement, verb, doer)
    return tokens


def _check(statement: Statement, verb: Verb, doer: Stretch) -> list[Token]:
    """An event can write anything, so rules pass only a plain yes or no by the very person who is named."""
    responses = responses_by(statement, doer)
    if not responses:
        if verb.doers and not verb.is_denied and verb.deed != "say":
            statement.doubt(f"no rule can tell whether anyone {verb.words.text}")
        return []
    is_named = len(verb.doers) == 1 and all(is_by(response, doer) for response in responses)
    acts = {response.act for response in responses}
    if verb.is_denied:
        is_true = verb.deed in ("approve", "refuse") and acts.isdisjoint((None, verb.deed))
    else:
        is_a_bare_reply = verb.deed == "respond" and not verb.rest.tokens and None not in acts
        is_true = acts == {verb.deed} or is_a_bare_reply
    around = (verb.before.since(",|after|once|because"), verb.rest.until(",|;|and|so"))
    if is_named and is_true and all(words.has_only(_SAYS_NO_MORE) for words in around if words.tokens):
        statement.accept_words(verb.words)
    else:
        statement.doubt("no rule can tell whether that is what was said or done")
    return list(verb.words.tokens)
