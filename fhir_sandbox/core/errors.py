"""The exceptions that the project raises on purpose, and the wording that they share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path


class SandboxError(Exception):
    """The root of the tree."""


class InputError(SandboxError):
    """A file or an option is wrong. The message names the place, the cause and the fix."""


class MissingExtra(InputError):
    pass


@contextmanager
def file_errors(place: Path | None = None, advice: str = "") -> Iterator[None]:
    """Turns an OSError into an InputError that names its file, or else `place`, and ends with `advice`."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{error.filename or place}: {error.strerror}{advice}") from None


def suggest(name: str, known: Iterable[str]) -> str:
    """Returns the end of a message about an unknown name: the nearest known name, or all of them if they are few."""
    names = {candidate.lower(): candidate for candidate in known}
    typed = name[:100].lower()
    nearest = (
        get_close_matches(typed, names, 1, 0.8)
        or sorted((candidate for candidate in names if len(typed) > 2 and candidate.startswith(typed)), key=len)
        or get_close_matches(typed, names, 1, 0.6)
    )
    if nearest:
        return f'; did you mean "{names[nearest[0]]}"?'
    return f"; use one of: {', '.join(names.values())}" if 0 < len(names) <= 15 else ""


def shorten(text: str, width: int = 120) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def require_extra(extra: str, module: str, needed_by: str) -> None:
    """Raises InputError, in one line, unless the extra is installed."""
    if find_spec(module) is None:
        raise MissingExtra(f'{needed_by} needs the {extra} extra: in a clone of fhir-sandbox, pip install ".[{extra}]"')
