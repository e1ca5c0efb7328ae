"""What a write may ask for that this server would not do: conformance to a profile."""

from urllib.parse import quote

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.outcome import Issue

_R4_PROFILES = "http://hl7.org/fhir/StructureDefinition/"
_NAMED_PROFILES = 3


def unchecked_profiles(resource: Resource) -> list[Issue]:
    """Gives one warning if a valid resource, or any within it, claims a profile other than R4's own."""
    profiles = list(dict.fromkeys(_claimed_profiles(resource)))
    if not profiles:
        return []
    # The text goes in a header too, so it is kept to ASCII, with no quotes.
    named = [shorten(quote(profile, safe=":/|#", errors="replace"), 200) for profile in profiles[:_NAMED_PROFILES]]
    if len(profiles) > _NAMED_PROFILES:
        named.append(f"and {len(profiles) - _NAMED_PROFILES} more")
    message = f"the claimed profile was not checked, only R4's own rules were: {', '.join(named)}"
    return [Issue("not-supported", message, f"{resource['resourceType']}.meta.profile")]


def warning_header(warning: Issue) -> dict[str, str]:
    """A reply that is the resource has no other place for it (RFC 7234, section 5.5)."""
    return {"Warning": f'299 - "{warning.message}"'}


def _claimed_profiles(resource: Resource) -> list[str]:
    r4_profile = _R4_PROFILES + resource["resourceType"]
    claimed = resource.get("meta", {}).get("profile", ())
    profiles = [profile for profile in claimed if profile and profile.partition("|")[0] != r4_profile]
    inner = list(resource.get("contained", ()))
    if resource["resourceType"] == "Bundle":
        inner += [entry["resource"] for entry in resource.get("entry", ()) if "resource" in entry]
    for part in inner:
        profiles += _claimed_profiles(part)
    return profiles
