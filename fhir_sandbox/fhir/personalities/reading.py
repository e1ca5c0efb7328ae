"""Reading whatever the setting `like` may be: a name, a file, a CapabilityStatement or an overlay."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.errors import InputError, file_errors, shorten, suggest
from fhir_sandbox.core.limits import DEFAULT_LIMITS, MEGABYTE
from fhir_sandbox.core.lossless_json import Json, JsonError, decode_text, parse, show
from fhir_sandbox.core.packs.document import Document, read_documents
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError, at, key_of, read_shape
from fhir_sandbox.fhir.personalities.packing import PACKED, is_packed, pack, unpack
from fhir_sandbox.fhir.personalities.personality import SHARED_KEYS, Offer, Personality
from fhir_sandbox.fhir.personalities.statements import read_statement
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, no_such_type
from fhir_sandbox.fhir.r4.models import as_json
from fhir_sandbox.fhir.search.parameters import parameters

FOLDER = "seed_data/personalities"
_MOST_BASES = 8
_SUFFIXES = (".json", ".yaml", ".yml", ".xml")


class Files(NamedTuple):
    """The files that a personality may name."""

    root: Path = Path()
    confine: Callable[[str], Path] | None = None  # finds a name within the root, or raises InputError

    def find(self, name: Path) -> Path:
        return self.confine(str(name)) if self.confine else self.root / name


ANY_FILE = Files()


def read_personality(like: Json, packs: Packs | None = None, files: Files | None = ANY_FILE) -> Personality:
    """Returns the personality that a value of the setting `like` stands for. Raises InputError.

    With no `files`, it may name no file.
    """
    if isinstance(like, Mapping):
        like = _with_plain_values(like)
    return _Reader(packs or Packs(), files).read(like)


def like_for_sandbox(like: Json, packs: Packs) -> Json:
    """Returns the setting packed. It reads no file but a pack's. Raises TaskError."""
    event_loop.may_be_slow(not is_packed(like))
    with faults_of_like():
        personality = read_personality(like, packs, files=None)
    return like if is_packed(like) else _packed(personality)


@contextmanager
def faults_of_like() -> Iterator[None]:
    """Gives a fault of a personality its place in the settings."""
    try:
        yield
    except TaskError as error:
        raise TaskError([(("settings", "like", *place), cause) for place, cause in error.faults]) from None
    except InputError as error:
        raise TaskError([(("settings", "like"), str(error))]) from None


def like_for_server(like: Json, packs: Packs) -> Json:
    """Returns the setting in a form that needs none of this side's files. Raises InputError.

    A name that these packs lack is left for the server's.
    """
    is_for_server = isinstance(like, str) and like not in named(packs) and not _is_file(like, Path())
    if is_for_server or is_packed(like):
        return like
    with faults_of_like():
        return _packed(read_personality(like, packs))


def named(packs: Packs) -> dict[str, Path]:
    """Returns the file of each personality that the packs have."""
    return {name: path for name, path in packs.entries(FOLDER).items() if path.suffix in _SUFFIXES}


def names_a_file(text: str) -> bool:
    return text.lower().endswith(_SUFFIXES) or "/" in text or "\\" in text


def _is_file(text: str, folder: Path) -> bool:
    return names_a_file(text) or (len(text.encode(errors="replace")) < 256 and (folder / text).is_file())


_packed = lru_cache(64)(pack)


def _with_plain_values(like: Mapping[str, Json]) -> Json:
    """From Python, an overlay may extend a Path."""
    if isinstance(like.get("extends"), PathLike):
        like = {**like, "extends": fspath(like["extends"])}
    try:
        return as_json(like)
    except JsonError as error:
        raise InputError(str(error)) from None


