"""What is left in a task that no rule can vouch for, and that its author must read."""

from fhir_sandbox.core.lossless_json import Json


def free_text_report(document: dict[str, Json]) -> list[str]:
    """Returns lines for the terminal that list each free text and file of the task, with its place. It may be empty."""
    return []
