"""The text within a file or a narrative."""

import binascii
import html
import re
from base64 import b64decode, b64encode
from collections.abc import Callable

_TAG = re.compile(r"(<[^<>]*>)")
_ATTRIBUTE = re.compile(r"""([\w:.-]+\s*=\s*)(["'])(.*?)\2""", re.DOTALL)
_LAYOUT_ATTRIBUTES = ("xmlns", "class", "style")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1a]")


def text_of_file(data: str) -> str | None:
    """Returns the text of a file in base64, or None if it is no UTF-8 text."""
    try:
        text = b64decode(data).decode()
    except (binascii.Error, ValueError):
        return None
    return None if text.startswith("%PDF") or _CONTROL_CHARACTER.search(text) else text


def change_file(data: str, change: Callable[[str], str]) -> str:
    """Changes the text of a file in base64. Any other file stays as it is."""
    text = text_of_file(data)
    if text is None:
        return data
    changed = change_markup(text, change) if text.lstrip().startswith("<") else change(text)
    return data if changed == text else b64encode(changed.encode()).decode()


def change_markup(markup: str, change: Callable[[str], str]) -> str:
    """Changes the text and the attributes' values of HTML or XML, and leaves its tags."""

    def change_escaped(escaped: str, quote: bool = False) -> str:
        text = html.unescape(escaped)
        changed = change(text)
        return escaped if changed == text else html.escape(changed, quote)

    def change_attribute(attribute: re.Match[str]) -> str:
        name, mark, value = attribute.groups()
        if name.startswith(_LAYOUT_ATTRIBUTES):
            return attribute[0]
        return name + mark + change_escaped(value, quote=True) + mark

    pieces = []
    for piece in _TAG.split(markup):
        if piece.startswith("<!"):  # a comment, or CDATA
            pieces.append(change(piece))
        elif piece.startswith("<"):
            pieces.append(_ATTRIBUTE.sub(change_attribute, piece))
        else:
            pieces.append(change_escaped(piece))
    return "".join(pieces)


def words_of_markup(markup: str) -> str:
    """Returns all that a reader of the source would see, but for its layout."""
    pieces: list[str] = []

    def collect(text: str) -> str:
        pieces.append(text)
        return text

    change_markup(markup, collect)
    return " ".join(pieces)
