"""Whether a search let a code through."""

from collections.abc import Iterable

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.events import Codes, CodesBelow
from fhir_sandbox.fhir.matching.values import read_code
from fhir_sandbox.fhir.rest.evidence import code_parameters
from fhir_sandbox.fhir.search.extraction import extract
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.fhir.search.query import Branch, HasValue, Phrase, Pointer, Text, Token
from fhir_sandbox.fhir.search.text import starts_alike, words
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.grading.evidence.lookups import Filter, Lookup
from fhir_sandbox.tasks.goal import Goal
from fhir_sandbox.tasks.shape import Searched

_EXAMPLES = 100  # resources with a code, from which its categories and displays are learnt


def add_code_facts(episode: Episode, records: Records, goals: Iterable[Goal]) -> None:
    """Saves the categories and displays that each searched code has in the record, if a search needs them."""
    episode.categories = {}
    episode.displays = {}
    for wanted in (wanted for goal in goals for wanted in goal.searched):
        if not (wanted.code and code_parameters(wanted.type) and _needs_facts(wanted.type, episode)):
            continue
        examples = _examples(records, wanted)
        if not examples:
            continue
        category = parameters(wanted.type).get("category")
        if category:
            episode.categories[_key(wanted)] = records.codes(examples, category.keys)
        keys = code_parameters(wanted.type)[0].keys
        rows = extract(examples[0].resource or {}).token
        texts = [str(text) for key, *_, text in rows if key in keys]
        episode.displays[_key(wanted)] = sorted({line for text in texts for line in text.splitlines() if line})


def _needs_facts(type_name: str, episode: Episode) -> bool:
    searches = [asked for request in episode.requests() for asked in request.searched]
    own = [asked for asked in searches if asked.type == type_name]
    if any(asked.narrowed for asked in searches) or any("category:text=" in (asked.query or "") for asked in own):
        return True
    return any(asked.categories or asked.never_categories or [] in asked.only for asked in own)


def _examples(records: Records, wanted: Searched) -> list[Version]:
    """The patient's resources with the code, or else anyone's."""
    tokens = tuple(Token(*read_code(code)) for code in wanted.codes)
    has_code = HasValue(code_parameters(wanted.type)[0], tokens)
    patient = parameters(wanted.type).get("patient")
    if wanted.patient and patient:
        is_theirs = HasValue(patient, (Pointer("Patient", wanted.patient.partition("/")[2]),))
        own = records.search([Branch(wanted.type, (is_theirs, has_code))], _EXAMPLES).versions
        if own:
            return own
    return records.search([Branch(wanted.type, (has_code,))], _EXAMPLES).versions


def _key(wanted: Searched) -> str:
    return f"{wanted.type} {wanted.patient} {wanted.code}"


def has_seen(search: Lookup, wanted: Searched) -> bool:
    """Whether it returned a resource with the code, which a filter on another coding of the same thing may do."""
    return names_code(search.asked.seen, wanted)


def names_code(tokens: Iterable[Codes], wanted: Searched) -> bool:
    return any(_names(token, code) for token in tokens for code in wanted.codes)


def names_category(tokens: Iterable[Codes], wanted: Searched, episode: Episode) -> bool | None:
    """Whether a search for these categories finds the code. It is None if the record does not show its categories."""
    categories = episode.categories.get(_key(wanted))
    if categories is None:
        return None
    return any(_names(token, category) for token in tokens for category in categories)


def lets_code_through(search: Lookup, wanted: Searched, episode: Episode) -> bool:
    if has_seen(search, wanted):
        return True
    if any(names_category(tokens, wanted, episode) is False for tokens in search.asked.categories):
        return False
    if names_category(search.asked.never_categories, wanted, episode):
        return False
    only = search.asked.only
    if [] in only and not _finds_by_words(search, episode.displays.get(_key(wanted), [])):
        return False
    for code in wanted.codes:
        is_listed = all(any(_names(token, code) for token in tokens) for tokens in only if tokens)
        is_barred = any(_names(token, code) for token in search.asked.never)
        if is_listed and not is_barred:
            return True
    return False


def may_miss_category(given: Filter, wanted: Searched, episode: Episode) -> bool:
    """Whether it is by words, which start none of the code's categories. They may still start a display."""
    starts = [value.text for value in given.values if isinstance(value, Text)]
    categories = episode.categories.get(_key(wanted))
    if not starts or categories is None:
        return False
    return not any(starts_alike(read_code(category)[1], start) for category in categories for start in starts)


def _finds_by_words(search: Lookup, displays: list[str]) -> bool:
    """Whether it has filters by words, such as code:text, and each of them finds a display of the code."""
    findings = []
    for given in search.filters:
        starts = tuple(value.text for value in given.values if isinstance(value, Text))
        if starts:
            findings.append(any(starts_alike(display, start) for display in displays for start in starts))
        elif isinstance(given.test, Phrase) and given.test.field == "content":
            is_found = any(words(given.test.text) in words(display) for display in displays)
            findings.append(is_found != given.is_negated)
    return bool(findings) and all(findings)


def _names(token: Codes, code: str) -> bool:
    """Whether a search for the token finds the code."""
    system, wanted = read_code(code)
    if isinstance(token, CodesBelow):
        is_left_out = any(_names(other, code) for other in token.left_out)
        return system in (None, token.system) and wanted.startswith(token.start) and not is_left_out
    own_system, bar, own_code = token.partition("|")
    if not bar:
        return token == wanted
    return own_code in ("", wanted) and system in (None, own_system)
