"""Finding the resources in users' files, however they were saved."""

import gzip
import io
import os
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO, Literal, NamedTuple, cast

from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json, JsonError, decode_text, dumps, parse
from fhir_sandbox.fhir.r4.references import without_version

_DATA = (".json", ".ndjson", ".jsonl")
_PACKED = (".zip", ".tar", ".tgz")
_UNREAD = (".xml", ".ttl", ".7z", ".rar", ".bz2", ".xz", ".zst")
_MAX_PACKING = 3
# The keys that mark a bulk export's manifest and its log, and a FHIR package's manifest. They are no resources.
_MANIFEST_KEYS = {"transactionTime", "eventId", "fhirVersions"}
_OUTCOME = "an OperationOutcome, which is a server's remark on a request"
_XML = re.compile(rb"(?:\s*+<!--.*?-->)*+\s*+<", re.DOTALL)  # JSON after such a comment is no XML
_EXPORTED_BUNDLES = re.compile(r"(^|[/\\.])Bundle([.-]\d+)?\.ndjson(\.gz)?:\d+$")  # these are resources themselves


Source = Literal["file", "search page", "document"]


class Item(NamedTuple):
    place: str  # the file, and the line or entry
    content: Json = None
    full_url: str | None = None
    condition: str | None = None  # the query of a conditional create or update
    bundle: str = ""  # the place of the bundle that holds it
    fault: str | None = None  # why it could not be read
    unparsed: bytes = b""  # what could not be read, in which ids may still show
    is_update: bool = False
    is_empty_file: bool = False  # no fault, but a failed export leaves one
    left_out: str = ""  # why it is no part of the record
    source: Source = "file"


def find_files(paths: Sequence[Path]) -> list[Path]:
    """Returns the files to load. A file that is named is read whatever its extension. Raises InputError."""
    by_real_path: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        files = [path]
        if path.is_dir():
            files = [file for file in _files_in(path) if is_data(file.relative_to(path).parts)]
        if not files:
            raise InputError(f"{path}: no {', '.join(_DATA + _PACKED)} or .gz files here; FHIR XML is not supported")
        for file in files:
            by_real_path.setdefault(file.resolve(), file)
    return list(by_real_path.values())


def unread_files(paths: Sequence[Path]) -> list[Path]:
    """Returns the files in the folders and archives that may hold FHIR in a form that cannot be loaded."""
    files = [file for path in paths for file in _files_in(path)]
    files += [archive / name for archive in find_files(paths) for name in _names_in(archive)]
    return [file for file in files if file.name.lower().removesuffix(".gz").endswith(_UNREAD)]


def _names_in(archive: Path) -> list[str]:
    """Returns the names in an archive, and none for any other file. A damaged archive is reported when it is read."""
    name = archive.name.lower().removesuffix(".gz")
    with suppress(OSError, EOFError, zlib.error, zipfile.BadZipFile, tarfile.TarError):
        if name.endswith(".zip"):
            with zipfile.ZipFile(archive) as zipped:
                return zipped.namelist()
        if name.endswith(_PACKED):
            with tarfile.open(archive) as tar:
                return tar.getnames()
    return []


def _files_in(folder: Path) -> list[Path]:
    """Returns the files at any depth. It follows links, but visits each real folder once."""
    paths = []
    seen = set()
    for parent, folders, files in os.walk(folder, followlinks=True):
        real = Path(parent).resolve()
        if real in seen:
            folders.clear()
            continue
        seen.add(real)
        paths += [Path(parent, name) for name in files]
    return sorted(paths)


def is_data(parts: Sequence[str]) -> bool:
    hidden = any(part.startswith(".") or part == "__MACOSX" for part in parts)
    name = parts[-1].lower() if parts else ""
    return not hidden and (
        name.removesuffix(".gz").endswith((*_DATA, *_PACKED)) or bool(re.fullmatch(r"[^.]+\.gz", name))
    )


def read_bytes(path: Path) -> bytes:
    with file_errors(path):
        return path.read_bytes()


def read_items(
    name: str,
    data: bytes,
    limits: Limits,
    packing: int = 0,
    read: Callable[[IO[bytes]], bytes] = lambda stream: stream.read(),
) -> Iterator[Item]:
    """Yields what a file holds. Its content, and not its name, tells how it is packed. `read` reads what is packed."""
    if packing > _MAX_PACKING:
        yield Item(name, fault=f"it is packed more than {_MAX_PACKING} times; unpack it")
        return
    try:
        if data.startswith(b"\x1f\x8b"):
            with gzip.GzipFile(fileobj=io.BytesIO(data)) as unzipped:
                yield from read_items(name, read(cast(IO[bytes], unzipped)), limits, packing + 1, read)
        elif data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                for member in sorted(archive.namelist()):
                    if is_data(PurePosixPath(member).parts):
                        yield from read_items(f"{name}/{member}", read(archive.open(member)), limits, packing + 1, read)
        elif data[257:262] == b"ustar":
            with tarfile.open(fileobj=io.BytesIO(data)) as tar:
                for info in sorted(tar.getmembers(), key=lambda info: info.name):
                    file = tar.extractfile(info) if info.isfile() else None
                    if file and is_data(PurePosixPath(info.name).parts):
                        yield from read_items(f"{name}/{info.name}", read(file), limits, packing + 1, read)
        else:
            yield from _read_text(name, decode_text(data).encode(), limits)
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile, tarfile.TarError, RuntimeError) as error:
        yield Item(name, fault=f"it cannot be unpacked: {error}")
    except JsonError as error:
        yield Item(f"{name}:{error.line}", fault=str(error), unparsed=data)


