"""Asking the model that plays the person for their ratings, which are kept in the episode."""

from fhir_sandbox.errors import SandboxError
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.models.asking import Askers
from fhir_sandbox.people.playing import rate
from fhir_sandbox.tasks.person import Person

_SECONDS = 50


def ask_ratings(askers: Askers, model: str, person: Person, episode: Episode) -> None:
    """The ratings decide nothing, so a failure only leaves them out."""
    messages = [entry for entry in episode.interactions() if entry.get("kind") == "message"]
    if not messages:
        return
    try:
        episode.ratings = rate(askers(model, _SECONDS), person, messages)
    except SandboxError as error:
        episode.unrated = str(error)
