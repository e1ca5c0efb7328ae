"""Finding the keys that an agent may know, and so may repeat."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from fhir_sandbox.core.masking import KEY_PREFIXES, is_distinctive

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
# Under any name, a value is a key if it starts like a provider's key or a JWT, or is a long run of letters and digits.
_KEY_SHAPE = re.compile(rf"({KEY_PREFIXES}|eyJ)[\w.-]{{12,}}|(?=.*\d)[A-Za-z0-9]{{32,}}")
_URL_PASSWORD = re.compile(r"://[^/@\s:]*:([^/\s]+)@")
_ASSIGNMENT = re.compile(r"""([A-Za-z_][\w-]*)=(?:"([^"]*)"|'([^']*)'|([^\s"';&]+))""")
_KEY_FLAG = re.compile(r"""--([\w-]+)\s+["']?([^\s"'-][^\s"']*)""")
_DOTENV_LINE = re.compile(r"""^(?:export )?\s*(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*))""", re.MULTILINE)


def keys_in_environment(environment: Mapping[str, str]) -> list[str]:
    return [key for name, value in environment.items() for key in keys_in(name, value)]


def keys_of_command(command: str, folder: Path) -> list[str]:
    """Returns the keys in the command's text, and in the .env files that frameworks load from the folder or above."""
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
    """Yields the keys in the value of a variable, a header or a flag."""
    for password in _URL_PASSWORD.findall(value):
        yield from (password, unquote(password))
    if _KEY_SHAPE.fullmatch(value.strip()):
        yield value
    elif is_key_name(name) and not _is_setting(value):
        yield value
        yield from filter(is_distinctive, re.split(r"""[\s,;="]+""", value))  # as in "Bearer KEY"


def _is_setting(value: str) -> bool:
    """Whether the value is a setting, such as MAX_TOKEN=4096, USE_AUTH=true, a server's URL or a file's path."""
    if re.fullmatch(r"\d{1,7}|true|false|none|null|https?://[^/@?]*(/[\w.-]{0,19})*", value, re.IGNORECASE):
        return True
    return os.path.isabs(value) and os.path.lexists(value)  # noqa: PTH117  # a key need not be a valid path
