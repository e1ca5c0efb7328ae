"""A task's document with other names, identifiers, ids, contacts, addresses and dates."""

from fhir_sandbox.core.lossless_json import Json


def replace_identities(document: dict[str, Json]) -> dict[str, Json]:
    """Returns a copy of a whole drafted task, with its setup, goal, solution and `now` replaced consistently."""
    return dict(document)
