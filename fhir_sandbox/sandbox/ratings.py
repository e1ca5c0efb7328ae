"""Asking the model that plays the person for their ratings, which are kept in the episode."""

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.language.models.asking import Askers
from fhir_sandbox.parts.person.playing import rate
from fhir_sandbox.parts.person.spec import Person

_SECONDS = 50


def ask_ratings(askers: Askers, model: str, person: Person, episode: Episode) -> None:
    """The ratings decide nothing, so a failure only leaves them out."""
    messages = episode.messages
    if not messages:
        return
    try:
        episode.ratings = rate(askers(model, _SECONDS), person, messages)
    except SandboxError as error:
        episode.unrated = str(error)