def _read_text(name: str, text: bytes, limits: Limits) -> Iterator[Item]:
    if _XML.match(text):
        raise JsonError("this is XML, and only JSON is supported")
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    # In NDJSON, objects end their lines and start in the first column. In indented JSON, only the last does so.
    whole_lines = sum(
        line.rstrip().endswith(b"}") and line.lstrip(b"\xef\xbb\xbf").startswith(b"{") for _, line in lines[:50]
    )
    by_line = name.lower().removesuffix(".gz").endswith((".ndjson", ".jsonl"))
    if not lines:
        yield Item(f"{name}:1", is_empty_file=True)
        return
    try:
        value = parse(text, limits.nesting)
        yield from unwrap(f"{name}:{lines[0][0]}" if by_line else name, value)
        return
    except JsonError:
        if not (whole_lines > 1 or by_line):
            raise
    for number, line in lines:
        try:
            yield from unwrap(f"{name}:{number}", parse(line, limits.nesting))
        except JsonError as error:
            yield Item(f"{name}:{number}", fault=str(error), unparsed=line)


def unwrap(place: str, value: Json) -> Iterator[Item]:
    if isinstance(value, list):
        for position, element in enumerate(value):
            yield from unwrap(f"{place}: item[{position}]", element)
    elif not isinstance(value, dict):
        yield Item(place, value)
    elif value.get("resourceType") == "OperationOutcome":
        yield Item(place, left_out=_OUTCOME)
    elif value.get("resourceType") == "Bundle" and not _EXPORTED_BUNDLES.search(place):
        yield from _entries(place, value)
    elif "resourceType" not in value and value.keys() & _MANIFEST_KEYS:
        yield Item(place, left_out="a manifest or a log")
    else:
        yield Item(place, value)


def _source_of(bundle: dict[str, Json], entries: list[Json]) -> Source:
    """Converters of C-CDA write a document as a batch, which starts with its Composition as a document does."""
    if bundle.get("type") in ("searchset", "history"):
        return "search page"
    match entries:
        case [{"resource": {"resourceType": "Composition"}}, *_]:
            return "document"
    return "document" if bundle.get("type") == "document" else "file"


def _entries(place: str, bundle: dict[str, Json]) -> Iterator[Item]:
    entries = bundle.get("entry") or []
    if not isinstance(entries, list):
        yield Item(place, fault="Bundle.entry must be an array", unparsed=dumps(entries))
        return
    source = _source_of(bundle, entries)
    seen: set[str] = set()
    for position, entry in enumerate(entries):
        here = f"{place}: entry[{position}]"
        parts: list[Json] = (
            [entry.get(key) or {} for key in ("request", "search", "resource")] if isinstance(entry, dict) else [None]
        )
        if not all(isinstance(part, dict) for part in parts):
            yield Item(here, fault="an entry, its request and its resource must be objects", unparsed=dumps(entry))
            continue
        request, search, resource = parts
        url = without_version(str(request.get("url", "")))
        if bundle.get("type") == "history":  # newest first: the first word on a resource is the last
            name = f"{resource.get('resourceType')}/{resource.get('id')}" if resource else "/".join(url.split("/")[-2:])
            if resource and "id" not in resource:
                name = str(entry.get("fullUrl", here))
            if name in seen:
                if resource:
                    yield Item(here, left_out="an earlier version of a resource")
                continue
            seen.add(name)
        elif request.get("method") in ("DELETE", "PATCH"):
            cause = f"a {request['method']} cannot be loaded; POST this bundle to a sandbox instead"
            yield Item(here, {}, fault=cause)
            continue
        if not resource:
            continue
        is_remark = resource.get("resourceType") == "OperationOutcome" and not request and source != "document"
        if is_remark or search.get("mode") == "outcome":
            yield Item(here, left_out=_OUTCOME)
            continue
        if resource.get("resourceType") == "Bundle" and "request" not in entry:
            yield from _entries(here, resource)
            continue
        if "id" not in resource and request.get("method") == "PUT" and "?" not in url and "/" in url:
            resource["id"] = url.rpartition("/")[2]
        full_url = entry.get("fullUrl") if isinstance(entry.get("fullUrl"), str) else None
        condition = request.get("ifNoneExist") or (url if request.get("method") == "PUT" and "?" in url else None)
        query = condition and re.sub(r"^[^=?]*\?", "", str(condition))
        yield Item(here, resource, full_url, query, place, is_update=request.get("method") == "PUT", source=source)
