"""An episode as JSON, in format 1. That format keeps four values of the bundled parts beside the episode's own."""

import msgspec

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.lossless_json import Json


def episode_to_json(episode: Episode) -> dict[str, Json]:
    saved = msgspec.structs.asdict(episode)
    parts = dict(saved.pop("parts"))
    options = dict(saved.pop("options"))
    person = parts.pop("person", {})  # a reply that was still on its way bears on no verdict
    saved["ratings"] = person.get("ratings", {})
    saved["unrated"] = person.get("unrated")
    saved["static"] = options.pop("static", False)
    saved["notebook"] = options.pop("notes", None)
    for key in ("impossible", "openings", "people"):
        if not saved[key]:
            del saved[key]
    if parts:
        saved["parts"] = parts
    if options:
        saved["options"] = options
    return saved


class _FlatFields(msgspec.Struct):
    ratings: dict[str, int] = {}
    unrated: str | None = None
    static: bool = False
    notebook: str | None = None


def episode_from_json(saved: Json) -> Episode:
    """Reads an episode, or a line of episodes.jsonl. Raises msgspec.ValidationError."""
    episode = msgspec.convert(saved, Episode)
    flat = msgspec.convert(saved, _FlatFields)
    if flat.ratings or flat.unrated:
        episode.parts["person"] = {"ratings": flat.ratings, "unrated": flat.unrated}
    if flat.static:
        episode.options["static"] = True
    if flat.notebook is not None:
        episode.options["notes"] = flat.notebook
    return episode
