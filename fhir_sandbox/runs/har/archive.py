"""Reading a HAR file (HTTP Archive 1.2), as browsers and proxies save it."""

import json
from base64 import b64decode
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import SplitResult, unquote, urlencode, urlsplit

from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.lossless_json import Json, JsonError, as_list, decode_text, parse
from fhir_sandbox.runs.har.notes import Notes

LARGEST_FILE_MB = 512
_PACKED = (b"\x1f\x8b", b"PK\x03\x04")


@dataclass(frozen=True)
class Message:
    """A request's or a response's headers and body."""

    headers: list[tuple[str, str]]  # names in lower case
    cookies: list[str]
    media_type: str
    body: bytes
    json: Json  # None unless the body is JSON

    def header(self, name: str) -> str:
        return next((value for key, value in self.headers if key == name), "")


@dataclass(frozen=True)
class Exchange:
    number: int  # of its entry in the file, from 1
    started: datetime
    method: str
    url: SplitResult
    status: int  # 0 or less if no response came
    request: Message
    response: Message


def read_archive(path: Path, notes: Notes) -> list[Exchange]:
    """Returns the exchanges in the order in which they began. Raises InputError, which quotes nothing of the file."""
    exchanges = []
    for number, entry in enumerate(_entries(path), 1):
        try:
            exchanges.append(_exchange(number, entry))
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
            notes.add("Left out: entries that lack a readable method, URL, status or startedDateTime", number)
    return sorted(exchanges, key=lambda exchange: exchange.started)


def _entries(path: Path) -> list[Json]:
    with file_errors(path):
        if path.stat().st_size > LARGEST_FILE_MB * MEGABYTE:
            raise InputError(f"{path} is larger than {LARGEST_FILE_MB} MB; record only the incident")
        data = path.read_bytes()
    if data.startswith(_PACKED):
        raise InputError(f"{path} is compressed; unpack it, and give the .har file, with its bodies embedded")
    try:
        # A browser writes half of a surrogate pair where it cuts a body short, which only this parser takes.
        archive = json.loads(decode_text(data), strict=False)
    except JsonError as error:
        raise InputError(f"{path}:{error.line}: {error}") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON ({error.msg}); save the HAR again") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: its JSON is nested too deeply, or has too long a number, to be a HAR") from None
    log = archive.get("log") if isinstance(archive, dict) else None
    entries = log.get("entries") if isinstance(log, dict) else None
    if not isinstance(entries, list):
        raise InputError(f"{path} is not a HAR, since it has no log.entries; save the traffic as HAR")
    return entries


def _exchange(number: int, entry: Json) -> Exchange:
    request = entry["request"]
    response = entry.get("response") or {}
    started = datetime.fromisoformat(entry["startedDateTime"])
    url = urlsplit(_encoded(request["url"]).decode())
    return Exchange(
        number=number,
        started=started.replace(tzinfo=started.tzinfo or UTC),
        method=request["method"].upper(),
        url=url,
        status=int(response.get("status") or 0),
        request=_message(request, request.get("postData") or {}),
        response=_message(response, response.get("content") or {}),
    )


def _message(saved: Json, content: Json) -> Message:
    headers = [(str(header.get("name")).lower(), str(header.get("value"))) for header in as_list(saved.get("headers"))]
    cookies = [str(cookie.get("value")) for cookie in as_list(saved.get("cookies"))]
    media_type = dict(headers).get("content-type") or content.get("mimeType") or ""
    body = _body(content)
    try:
        value = parse(decode_text(body).encode(), unique_keys=False)
    except (JsonError, UnicodeEncodeError):
        value = None
    return Message(headers, cookies, media_type.partition(";")[0].strip().lower(), body, value)


def _body(content: Json) -> bytes:
    """A body that was not saved, or cannot be decoded, is empty."""
    text = content.get("text")
    if not text:
        fields = as_list(content.get("params"))  # Chrome leaves these percent-encoded
        pairs = [(unquote(field["name"]), unquote(field.get("value", ""))) for field in fields]
        return urlencode(pairs).encode()
    if content.get("encoding") != "base64":
        return _encoded(text)
    try:
        return b64decode(text)
    except ValueError:
        return b""


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
