"""Naming the usual reasons why text that looks like JSON is not: what a chat, a web page or an editor put in it."""

import re
import unicodedata
from typing import NamedTuple

# No line of JSON can start with a fence, since a string cannot hold a line break.
_FENCE = re.compile(rb"^[ \t]*(```|~~~)", re.MULTILINE)
_CURLY_QUOTES = "\u2018\u2019\u201c\u201d\u201e"
_TOKEN = re.compile(
    r'(?P<string>"(?:[^"\\\n]++|\\.)*+(?P<closed>")?)'
    r"|(?P<comment>(?<![:\w/])//|/\*|<!--|(?<!\S)#)"
    r"|(?P<comma>,\s*+[]}])"
    r"|(?P<second>}\s*+\{)"
    r"|(?P<single>(?<=[\s{\[,:])')"
    r"|(?P<character>[^\0-\x7f])"
)
_PAST_THE_ERROR = 4  # bytes, which hold the rest of the character or the token at which the parser stopped
_CURLY = "it has a curly quote; use straight ones"
_CAUSES = {
    "comment": "it has a comment, which JSON does not allow; remove it",
    "comma": "it has a trailing comma before the closing bracket on this line; remove the comma",
    "second": "two objects have no comma between them; put them in an array, or each in a file of its own",
    "single": "it has single quotes; use double ones",
}


class Mistake(NamedTuple):
    cause: str  # with the fix
    line: int


def find_mistake(data: bytes, stopped_at: int) -> Mistake | None:
    """Returns what made the parser stop at this byte, if it is a usual mistake."""
    fence = _FENCE.search(data) if b"```" in data or b"~~~" in data else None
    if fence:
        cause = "it is wrapped in a Markdown code fence; remove the fence's lines, and any text outside them"
        return Mistake(cause, data.count(b"\n", 0, fence.start()) + 1)
    if not data.lstrip().startswith((b"{", b"[", b"/", b"#", b"<!--")) and data[:_PAST_THE_ERROR].isascii():
        return None  # it does not look like JSON at all
    text = data[: stopped_at + _PAST_THE_ERROR].decode(errors="ignore")
    for token in _TOKEN.finditer(text):
        reason = _cause_of(token, is_cut_off=token.end() == len(text) and "\n" not in token[0])
        if reason:
            return Mistake(reason, text.count("\n", 0, token.end()) + 1)
    return None


def _cause_of(token: re.Match[str], is_cut_off: bool) -> str | None:
    if token["string"]:
        is_closed_by_curly = not token["closed"] and not is_cut_off and token[0].rstrip(", \r}]")[-1] in _CURLY_QUOTES
        return _CURLY if is_closed_by_curly else None
    character = token["character"]
    if character is None:
        return _CAUSES[str(token.lastgroup)]
    if character in _CURLY_QUOTES:
        return _CURLY
    if unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cf"):
        return f"it has {invisible_character(character)}; put a plain space in its place"
    return None


def invisible_character(character: str) -> str:
    """Returns a name such as "a no-break space (U+00A0)"."""
    name = unicodedata.name(character, "hidden character").lower()
    article = "an" if name[0] in "aeiou" else "a"
    return f"{article} {name} (U+{ord(character):04X})"
