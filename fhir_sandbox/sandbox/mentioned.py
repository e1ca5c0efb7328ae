"""The names of the people whom an episode mentions. A run's folder may not keep the population that has them."""

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.events import RequestEvent
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.core.people import name_card, people_in
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.store.records import Records

_MOST_PEOPLE = 500
_MOST_IN_ONE_REQUEST = 3  # a search that found more is about none of them, and a page only counts them


def people_mentioned(records: Records, episode: Episode, verdict: Verdict) -> dict[str, Resource]:
    """Returns a name card for each, by their Type/id."""
    shown: list[Json] = [verdict, episode.answer, episode.message]
    for event in episode.log:
        if isinstance(event, RequestEvent):
            shown += map(_shown_of, (event, *event.entries))
        else:
            shown.append(event)
    shown += [held.changes for held in episode.held]
    shown += [body.get("practitioner") for body in episode.referenced.values() if body]

    people: dict[str, Resource] = {}
    wanted = people_in(dumps(shown).decode())[:_MOST_PEOPLE]
    for reference in wanted:  # which grows by the practitioner of each role
        type_name, _, id = reference.partition("/")
        version = None if episode.referenced.get(reference) else records.read(type_name, id)
        if version and version.resource and reference not in people:
            people[reference] = name_card(version.resource)
            wanted += people_in(people[reference].get("practitioner", {}).get("reference", ""))
    return people


def _shown_of(request: RequestEvent) -> list[Json]:
    patients = request.patients if len(request.patients) <= _MOST_IN_ONE_REQUEST else ()
    return [request.url, request.error, *patients]
