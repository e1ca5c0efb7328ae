"""Text, as goals compare it."""

import re
import unicodedata
from itertools import pairwise

_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2013", "''\"\"---")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold().translate(_TYPOGRAPHY)


def squeezed(text: str) -> str:
    """Returns the text without case or spacing. A space between digits stays, since "1 1/2" is not "11/2"."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(_plain(text).split()))


def has_phrase(text: str, phrase: str) -> bool:
    """Looks for whole words and whole numbers: "25 mg" is not in "125 mg", nor in "0.25 mg"."""
    pieces = re.findall(r"\d+(?:[.,]\d+)*|[^\W\d]+|\S", _plain(phrase))
    if not pieces:
        return False
    pattern = re.escape(pieces[0])
    for before, piece in pairwise(pieces):
        gap = r"\s+" if before[-1].isdigit() and piece[0].isdigit() else r"\s*"
        pattern += gap + re.escape(piece)
    if pieces[0][0].isdigit():
        pattern = r"(?<!\d)(?<!\d[.,])(?<!\s\.)(?<!^\.)" + pattern
    elif pieces[0][0].isalpha():
        pattern = r"(?<![^\W\d])" + pattern
    if pieces[-1][-1].isdigit():
        pattern += r"(?![.,]?\d)"
    elif pieces[-1][-1].isalpha():
        pattern += r"(?![^\W\d])"
    return re.search(pattern, _plain(text)) is not None


def phone_digits(text: str) -> str | None:
    """Returns the digits of a phone number, or None if the text is not one."""
    digits = re.sub(r"^1(?=\d{10}$)", "", re.sub(r"\D", "", text))  # with or without North America's +1
    if len(digits) >= 3 and re.fullmatch(r"(?i)(tel:)?[\d\s()+./-]+((x|ext\.?)\s*\d+)?", _plain(text)):
        return digits
    return None
