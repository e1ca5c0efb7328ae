"""Text, as search compares it."""

import re
import unicodedata

# A number is a word apart from its unit, and in scripts without spaces each character is one.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_INDIC = "\u0900-\u0963\u0971-\u0dff"  # with their vowel signs, which \w lacks
_WORD = re.compile(rf"[{_UNSPACED}]|\d+(?:\.\d+)?|[{_INDIC}]+|[^\W{_UNSPACED}]+(?:\.\d\w*)?")
_SOUNDS = str.maketrans("bfpvcgjkqsxzdtlmnr", "111122222222334556")


def fold(text: str) -> str:
    """Without case or accents, and with single spaces (R4 search.html#string)."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text)
        text = "".join(character for character in decomposed if not unicodedata.combining(character))
    return " ".join(text.casefold().split())


def composed(text: str) -> str:
    """Two encodings of one accent are the same text, even to `:exact`."""
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def words(text: str) -> str:
    """Each word with a space on both sides, so that a phrase is found as a substring."""
    return f" {' '.join(_WORD.findall(fold(text)))} "


def soundex(text: str) -> str:
    """American Soundex. Text with no Latin letter is only folded."""
    letters = re.sub(r"[^a-z]", "", fold(text))
    if not letters:
        return fold(text)
    sounds = (letters[0] + re.sub("[hw]", "", letters[1:])).translate(_SOUNDS)
    digits = re.sub(r"\D", "", re.sub(r"(\d)\1+", r"\1", sounds)[1:])
    return (letters[0] + digits + "000")[:4]
