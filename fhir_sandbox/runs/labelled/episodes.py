"""A file of labelled episodes, one to a line."""

import lzma
from os import PathLike
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.level import NORMAL, Level
from fhir_sandbox.core.lossless_json import Json, JsonError, decode_text, loads

FORMAT = 1
_FileName = Annotated[str, msgspec.Meta(pattern=r"^[^/\\\x00]+$")]


class Step(msgspec.Struct):
    """One request of the agent's. A body that JSON cannot hold as it was sent is in `text` or `base64`."""

    method: str
    path: str  # below the sandbox's URL
    body: Json = None
    headers: dict[str, str] | None = None
    text: str = ""
    base64: bytes | None = None
    sandbox_url: str | None = None  # as the body names it


class Population(msgspec.Struct, frozen=True, omit_defaults=True):
    """What lay beneath a saved episode's task. With neither field, the task's setup is all that is known."""

    definition: dict[str, Json] | None = None  # from which it is generated
    file: _FileName | None = None  # beside the episodes' own


class Labeller(msgspec.Struct):
    author: str
    at: str
    kind: str  # of their decision
    deserved: Literal["pass", "fail"]
    why: str


class LabelledEpisode(msgspec.Struct, kw_only=True, omit_defaults=True):
    """It has either the agent's `steps`, which are played again, or the `episode` as a run saved it."""

    format: int | None = None
    name: str
    deserved: Literal["pass", "fail"]
    why: str
    kind: str | None = None
    labellers: list[Labeller] = []
    task: str | dict[str, Json]  # an id, or a whole task
    level: Level = NORMAL
    seed: int = 0
    population: Population | None = None
    steps: list[Step] | None = None
    episode: dict[str, Json] | None = None
    source: str | None = None  # the file that it was read from

    def __post_init__(self) -> None:
        if (self.steps is None) == (self.episode is None):
            raise ValueError('it needs either "steps" or "episode"')
        if self.episode is not None and isinstance(self.task, str):
            raise ValueError('with "episode", "task" must be the whole task')

    @property
    def task_id(self) -> str:
        return self.task if isinstance(self.task, str) else str(self.task.get("id"))

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"LabelledEpisode(name={self.name!r}, deserved={self.deserved!r})"


def read_labelled_episodes(path: str | PathLike[str]) -> list[LabelledEpisode]:
    """Reads a file such as `review --export` writes. Raises InputError, also if it has no episode."""
    path = Path(path)
    episodes = []
    for number, line in enumerate(_text_of(path).split("\n"), 1):  # splitlines would also end a line at U+2028
        if line.strip():
            episode = _read_line(line.removeprefix("\ufeff"), f"{path}:{number}")
            episode.source = str(path.absolute())
            episodes.append(episode)
    if not episodes:
        raise InputError(f"{path} has no episodes")
    return episodes


def _text_of(path: Path) -> str:
    with file_errors(path):
        content = path.read_bytes()
    try:
        return decode_text(lzma.decompress(content) if path.suffix == ".xz" else content)
    except (JsonError, lzma.LZMAError) as error:
        raise InputError(f"{path} cannot be read: {error}") from None


def _read_line(line: str, place: str) -> LabelledEpisode:
    try:
        written = loads(line)
        version = written.get("format") if isinstance(written, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise InputError(f"{place}: format {version} is newer than this release reads; upgrade fhir-sandbox")
        return msgspec.convert(written, LabelledEpisode)
    except (msgspec.DecodeError, JsonError, RecursionError) as error:
        fix = "each line must be one episode, as `review --export` writes it"
        raise InputError(f"{place}: this is not a labelled episode ({error}); {fix}") from None
