"""Masking keys in whatever is saved or shown: an agent's output, a model's reply, a provider's error."""

import json
import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

from fhir_sandbox.core.lossless_json import Json, dumps, map_strings, strings_in

HIDDEN = "[hidden]"
LONG_KEY = 16  # characters, which no text holds by chance
# The prefixes that providers give their keys. Such a key is masked wherever the agent got it from.
KEY_PREFIXES = "sk-|gh[pousr]_|github_pat_|xox[a-z]-|hf_|AKIA|AIza"
_PROVIDERS_KEY = rf"\b(?:{KEY_PREFIXES})(?=[\w-]{{0,40}}[\dA-Z])[\w-]{{16,}}"
_SHORTEST = 4
_SHORTEST_DISTINCTIVE = 8
_LONGER_THAN_A_WORD = 20
_PIECE = 8  # characters of a key that give it away


class Keys:
    def __init__(self, values: Iterable[str], task_text: str = "") -> None:
        self._task_text = task_text
        forms = {form for value in values for form in _forms_of(value.strip()) if form}
        self._of_any_length = sorted(forms, key=len, reverse=True)
        self._all = [form for form in self._of_any_length if len(form) >= _SHORTEST]
        self._distinctive = [form for form in self._all if is_distinctive(form)]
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

    def mask_reply(self, text: str) -> str:
        """For a model's reply, which is acted on. A short key, such as "none" or "1234", may be there by chance."""
        for key in self._all:
            if len(key) >= LONG_KEY:
                text = text.replace(key, HIDDEN)
        return text

    def mask_error(self, text: str) -> str:
        """For a provider's error, which may quote a key that is cut short, or starred in its middle."""
        pieces = {"***"}
        for key in self._of_any_length:
            pieces.update(key[start : start + _PIECE] for start in range(len(key) - _PIECE + 1))
            if len(key) < _PIECE:
                text = re.sub(rf"(?<!\w){re.escape(key)}(?!\w)", HIDDEN, text)
            else:
                text = text.replace(key, HIDDEN)

        def mask_word(word: re.Match[str]) -> str:
            return HIDDEN if any(piece in word[0] for piece in pieces) else word[0]

        return re.sub(r"[^\s\"',]+", mask_word, text)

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
        return map_strings(value, self.mask_words)


def _forms_of(key: str) -> set[str]:
    """As it is, in JSON or a Python repr, and in a URL."""
    return {key, json.dumps(key)[1:-1], repr(key)[1:-1], quote(key, safe="", errors="replace")}


def is_distinctive(key: str) -> bool:
    if len(key) >= _LONGER_THAN_A_WORD:
        return True
    has_letter = any(character.isalpha() for character in key)
    has_digit = any(character.isdigit() for character in key)
    return len(key) >= _SHORTEST_DISTINCTIVE and has_letter and has_digit
