"""A draft as a file for its author to edit."""

from collections.abc import Sequence

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.exporting import task_yaml


def draft_yaml(document: dict[str, Json], notes: Sequence[str] = ()) -> str:
    """Returns the file's text, with comments that say what to correct. Each of the `notes` is a comment at its top."""
    return "".join(f"# {line}\n" for note in notes for line in note.splitlines()) + task_yaml(document)
