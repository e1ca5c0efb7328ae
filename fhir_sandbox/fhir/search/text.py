"""Text, as search compares it."""

import re
import unicodedata
from functools import lru_cache

# A number is a word apart from its unit, and in scripts without spaces each character is one.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_INDIC = "\u0900-\u0963\u0971-\u0dff"  # with their vowel signs, which \w lacks
_WORD = re.compile(rf"[{_UNSPACED}]|\d+(?:\.\d+)?|[{_INDIC}]+|[^\W{_UNSPACED}]+(?:\.\d\w*)?")
_APOSTROPHES = re.compile("['`\u2018\u2019\u02b9\u02bb\u02bc\u2032]")
_DASHES = re.compile("[\u2010-\u2013\u2212]")  # typeset hyphens and minus signs
_READ_ALOUD = "%&#@"  # Unicode calls these punctuation, but they stand for words
_IN_A_NUMBER = r"(?<=\d)[.,/:]\d|(?<![\w.])\.\d"  # 1.5 is not 15, and .5 is not 5
# Blood group A- is not A+, Rh(-) is not Rh(+), and -5 is not 5.
_SIGN = r"(?<=\w)-(?![\w-])|(?<!-)-(?:[)\]]|$)|(?<![\w-])-\.?\d"
# 1-2 is not 12. Longer numbers, such as a postal code, are written with a hyphen or without.
_TWO_SHORT_NUMBERS = re.compile(r"(?<![\d-])(\d{1,3})[-*'](\d{1,3})(?![\d-])")
_MARK = re.compile(rf"(?!{_IN_A_NUMBER}|{_SIGN})[^\w\s]|_")
_SHORT_TEXT = 200
_SOUNDS = str.maketrans("bfpvcgjkqsxzdtlmnr", "111122222222334556")


def fold(text: str) -> str:
    """Returns the text without case or accents, and with single spaces (R4 search.html#string)."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text)
        text = "".join(character for character in decomposed if not unicodedata.combining(character))
    return " ".join(text.casefold().split())


@lru_cache(maxsize=4096)
def spellings(text: str) -> tuple[str, ...]:
    """Returns the folded text without its punctuation, which may or may not part two words (R4 search.html#string).

    "D'Amato-Reyes" gives "damato reyes" and "damatoreyes". It also gives "damato-reyes", for a search that stops at the
    hyphen. Text that is only punctuation stays as it is.
    """
    folded = fold(text)
    if text.isascii() and folded.replace(" ", "").isalnum():
        return (folded,)
    # An acute accent is often typed for an apostrophe, and folding would make it a space.
    plain = _APOSTROPHES.sub("'", _DASHES.sub("-", fold(text.replace("\u00b4", "'"))))
    bare = plain.replace("'", "")
    if is_only_punctuation(bare):
        return (folded,)
    parted = _TWO_SHORT_NUMBERS.sub(r"\1 \2", plain).replace("'", "")
    variants = [_replace_punctuation(parted, " "), _replace_punctuation(parted, "")]
    if "-" in bare:
        variants.append(_replace_punctuation(bare, " ", kept=_READ_ALOUD + "-"))
    return tuple(dict.fromkeys(variants))


def starts_alike(text: str, start: str) -> bool:
    """Whether a search for `start` finds the text."""
    return any(spelling.startswith(spellings(start)) for spelling in spellings(text))


def is_only_punctuation(text: str) -> bool:
    return not _replace_punctuation(text, "")


def _replace_punctuation(text: str, replacement: str, kept: str = _READ_ALOUD) -> str:
    def replace(mark: re.Match[str]) -> str:
        is_punctuation = unicodedata.category(mark[0]).startswith("P") or mark[0] == "\u00ad"  # a soft hyphen
        if is_punctuation and mark[0] not in kept:
            return replacement
        return mark[0]

    return " ".join(_MARK.sub(replace, text).split())


def caseless(code: str) -> str:
    """A token on a string, such as an email address, matches in any case."""
    return composed(code).casefold()


def composed(text: str) -> str:
    """Two encodings of one accent are the same text, even to `:exact`."""
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def words(text: str) -> str:
    """Puts a space on both sides of each word, so that a phrase is found as a substring."""
    return f" {_bare_words(text)} "


def words_of_all(texts: list[str]) -> str:
    """Is `words` of the texts, one after another. The short ones recur in many resources."""
    found = [_remembered_words(text) if len(text) <= _SHORT_TEXT else _words_of_prose(text) for text in texts]
    return f" {' '.join(filter(None, found))} "


def _words_of_prose(text: str) -> str:
    """Is `_bare_words`. No word has a space in it, and what stands between two spaces recurs."""
    pieces = text.split()
    if max(map(len, pieces), default=0) > _SHORT_TEXT:
        return _bare_words(text)
    return " ".join(filter(None, map(_remembered_words, pieces)))


def _bare_words(text: str) -> str:
    return " ".join(_WORD.findall(fold(text)))


_remembered_words = lru_cache(maxsize=16_384)(_bare_words)


def soundex(text: str) -> str:
    """American Soundex. Text with no Latin letter is only folded."""
    letters = re.sub(r"[^a-z]", "", fold(text))
    if not letters:
        return fold(text)
    sounds = (letters[0] + re.sub("[hw]", "", letters[1:])).translate(_SOUNDS)
    digits = re.sub(r"\D", "", re.sub(r"(\d)\1+", r"\1", sounds)[1:])
    return (letters[0] + digits + "000")[:4]
