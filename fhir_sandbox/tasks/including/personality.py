"""The personality that a task's own settings name."""

from collections.abc import Mapping
from os import PathLike

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.personalities.packing import plain
from fhir_sandbox.fhir.personalities.reading import Files, faults_of_like, names_a_file, read_personality
from fhir_sandbox.tasks.including.folder import TaskFolder


def needs_a_file(like: Json) -> bool:
    if isinstance(like, Mapping):
        return needs_a_file(like.get("extends"))
    return isinstance(like, PathLike) or (isinstance(like, str) and names_a_file(like))


def standing_alone(like: Json, packs: Packs, folder: TaskFolder | None) -> Json:
    """Checks the setting, and returns it with the content of any file that it names. Raises TaskError."""
    files = Files(folder.path, folder.file) if folder and needs_a_file(like) else None
    with faults_of_like():
        personality = read_personality(like, packs, files)
    return plain(personality) if files else like
