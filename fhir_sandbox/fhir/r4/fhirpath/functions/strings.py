"""Functions of strings (FHIRPath sections 5.6 and 5.7)."""

import base64
import html
import json
import re
from collections.abc import Callable, Mapping

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.evaluation import Function
from fhir_sandbox.fhir.r4.fhirpath.functions.adapters import on_collections, on_values
from fhir_sandbox.fhir.r4.fhirpath.values import Item, as_json, has_content, single_value

_ENCODINGS: dict[str, Callable[[str], str]] = {
    "hex": lambda text: text.encode().hex(),
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
    "urlbase64": lambda text: base64.urlsafe_b64encode(text.encode()).decode(),
}
_DECODINGS: dict[str, Callable[[str], str]] = {
    "hex": lambda text: bytes.fromhex(text).decode(),
    "base64": lambda text: base64.b64decode(text).decode(),
    "urlbase64": lambda text: base64.urlsafe_b64decode(text).decode(),
}
_ESCAPES: dict[str, Callable[[str], str]] = {
    "html": html.escape,
    "json": lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
}
_UNESCAPES: dict[str, Callable[[str], str]] = {
    "html": html.unescape,
    "json": lambda text: re.sub(r"(?:\\u[0-9a-fA-F]{4}|\\.)+", lambda found: json.loads(f'"{found[0]}"'), text),
}


def _transcoder(ways: Mapping[str, Callable[[str], str]]) -> Callable[[str, str], str]:
    def transcode(text: str, way: str) -> str:
        if way not in ways:
            raise FhirPathError(f'there is no format "{shorten(way)}"{suggest(way, ways)}')
        try:
            return ways[way](text)
        except ValueError:
            raise FhirPathError(f'"{shorten(text, 40)}" is not text in {way}') from None

    return transcode


def compiled(pattern: str) -> re.Pattern[str]:
    """Raises FhirPathError. A dot matches a line break too, and a group is named as in `(?<name>...)`."""
    try:
        return re.compile(re.sub(r"\(\?<(?=[A-Za-z])", "(?P<", pattern), re.DOTALL)
    except re.error as error:
        raise FhirPathError(f'"{shorten(pattern, 40)}" is not a regular expression: {error}') from None


def group_template(substitution: str) -> str:
    """Returns Python's form of a substitution that names a group as `$1` or `${name}`."""
    return re.sub(r"\$(?:(\d+)|\{(\w+)\})", r"\\g<\1\2>", substitution.replace("\\", "\\\\"))


def _replace_matches(text: str, pattern: str, substitution: str) -> str:
    if not pattern:
        return text
    try:
        return compiled(pattern).sub(group_template(substitution), text)
    except (re.error, IndexError):
        raise FhirPathError(f'"{shorten(substitution, 40)}" names a group that the pattern lacks') from None


def _substring(text: str, start: int, length: int | None = None) -> str | None:
    if not 0 <= start < len(text):
        return None
    if length is None:
        return text[start:]
    return text[start : start + max(length, 0)]


def _split(text: str, separator: str) -> list[str]:
    return text.split(separator) if separator else list(text)


def _join(items: list[Item], separator: list[Item] | None = None) -> str | None:
    texts = [as_json(item) for item in items if has_content(item)]
    between = single_value(separator or [""])
    if not isinstance(between, str) or not all(isinstance(text, str) for text in texts):
        raise FhirPathError("join() takes only strings")
    return between.join(texts) if texts else None


_OF_STRINGS: dict[str, Callable[..., object]] = {
    "indexOf": lambda text, part: text.find(part),
    "lastIndexOf": lambda text, part: text.rfind(part),
    "startsWith": lambda text, part: text.startswith(part),
    "endsWith": lambda text, part: text.endswith(part),
    "contains": lambda text, part: part in text,
    "upper": lambda text: text.upper(),
    "lower": lambda text: text.lower(),
    "trim": lambda text: text.strip(),
    "length": lambda text: len(text),
    "toChars": lambda text: list(text),
    "split": _split,
    "replace": lambda text, old, new: text.replace(old, new),
    "matches": lambda text, pattern: compiled(pattern).search(text) is not None,
    "matchesFull": lambda text, pattern: compiled(pattern).fullmatch(text) is not None,
    "replaceMatches": _replace_matches,
    "encode": _transcoder(_ENCODINGS),
    "decode": _transcoder(_DECODINGS),
    "escape": _transcoder(_ESCAPES),
    "unescape": _transcoder(_UNESCAPES),
}
FUNCTIONS: dict[str, Function] = {
    **{name: on_values(name, function, "String", "String", "String") for name, function in _OF_STRINGS.items()},
    "substring": on_values("substring", _substring, "String", "Integer", "Integer"),
    "join": on_collections(_join),
}