@dataclass(frozen=True)
class _Reader:
    packs: Packs
    files: Files | None
    folder: Path = Path()  # of the overlay that is being read, from the root of the files
    within: tuple[Path | None, ...] = ()  # the overlays that led here, each with its file if it has one

    def read(self, like: Json) -> Personality:
        if isinstance(like, PathLike):
            return self.file(Path(fspath(like)))
        if isinstance(like, str):
            return self.name(like)
        if not isinstance(like, dict):
            raise TaskError([((), f"must be a name, a CapabilityStatement or an overlay, not {show(like)}")])
        with at():
            if is_packed(like):
                return unpack(like["name"], like[PACKED])
            if "resourceType" in like:
                return read_shape(Personality, read_statement(like))
        return self.overlay(like)

    def name(self, text: str) -> Personality:
        if text.lower().startswith(("http://", "https://")):
            raise TaskError([((), "a URL is not fetched; save the server's /metadata as a file, and name that")])
        of_packs = named(self.packs)
        if text in of_packs:
            return self.of_pack(text, of_packs[text])
        if self.files and _is_file(text, self.files.root / self.folder):
            return self.file(self.folder / text)
        if names_a_file(text):
            cause = f'"{shorten(text)}" names a file, and a server reads none; send its content in place of its name'
        else:
            cause = f'no pack has a personality "{shorten(text)}"{suggest(text, of_packs)}'
        raise TaskError([((), cause)])

    def of_pack(self, name: str, path: Path) -> Personality:
        if self.within:
            return replace(self, files=ANY_FILE).file(path)
        folders = [root / FOLDER for root in self.packs.roots]
        stamps = tuple((file, file.stat().st_mtime_ns) for folder in folders for file in sorted(folder.glob("*")))
        return _of_pack(self.packs, name, path, stamps)

    def file(self, name: Path) -> Personality:
        assert self.files
        path = self.files.find(name)
        if path.resolve() in self.within:
            raise InputError(f"{path} extends itself; extend a statement or another personality")
        document = _read_file(path)
        content = document.value
        if isinstance(content, dict) and "resourceType" not in content:
            content = {"name": shorten(path.stem, 100)} | content
        try:
            if not isinstance(content, dict):
                raise TaskError([((), f"must be a CapabilityStatement or an overlay, not {show(content)}")])
            return replace(self, folder=name.parent, within=(*self.within, path.resolve())).read(content)
        except TaskError as error:
            lines = [(document.place(place), key_of(place), cause) for place, cause in error.faults]
            raise InputError("\n".join(": ".join(filter(None, line)) for line in lines)) from None

    def overlay(self, written: dict[str, Json]) -> Personality:
        """An overlay's keys replace those of what it extends. Under `types`, they do so for each type."""
        own = read_shape(_Overlay, written)
        _check_pages(own)
        base = self.base(own.extends)
        types = _inherited_types(base, own)
        for type_name, offer in own.types.items():
            with at("types", type_name):
                if type_name not in RESOURCE_TYPES:
                    raise ValueError(no_such_type(type_name))
                inherited = types.get(type_name, base.offer(type_name))
                if offer and inherited:
                    offer = inherited.model_copy(update={key: getattr(offer, key) for key in offer.model_fields_set})
                elif offer and offer.interactions is None:
                    raise ValueError(f"{base.name} does not offer it; to add it, list its interactions")
                types[type_name] = offer
        changes = {key: getattr(own, key) for key in own.model_fields_set - {"extends"}} | {"types": types}
        inherited_keys = {key: getattr(base, key) for key in Personality.model_fields}
        personality = read_shape(Personality, inherited_keys | changes)
        _check_required(personality, own)
        return personality

    def base(self, extends: Json) -> Personality:
        if extends is None:
            return Personality()
        if len(self.within) > 2 * _MOST_BASES:
            raise TaskError([(("extends",), f"overlays can extend each other {_MOST_BASES} deep at most")])
        try:
            return replace(self, within=(*self.within, None)).read(extends)
        except TaskError as error:
            raise TaskError([(("extends", *place), cause) for place, cause in error.faults]) from None


class _Overlay(Personality):
    extends: Json = None


def _inherited_types(base: Personality, overlay: Personality) -> dict[str, Offer | None]:
    """What an overlay says of the whole server holds for the types of its base too."""
    replaced = dict.fromkeys(overlay.model_fields_set & SHARED_KEYS)
    return {
        type_name: offer and offer.model_copy(update=replaced)
        for type_name, offer in base.types.items()
        if overlay.other_types or type_name in overlay.types
    }


@lru_cache(32)
def _of_pack(packs: Packs, name: str, path: Path, _stamps: object) -> Personality:
    """It is read again only when a file of the packs' personalities changes."""
    return _Reader(packs, ANY_FILE).file(path).model_copy(update={"name": name})


def _check_pages(overlay: Personality) -> None:
    """Only an overlay's own sizes must agree. Its largest page also holds down a default that it inherits."""
    places = {("types", type_name): offer for type_name, offer in overlay.types.items()}
    for place, rules in [((), overlay), *places.items()]:
        if rules and rules.default_page and rules.largest_page and rules.default_page > rules.largest_page:
            raise TaskError([(place, "default_page is larger than largest_page; lower it")])


def _check_required(personality: Personality, overlay: Personality) -> None:
    """A misspelt name would make every search of its type fail."""
    for type_name, written in overlay.types.items():
        offer = personality.offer(type_name)
        if not (written and offer):
            continue
        known = list(parameters(type_name)) if offer.parameters is None else offer.parameters + personality.parameters
        for name in (name for combination in offer.required for name in combination):
            if name not in known and name.partition(".")[0] not in known:
                cause = f'"{shorten(name)}" is not among the parameters of {type_name}{suggest(name, known)}'
                raise TaskError([(("types", type_name, "required"), cause)])


def _read_file(path: Path) -> Document:
    """A statement is known by its content, since `curl -O` saves it with no suffix."""
    with file_errors(path):
        if path.stat().st_size > DEFAULT_LIMITS.task_mb * MEGABYTE:
            raise InputError(f"{path}: a personality's file can have {DEFAULT_LIMITS.task_mb} MB at most")
        content = path.read_bytes()
    try:
        text = decode_text(content).strip()
        if text.startswith("<"):
            raise JsonError("this is XML or a web page; fetch /metadata with Accept: application/fhir+json")
        if text.startswith("{") and '"resourceType"' in text and path.suffix.lower() not in (".yaml", ".yml"):
            return Document(path, parse(text.encode(), unique_keys=False))
    except JsonError as error:
        raise InputError(f"{path}:{error.line}: {error}") from None
    documents = read_documents(path)
    if len(documents) != 1:
        raise InputError(f"{path}: expected one statement or overlay, found {len(documents)}")
    return documents[0]
