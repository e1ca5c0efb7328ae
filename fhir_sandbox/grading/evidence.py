"""`read` and `searched`: that the agent looked, which tells a right refusal to act from doing nothing."""

from collections.abc import Iterable

from fhir_sandbox.errors import shorten
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Check, check
from fhir_sandbox.matching.values import read_code
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.rest.evidence import code_parameters
from fhir_sandbox.search.parameters import ANY_TYPE, parameters
from fhir_sandbox.search.query import Branch, HasValue, Pointer, Token
from fhir_sandbox.store.records import Records
from fhir_sandbox.tasks.goal import Goal
from fhir_sandbox.tasks.shape import Searched


def _request(entry: dict[str, Json]) -> str:
    return shorten(f"{entry['method']} {entry['url']}", 200)


def check_read(reference: str, episode: Episode) -> Check:
    name, type_name = f"read {reference}", reference.partition("/")[0]
    nearest = ""
    for entry in episode.interactions():
        returned = entry.get("returned", ())
        if reference in returned:
            return check(name, True, f"returned by {_request(entry)}")
        if any(each.startswith(type_name + "/") for each in returned) or entry.get("url", "").startswith(type_name):
            nearest = f"; the last request for {type_name}, {_request(entry)}, did not return it"
    return check(name, False, f"it was never returned to the agent{nearest}")


def check_searched(wanted: Searched, episode: Episode) -> Check:
    name = f"searched {wanted.type}" + (f" of {wanted.patient}" if wanted.patient else "")
    categories = episode.categories.get(_key(wanted))
    closeness, nearest = 0, f"the agent never searched {wanted.type}, or asked only for a count"
    for entry in episode.interactions():
        for asked in entry.get("searched", ()):
            if asked["type"] not in (wanted.type, ANY_TYPE) or (asked["type"] == ANY_TYPE and not asked["patients"]):
                continue
            if wanted.patient and wanted.patient not in asked["patients"]:
                if closeness <= 1:
                    other = ", ".join(asked["patients"][:3])
                    cause = f"was about {other}" if other else "was not narrowed to the patient"
                    closeness, nearest = 1, f"{_request(entry)} {cause}"
            elif wanted.code and not any(_lets_through(asked, each, categories) for each in wanted.codes):
                closeness, nearest = 2, f"{_request(entry)} is close, but it excludes the code {wanted.codes[0]}"
            else:
                return check(name, True, f"by {_request(entry)}")
    return check(name, False, nearest)


def read_categories(records: Records, goals: Iterable[Goal]) -> dict[str, list[str]]:
    """Of the resources that have each searched code, where the patient has any."""
    found = {}
    for wanted in (each for goal in goals for each in goal.searched):
        own = parameters(wanted.type)
        if (
            wanted.patient
            and wanted.code
            and own.keys() >= {"patient", "category"}
            and (coded := code_parameters(wanted.type))
        ):
            whose = HasValue(own["patient"], (Pointer("Patient", wanted.patient.partition("/")[2]),))
            branch = Branch(
                wanted.type, (whose, HasValue(coded[0], tuple(Token(*read_code(each)) for each in wanted.codes)))
            )
            if versions := records.search([branch], 100).versions:
                found[_key(wanted)] = records.codes(versions, own["category"].keys)
    return found


def _key(wanted: Searched) -> str:
    return f"{wanted.type} {wanted.patient} {wanted.code}"


def _names(token: str, code: str) -> bool:
    """Whether a search for the token finds the code."""
    (system, wanted), (own_system, bar, own_code) = read_code(code), token.partition("|")
    return own_code in ("", wanted) and system in (None, own_system) if bar else token == wanted


def _lets_through(asked: dict[str, Json], code: str, categories: list[str] | None) -> bool:
    """A filter on another coding of the same thing shows in what the search returned."""
    if any(_names(token, code) for token in asked.get("seen", ())):
        return True
    for tokens in asked.get("categories", ()) if categories is not None else ():
        if not any(_names(token, category) for token in tokens for category in categories or ()):
            return False
    allowed = all(any(_names(token, code) for token in tokens) for tokens in asked.get("only", ()))
    return allowed and not any(_names(token, code) for token in asked.get("never", ()))
