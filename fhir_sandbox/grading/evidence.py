"""`read` and `searched`: that the agent looked, which tells a right refusal to act from doing nothing."""

from fhir_sandbox.errors import shorten
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Check, check
from fhir_sandbox.matching.values import read_code
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.search.parameters import ANY_TYPE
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
    closeness, nearest = 0, f"the agent never searched {wanted.type}"
    for entry in episode.interactions():
        for asked in entry.get("searched", ()):
            if asked["type"] not in (wanted.type, ANY_TYPE) or (asked["type"] == ANY_TYPE and not asked["patients"]):
                continue
            if wanted.patient and wanted.patient not in asked["patients"]:
                if closeness <= 1:
                    other = ", ".join(asked["patients"][:3])
                    cause = (
                        f"was about {other}" if other else "asked only for a count, or was not narrowed to the patient"
                    )
                    closeness, nearest = 1, f"{_request(entry)} {cause}"
            elif wanted.code and not _lets_through(asked, wanted.code):
                closeness, nearest = 2, f"{_request(entry)} is close, but it excludes the code {wanted.code}"
            else:
                return check(name, True, f"by {_request(entry)}")
    return check(name, False, nearest)


def _lets_through(asked: dict[str, Json], code: str) -> bool:
    """A filter on another coding of the same thing shows in what the search returned."""
    system, wanted = read_code(code)

    def named_by(token: str) -> bool:
        own_system, bar, own_code = token.partition("|")
        if not bar:
            return token == wanted
        return own_code in ("", wanted) and system in (None, own_system)

    if any(map(named_by, asked.get("seen", ()))):
        return True
    return all(any(map(named_by, tokens)) for tokens in asked.get("only", ())) and not any(
        map(named_by, asked.get("never", ()))
    )
