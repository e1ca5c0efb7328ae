"""The keys that an agent may repeat, and masking them in all that a run saves or prints."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from fhir_sandbox.core.lossless_json import Json, dumps, strings_in
from fhir_sandbox.language.models.endpoint import HIDDEN

_KEY_NAME = re.compile(
    r"SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|.PWD|CONNECTION_?STRING|(KEYS?|TOKEN)($|[\d_-])"
    r"|(^|[_-])(PASS|PAT|AUTH|AUTHORIZATION|BEARER|DSN|HEADERS|WEBHOOK)($|[_-])",
    re.IGNORECASE,
)
_SETTING_NAME = re.compile(
    r"(SORT|CACHE|PRIMARY|FOREIGN|PARTITION|PUBLIC|OUTPUT|INPUT|STOP|[BE]OS|PAD)[_-]?(KEY|TOKEN)"
    r"|[_-](MODE|TYPE|METHOD|NAME|USER|SCOPES?|LIMIT|ENDPOINT|HOST)$",
    re.IGNORECASE,
)
# The prefixes that providers give their keys. Such a key is masked wherever the agent got it from.
_PROVIDERS_KEY = r"\b(?:sk-|gh[pousr]_|github_pat_|xox[a-z]-|hf_|AKIA|AIza)(?=[\w-]{0,40}[\dA-Z])[\w-]{16,}"
# A variable under any name holds a key if it has such a prefix, or is a long run of letters and digits.
_KEY_SHAPE = re.compile(r"(sk-|gh[pousr]_|github_pat_|xox.-|hf_|AKIA|AIza|eyJ)[\w.-]{12,}|(?=.*\d)[A-Za-z0-9]{32,}")
_URL_PASSWORD = re.compile(r"://[^/@\s:]*:([^/\s]+)@")
_ASSIGNMENT = re.compile(r"""([A-Za-z_][\w-]*)=(?:"([^"]*)"|'([^']*)'|([^\s"';&]+))""")
_KEY_FLAG = re.compile(r"""--([\w-]+)\s+["']?([^\s"'-][^\s"']*)""")
_DOTENV_LINE = re.compile(r"""^(?:export )?\s*(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*))""", re.MULTILINE)
_SHORTEST = 4
_SHORTEST_DISTINCTIVE = 8
_LONGER_THAN_A_WORD = 20


class Keys:
    def __init__(self, values: Iterable[str], task_text: str = "") -> None:
        self._task_text = task_text
        forms = {form for value in values for form in _forms_of(value.strip()) if len(form) >= _SHORTEST}
        self._all = sorted(forms, key=len, reverse=True)
        self._distinctive = [form for form in self._all if _is_distinctive(form)]
        self.longest = max([200, *map(len, forms)])

    def __repr__(self) -> str:
        return f"<{len(self._all)} keys>"

    def apart_from(self, task: Json) -> "Keys":
        """Without those that the task holds. They are no secret, and masking them could change a grade."""
        text = dumps(task).decode()
        return Keys((key for key in self._all if key not in text and unquote(key) not in text), text)

    def mask_output(self, text: str) -> str:
        """For what is only shown. Every key goes, though a short one may take a plain word with it."""
        return self._without(self._all, text)

    def mask_words(self, text: str) -> str:
        """For what is graded. A key that could be a plain word or a number stays."""
        return self._without(self._distinctive, text)

    def _without(self, keys: list[str], text: str) -> str:
        for key in keys:
            text = text.replace(key, HIDDEN)
        return re.sub(_PROVIDERS_KEY, self._mask_lookalike, text)

    def _mask_lookalike(self, found: re.Match[str]) -> str:
        """A name such as hf_readmission_risk_30d has the look of a key, and stays if the task holds it."""
        if found[0] in self._task_text:
            return found[0]
        return HIDDEN

    def mask_file(self, content: bytes) -> bytes:
        text = content.decode(errors="surrogateescape")
        masked = self.mask_words(text) if "\0" in text else self.mask_output(text)
        return masked.encode(errors="surrogateescape")

    def occur_in(self, value: Json) -> bool:
        text = "\n".join(strings_in(value))
        return self.mask_words(text) != text

    def mask_strings(self, value: Json) -> Json:
        """The names in an object stay, since they are the record's structure."""
        if isinstance(value, dict):
            return {name: self.mask_strings(part) for name, part in value.items()}
        if isinstance(value, list):
            return [self.mask_strings(part) for part in value]
        if isinstance(value, str):
            return self.mask_words(value)
        return value


def keys_in_environment(environment: Mapping[str, str]) -> list[str]:
    return [key for name, value in environment.items() for key in keys_in(name, value)]


def keys_of_command(command: str, folder: Path) -> list[str]:
    """Those that it sets for itself: in its own text, or in the .env files that frameworks load from here or above."""
    assignments = _ASSIGNMENT.findall(command) + _KEY_FLAG.findall(command)
    for place in (folder, *folder.parents):
        for path in (place / ".env", *place.glob(".env.*"), place / ".envrc"):
            with suppress(OSError):
                if path.is_file():
                    assignments += _DOTENV_LINE.findall(path.read_text(encoding="utf-8-sig", errors="replace"))
    return [key for name, *values in assignments for key in keys_in(name, "".join(values))]


def is_key_name(name: str) -> bool:
    return _KEY_NAME.search(name) is not None and _SETTING_NAME.search(name) is None


def keys_in(name: str, value: str) -> Iterator[str]:
    """The keys in the value of a variable, a header or a flag."""
    for password in _URL_PASSWORD.findall(value):
        yield from (password, unquote(password))
    if _KEY_SHAPE.fullmatch(value.strip()):
        yield value
    elif is_key_name(name) and not _is_setting(value):
        yield value
        yield from filter(_is_distinctive, re.split(r"""[\s,;="]+""", value))  # as in "Bearer KEY"


def _is_setting(value: str) -> bool:
    """Such as MAX_TOKEN=4096, USE_AUTH=true, a server's URL, or the path of a file of credentials."""
    if re.fullmatch(r"\d{1,7}|true|false|none|null|https?://[^/@?]*(/[\w.-]{0,19})*", value, re.IGNORECASE):
        return True
    return os.path.isabs(value) and os.path.lexists(value)  # noqa: PTH117  # a key need not be a valid path


def _forms_of(key: str) -> set[str]:
    """As it is, in JSON or a Python repr, and in a URL."""
    return {key, json.dumps(key)[1:-1], repr(key)[1:-1], quote(key, safe="", errors="replace")}


def _is_distinctive(key: str) -> bool:
    if len(key) >= _LONGER_THAN_A_WORD:
        return True
    has_letter = any(character.isalpha() for character in key)
    has_digit = any(character.isdigit() for character in key)
    return len(key) >= _SHORTEST_DISTINCTIVE and has_letter and has_digit
