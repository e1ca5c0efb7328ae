"""`--hook-url`: the addresses that a Subscription may call. Nothing here makes a request."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self
from urllib.parse import unquote

from fhir_sandbox.core.errors import InputError

_LONGEST_URL = 2000
_DEFAULT_PORTS = {"http": 80, "https": 443}
# Narrower than RFC 3986, so that no two parsers can disagree on what a URL means.
_URL = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9_][a-z0-9_.-]*|\[[0-9a-f:.]+\])(?::(?P<port>[1-9][0-9]{0,4}))?"
    r"(?P<path>/(?:[\w.~!$&'()*+,=:@/-]|%[0-9a-f]{2})*)?"
    r"(?P<query>\?(?:[\w.~!$&'()*+,;=:@/?|\[\]-]|%[0-9a-f]{2})*)?",
    re.ASCII | re.IGNORECASE,
)
_LIKELY_FAULTS = {
    r"^(?!https?://)": "must start with http:// or https://",
    r"\\": "cannot have a backslash",
    r"^\w+://[^/?]*@": "cannot have a user or a password",
    r"#": "cannot have a fragment",
    r"[^!-~]": "must be ASCII, with no space",
}


class HookAddress(NamedTuple):
    scheme: str
    host: str
    port: int
    segments: tuple[str, ...]  # of the path, as they are spelt
    query: str  # with its "?", or empty

    def is_under(self, prefix: "HookAddress") -> bool:
        has_its_origin = (self.scheme, self.host, self.port) == (prefix.scheme, prefix.host, prefix.port)
        return has_its_origin and self.segments[: len(prefix.segments)] == prefix.segments


def read_address(url: str) -> HookAddress:
    """Raises ValueError with the rest of a sentence. That never quotes the URL, which may hold a secret."""
    if len(url) > _LONGEST_URL:
        raise ValueError(f"can have {_LONGEST_URL:,} characters at most")
    parts = _URL.fullmatch(url)
    if parts is None:
        faults = (fault for sign, fault in _LIKELY_FAULTS.items() if re.search(sign, url, re.ASCII | re.IGNORECASE))
        raise ValueError(next(faults, "must be a plain URL, such as http://localhost:9000/hook"))
    scheme = parts["scheme"].lower()
    port = int(parts["port"] or _DEFAULT_PORTS[scheme])
    if port > 65535:
        raise ValueError("has a port that is over 65535")
    segments = tuple((parts["path"] or "").removesuffix("/").split("/")[1:])
    for segment in segments:
        _require_plain(segment)
    return HookAddress(scheme, parts["host"].lower(), port, segments, parts["query"] or "")


def _require_plain(segment: str) -> None:
    """Refuses a segment that a proxy or a framework could read as a step up, or as more than one segment."""
    decoded = unicodedata.normalize("NFKC", unquote(segment))
    if not decoded.strip(". "):
        raise ValueError('cannot have an empty segment, "." or ".." in its path')
    if not decoded.isprintable() or re.search(r"[/\\%;?#\ufffd]", decoded):
        raise ValueError("cannot have an encoded separator or control character in its path")


@dataclass(frozen=True)
class HookUrls:
    """The operator's prefixes. They are no setting, so no task, pack or agent can add to them."""

    prefixes: tuple[HookAddress, ...] = ()
    is_rehearsal: bool = False  # any endpoint may be written, and none is ever called

    @classmethod
    def read(cls, urls: Iterable[str]) -> Self:
        """Raises InputError."""
        prefixes = []
        for position, url in enumerate(urls, 1):
            try:
                prefix = read_address(url)
            except ValueError as fault:
                raise InputError(f"--hook-url number {position} {fault}") from None
            if prefix.query:
                raise InputError(f"--hook-url number {position} cannot have a query, since it is a prefix")
            prefixes.append(prefix)
        return cls(tuple(prefixes))

    @property
    def takes_subscriptions(self) -> bool:
        return bool(self.prefixes) or self.is_rehearsal

    def require_callable(self, url: str) -> None:
        """Raises ValueError with the rest of a sentence about the URL."""
        address = read_address(url)
        if not any(map(address.is_under, self.prefixes)):
            raise ValueError("is not under any --hook-url of this server; the scheme, host, port and path must agree")

    def require_writable(self, url: str) -> None:
        """Raises ValueError with the rest of a sentence about the URL."""
        if self.is_rehearsal:
            read_address(url)
        else:
            self.require_callable(url)


NO_HOOK_URLS = HookUrls()
