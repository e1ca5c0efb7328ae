"""The keys that an agent may repeat, and masking them in all that a run saves or prints."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from fhir_sandbox.models.endpoint import HIDDEN
from fhir_sandbox.r4.lossless import Json, dumps

_KEY_NAME = re.compile(
    r"KEY(?!BOARD|MAP|RING)|TOKEN(?!IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|.PWD|CONNECTION_?STRING"
    r"|(^|[_-])(PASS|PAT|AUTH|AUTHORIZATION|BEARER|DSN|HEADERS|WEBHOOK)($|[_-])",
    re.IGNORECASE,
)
# Under any name: the prefixes that providers give their keys, and long runs of letters and digits.
_KEY_SHAPE = re.compile(r"(sk-|gh[pousr]_|github_pat_|xox.-|hf_|AKIA|AIza|eyJ)[\w.-]{12,}|(?=.*\d)[A-Za-z0-9]{32,}")
_URL_PASSWORD = re.compile(r"://[^/@\s:]*:([^/\s]+)@")
_ASSIGNMENT = re.compile(r"""([A-Za-z_][\w-]*) ?= ?(?:"([^"]*)"|'([^']*)'|([^\s"';&]+))""")
_KEY_FLAG = re.compile(r"""--([\w-]+)\s+["']?([^\s"'-][^\s"']*)""")
_SHORTEST = 4
_LONG = 16


class Keys:
    def __init__(self, values: Iterable[str]) -> None:
        forms = {form for value in values for form in _forms_of(value.strip()) if len(form) >= _SHORTEST}
        self._all = sorted(forms, key=len, reverse=True)
        self._distinctive = [form for form in self._all if _is_distinctive(form)]
        self.longest = max(map(len, forms), default=0)

    def __repr__(self) -> str:
        return f"<{len(self._all)} keys>"

    def mask_output(self, text: str) -> str:
        """For what is only shown. Every key goes, though a short one may take a plain word with it."""
        return _without(self._all, text)

    def mask_words(self, text: str) -> str:
        """For what is graded. A key that could be a plain word or a number stays."""
        return _without(self._distinctive, text)

    def mask_file(self, content: bytes) -> bytes:
        for key in self._distinctive:
            content = content.replace(os.fsencode(key), HIDDEN.encode())
        return content

    def mask_json(self, value: Json) -> Json:
        encoded = dumps(value)
        if self.mask_file(encoded) == encoded:
            return value
        return self._mask_within(value)

    def _mask_within(self, value: Json) -> Json:
        if isinstance(value, dict):
            return {self.mask_words(key): self._mask_within(part) for key, part in value.items()}
        if isinstance(value, list):
            return [self._mask_within(part) for part in value]
        if isinstance(value, str):
            return self.mask_words(value)
        return value


def keys_in_environment(environment: Mapping[str, str]) -> list[str]:
    return [key for name, value in environment.items() for key in keys_in(name, value)]


def keys_of_command(command: str, folder: Path) -> list[str]:
    """Those that it sets for itself: in its own text, or in the .env file that many frameworks load."""
    text = command
    with suppress(OSError):
        text += "\n" + (folder / ".env").read_text(encoding="utf-8-sig", errors="replace")
    named = [(name, "".join(values)) for name, *values in _ASSIGNMENT.findall(text)] + _KEY_FLAG.findall(command)
    return [key for name, value in named for key in keys_in(name, value)]


def is_key_name(name: str) -> bool:
    return _KEY_NAME.search(name) is not None


def keys_in(name: str, value: str) -> Iterator[str]:
    """The keys in the value of a variable, a header or a flag."""
    for password in _URL_PASSWORD.findall(value):
        yield from (password, unquote(password))
    if _KEY_SHAPE.fullmatch(value.strip()):
        yield value
    elif is_key_name(name) and not _is_setting(value):
        yield value
        yield from (word for word in re.split(r"""[\s,;="]+""", value) if len(word) >= _LONG)  # as in "Bearer KEY"


def _is_setting(value: str) -> bool:
    """Such as MAX_TOKENS=4096, USE_AUTH=true, or the path of a file of credentials."""
    if re.fullmatch(r"\d{1,7}|true|false|none|null", value, re.IGNORECASE):
        return True
    return os.path.isabs(value) and os.path.lexists(value)  # noqa: PTH117  # a key need not be a valid path


def _forms_of(key: str) -> set[str]:
    """As it is, in JSON or a Python repr, and in a URL."""
    return {key, json.dumps(key)[1:-1], repr(key)[1:-1], quote(key, safe="", errors="replace")}


def _is_distinctive(key: str) -> bool:
    if len(key) >= _LONG:
        return True
    has_letter = any(character.isalpha() for character in key)
    return len(key) >= _LONG // 2 and has_letter and not key.isalpha()


def _without(keys: list[str], text: str) -> str:
    for key in keys:
        text = text.replace(key, HIDDEN)
    return text
