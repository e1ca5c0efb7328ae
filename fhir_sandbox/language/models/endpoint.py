"""Where a model is, and the secrets that must never be shown."""

import os
import re
from base64 import b64encode
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import quote, unquote

import httpx

from fhir_sandbox.core.errors import InputError

HIDDEN = "[hidden]"
_LONG = 16  # a shorter key, such as "none" or "1234", may be in a reply by chance
_PIECE = 8


@dataclass(frozen=True, repr=False)
class Endpoint:
    url: str | None  # with no query; None for OpenAI's own
    key: str = ""
    query: dict[str, str] = field(default_factory=dict)
    secrets: tuple[str, ...] = ()  # the longest first

    @classmethod
    def from_environment(cls) -> Self:
        """Raises InputError."""
        given, key = (os.environ.get(name, "").strip() for name in ("OPENAI_BASE_URL", "OPENAI_API_KEY"))
        if not given and not key:
            raise InputError("set OPENAI_API_KEY, or OPENAI_BASE_URL for a server such as http://localhost:8000/v1")
        if not (key.isascii() and key.isprintable()):
            raise InputError("OPENAI_API_KEY must be one line of ASCII; copy it again")
        try:
            url = httpx.URL(given)
            if given and (url.scheme not in ("http", "https") or not url.host):
                raise httpx.InvalidURL("")
        except (httpx.InvalidURL, ValueError):
            raise InputError("OPENAI_BASE_URL must look like http://localhost:8000/v1") from None
        secrets = {key, url.username, url.password, *url.params.values()}
        secrets |= {unquote(each) for each in url.path.split("/") if len(each) >= _LONG}
        secrets |= {line.partition(":")[2].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")}
        if url.userinfo:
            secrets.add(b64encode(f"{url.username}:{url.password}".encode()).decode())
        secrets |= {quote(each, safe="", errors="replace") for each in secrets}
        base = str(url.copy_with(query=None, fragment=None)).rstrip("/").removesuffix("/chat/completions")
        return cls(base if given else None, key, dict(url.params), tuple(sorted(secrets - {""}, key=len, reverse=True)))

    def clean_reply(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, HIDDEN) if len(secret) >= _LONG else text
        return text

    def clean_error(self, text: str) -> str:
        """Also without a key that is cut short, or starred in its middle."""
        pieces = {each[at : at + _PIECE] for each in self.secrets for at in range(len(each) - _PIECE + 1)} | {"***"}
        for secret in self.secrets:
            edge = r"\w" if len(secret) < _PIECE else "\0"
            text = re.sub(rf"(?<!{edge}){re.escape(secret)}(?!{edge})", HIDDEN, text)
        return re.sub(r"[^\s\"',]+", lambda word: HIDDEN if any(each in word[0] for each in pieces) else word[0], text)
