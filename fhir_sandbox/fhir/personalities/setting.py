"""The setting `like` among the others. The rest of this package is imported only once there is one."""

from collections.abc import Mapping

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs


def with_like_packed(settings: dict[str, Json], packs: Packs) -> dict[str, Json]:
    """Returns the settings as a sandbox keeps them. It reads no file but a pack's. Raises TaskError."""
    if settings.get("like") is None:
        return settings
    from fhir_sandbox.fhir.personalities.reading import like_for_sandbox

    return settings | {"like": like_for_sandbox(settings["like"], packs)}


def with_like_read(settings: Mapping[str, Json], packs: Packs) -> dict[str, Json]:
    """Returns settings that need none of this side's files. Raises InputError."""
    if settings.get("like") is None:
        return dict(settings)
    from fhir_sandbox.fhir.personalities.reading import like_for_server

    return {**settings, "like": like_for_server(settings["like"], packs)}
