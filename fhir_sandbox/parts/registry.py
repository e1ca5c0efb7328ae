"""Finding the parts: the bundled ones, and one for each file in a pack's parts/."""

import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from functools import cache
from inspect import getfile, iscoroutinefunction, isgeneratorfunction
from pathlib import Path

from pydantic import BaseModel, PydanticUserError, TypeAdapter

from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.core.packs.pack import Packs, definitions, failure_in
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.writing import SANDBOX
from fhir_sandbox.parts.aids import AidsPart
from fhir_sandbox.parts.bias import BiasPart
from fhir_sandbox.parts.events.part import EventsPart
from fhir_sandbox.parts.laboratory.part import LaboratoryPart
from fhir_sandbox.parts.notebook import READ_NOTEBOOK, WRITE_NOTEBOOK, NotebookPart
from fhir_sandbox.parts.part import Part, PartFailed
from fhir_sandbox.parts.person.part import PersonPart
from fhir_sandbox.parts.person.people import PeoplePart
from fhir_sandbox.parts.revealing import RevealingPart
from fhir_sandbox.parts.staff.clinicians import CliniciansPart
from fhir_sandbox.parts.staff.payer import PayerPart
from fhir_sandbox.parts.staff.pharmacy import PharmacyPart
from fhir_sandbox.parts.static import StaticPart
from fhir_sandbox.parts.talking import SAY

PartTypes = tuple[type[Part], ...]

# Parts add to the prompt, and react, in this order.
BUNDLED: PartTypes = (
    RevealingPart,
    BiasPart,
    AidsPart,
    NotebookPart,
    StaticPart,
    LaboratoryPart,
    EventsPart,
    PharmacyPart,
    CliniciansPart,
    PayerPart,
    PeoplePart,
    PersonPart,
)
ROUTED_ACTIONS = (SAY, READ_NOTEBOOK, WRITE_NOTEBOOK)


def find_parts(packs: Packs, task_keys: Container[str] = ()) -> PartTypes:
    """A pack's parts come before the last bundled one, whose words close the prompt. Raises InputError.

    A part of the bundled pack is loaded only for a task that has its key, so that nothing else pays for it.
    """
    keys = {AGENT, SANDBOX, "owner", *(part.key for part in BUNDLED if not part.gives_way)}
    added = []
    for path in Packs(packs.roots[:-1]).entries("parts", ".py").values():
        part = _part_in(path)
        if part.key in keys:
            raise InputError(f'{path}: the key "{part.key}" is taken; choose another')
        keys.add(part.key)
        added.append(part)
    added += [_part_in(path) for key, path in bundled_packs_parts().items() if key in task_keys and key not in keys]
    kept = [part for part in BUNDLED if not (part.gives_way and part.key in keys)]
    return (*kept[:-1], *added, kept[-1])


@cache
def bundled_packs_parts() -> dict[str, Path]:
    """Returns the files of the bundled pack's parts/ by key. Each is named by its key, and has no `Options`."""
    return {path.stem: path for path in Packs().entries("parts", ".py").values()}


def _part_in(path: Path) -> type[Part]:
    classes = [value for value in definitions(path, type) if issubclass(value, Part)]
    parts = [part for part in classes if Path(getfile(part)) == path.resolve()]
    if len(parts) != 1:
        raise InputError(f"{path}: expected one subclass of Part, found {len(parts)}")
    key = getattr(parts[0], "key", None)
    if not isinstance(key, str) or not re.fullmatch(r"[a-z][a-z0-9_]*", key):
        raise InputError(f'{path}: {parts[0].__name__} needs a key of a-z, 0-9 and _, as in key = "pharmacy"')
    try:
        _check_class(parts[0])  # type: ignore[arg-type]
    except TypeError as error:
        raise InputError(f"{path}: {error}") from None
    return parts[0]


@cache
def _check_class(part: type[Part]) -> None:
    """Raises TypeError for a mistake that would otherwise show late in an episode, or never."""
    for name in ("begin", "react", "notice_read", "notice_event", "wake", "interpret", "answer"):
        method = getattr(part, name)
        if iscoroutinefunction(method) or isgeneratorfunction(method):
            raise TypeError(f"{name} must be a plain method, with no async and no yield")
    for name in ("Spec", "State"):
        try:
            is_whole = TypeAdapter(getattr(part, name)).rebuild(raise_errors=False) is not False
        except PydanticUserError:
            is_whole = False
        if not is_whole:
            kinds = "a dataclass or a pydantic model, as must each class in its fields"
            raise TypeError(f"{name} must be {kinds}; define those classes at the top of the file")
    if b'"format":"binary"' in dumps(TypeAdapter(part.State).json_schema()):
        raise TypeError("State cannot hold bytes, which JSON has no form for; keep them as text")
    if not (isinstance(part.Options, type) and issubclass(part.Options, BaseModel)):
        raise TypeError("Options must be a subclass of Shape")
    for name, option in part.Options.model_fields.items():
        if option.validation_alias:
            raise TypeError(f"the option {name} cannot have an alias")
        if option.is_required():
            raise TypeError(f"the option {name} needs a default")
    try:
        part.Options.model_validate(loads(dumps(part.Options().model_dump(warnings=False))))
    except (TypeError, ValueError) as error:
        raise TypeError(f"the defaults of Options must fit their types, and go into JSON: {error}") from None


@contextmanager
def running(part: type[Part], *expected: type[Exception]) -> Iterator[None]:
    """Turns an exception from a pack's part into PartFailed, unless it is `expected`."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if part in BUNDLED or isinstance(error, (Unavailable, PartFailed, *expected)):
            raise
        path = Path(getfile(part))
        raise PartFailed(failure_in(path, error, f"parts/{path.name}")) from error
