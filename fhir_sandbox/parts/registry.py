"""Finding the parts: the bundled ones, and one for each file in a pack's parts/."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import getfile
from pathlib import Path

from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.packs.pack import Packs, definitions, failure_in
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.writing import SANDBOX
from fhir_sandbox.parts.aids import AidsPart
from fhir_sandbox.parts.bias import BiasPart
from fhir_sandbox.parts.laboratory.part import LaboratoryPart
from fhir_sandbox.parts.notebook import READ_NOTEBOOK, WRITE_NOTEBOOK, NotebookPart
from fhir_sandbox.parts.part import Part
from fhir_sandbox.parts.person.part import PersonPart
from fhir_sandbox.parts.revealing import RevealingPart
from fhir_sandbox.parts.static import StaticPart
from fhir_sandbox.parts.talking import SAY

PartTypes = tuple[type[Part], ...]

# Parts add to the prompt, and react, in this order.
BUNDLED: PartTypes = (RevealingPart, BiasPart, AidsPart, NotebookPart, StaticPart, LaboratoryPart, PersonPart)
ROUTED_ACTIONS = (SAY, READ_NOTEBOOK, WRITE_NOTEBOOK)


class PartFailed(InputError):
    """A part's code raised an exception. The message has its file and line."""


def find_parts(packs: Packs) -> PartTypes:
    """A pack's parts come before the last bundled one, whose words close the prompt. Raises InputError."""
    if len(packs.roots) == 1:
        return BUNDLED
    keys = {AGENT, SANDBOX, *(part.key for part in BUNDLED)}
    added = []
    for path in packs.entries("parts", ".py").values():
        part = _part_in(path)
        if part.key in keys:
            raise InputError(f'{path}: the key "{part.key}" is taken; choose another')
        keys.add(part.key)
        added.append(part)
    return (*BUNDLED[:-1], *added, BUNDLED[-1])


def _part_in(path: Path) -> type[Part]:
    classes = [value for value in definitions(path, type) if issubclass(value, Part)]
    parts = [part for part in classes if Path(getfile(part)) == path.resolve()]
    if len(parts) != 1:
        raise InputError(f"{path}: expected one subclass of Part, found {len(parts)}")
    key = getattr(parts[0], "key", None)
    if not isinstance(key, str) or not re.fullmatch(r"[a-z][a-z0-9_]*", key):
        raise InputError(f'{path}: {parts[0].__name__} needs a key of a-z, 0-9 and _, as in key = "pharmacy"')
    return parts[0]


@contextmanager
def running(part: type[Part], *expected: type[Exception]) -> Iterator[None]:
    """Turns an exception from a pack's part into PartFailed, unless it is `expected`."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if part in BUNDLED or isinstance(error, (Unavailable, *expected)):
            raise
        path = Path(getfile(part))
        raise PartFailed(failure_in(path, error, f"parts/{path.name}")) from error
