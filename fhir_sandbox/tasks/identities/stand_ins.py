"""Made-up names, numbers and places. Each is drawn at random, so none can be worked back to the real one."""

import re
import string
from collections.abc import Callable
from functools import partial
from random import Random

from faker.providers.person.en_US import Provider as Names

from fhir_sandbox.tasks.identities.kinds import Kind
from fhir_sandbox.tasks.identities.phrases import (
    Phrases,
    digits_of,
    fold,
    in_case_of,
    is_common_word,
    tokens_of,
    with_digits,
)

_NAME_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|['\u2019](?=\w\w))*\d*")
_NOT_NAMES = re.compile(
    r"dr|mrs?|ms|mx|miss|prof|sir|jr|sr|ii|iii|md|do|rn|np|pa|phd|pharmd|lpn|cnm|aprn|mrn|dob|born|id|of|the|and|on|at"
    r"|de|la|van|von|der|doctor|nurse|patient|physician|practitioner|pharmacist|pharmacy|attending|resident|provider"
    r"|mother|father|sister|brother|son|daughter|wife|husband|spouse|self|unknown|team|clinic|hospital|care|medicine"
    r"|family|primary|night|call|lab|laboratory|system|agent|assistant|ai|\w+olog(y|ist)"
)
_URN = re.compile(r"urn:(uuid:|oid:\d\.)")
_PHONE_DIGITS = 10  # those before them are a country's code
_TRIES = 50


class StandIns:
    """Gives the same stand-in for the same value, and never the same one for two. `phrases` finds them in text."""

    def __init__(self, random: Random, words_in_use: set[str]) -> None:
        self.phrases = Phrases()
        self.ids: dict[str, str] = {}
        self._random = random
        self._taken = set(words_in_use)
        self._by_kind: dict[Kind, dict[str, str]] = {kind: {} for kind in Kind}

    def id(self, old: str) -> str:
        if old not in self.ids:
            self.ids[old] = self._unused(lambda: self._random.choice("abcdef") + self._random.randbytes(6).hex())
            if len(old) >= 5 and re.search(r"\d", old) and _is_distinctive(old):
                self.phrases.add(old, self.ids[old])
        return self.ids[old]

    def identifier(self, old: str) -> str:
        """It keeps the form: a digit for a digit, and a letter for a letter."""
        if re.fullmatch(r"[\d -]*\d[\d -]*", old):
            digits = digits_of(old)
            new_digits = self._stand_in(Kind.IDENTIFIER, digits, partial(self._scrambled, digits))
            self.phrases.add_number(digits, new_digits)
            new = with_digits(old, new_digits) if len(new_digits) == len(digits) else new_digits
        else:
            new = self._stand_in(Kind.IDENTIFIER, old, partial(self._scrambled, old))
            for digits in re.findall(r"\d{6,}", old):  # MRN-4417092 is also written as 4417092
                start = old.index(digits)
                self.phrases.add(digits, new[start : start + len(digits)])
        if _is_distinctive(old):
            self.phrases.add(old, new)
        return new

    def contact(self, old: str) -> str:
        digits = digits_of(old)[-_PHONE_DIGITS:]
        if "@" in old:
            new = self._stand_in(Kind.CONTACT, fold(old), lambda: f"{self._surname().lower()}@example.org")
        elif "://" in old:
            new = self._stand_in(Kind.CONTACT, old, lambda: f"https://example.org/{self._surname().lower()}")
        elif re.fullmatch(r"[\d\s()+./-]+", old) and len(digits) >= 7:
            new_digits = self._stand_in(Kind.CONTACT, digits, lambda: self._phone()[-len(digits) :])
            self.phrases.add_number(digits, new_digits)
            self.phrases.add_number(digits[-7:], new_digits[-7:])
            return with_digits(old, new_digits)
        else:
            for number in re.findall(r"\d[\d\s().-]{5,}\d", old):  # beside words, such as those of an extension
                self.phrases.add_number(digits_of(number)[-_PHONE_DIGITS:], self._phone())
            return self.identifier(old)
        self.phrases.add(old, new)
        return new

    def place(self, old: str, kind: Kind) -> str:
        """Returns another street, town or organization."""
        if _NOT_NAMES.fullmatch(fold(old)):
            return old
        forms = {Kind.STREET: "{number} {name} Street", Kind.TOWN: "{name}ville", Kind.ORGANIZATION: "{name} Health"}

        def draw() -> str:
            return forms[kind].format(number=self._random.randrange(10, 1000), name=self._surname())

        new = self._stand_in(kind, fold(old), draw)
        if _is_distinctive(old):
            self.phrases.add(old, new)
        return new

    def name(self, old: str, kind: Kind, gender: str = "") -> str:
        """Replaces a given name or a family name word by word, so that each word is also known alone."""
        if not _NAME_WORD.search(old):
            return self.identifier(old)
        return _NAME_WORD.sub(lambda word: self._name_word(word[0], kind, gender), old)

    def learn_whole_name(self, text: str) -> None:
        words = [word for word in _NAME_WORD.findall(text) if not _NOT_NAMES.fullmatch(fold(word))]
        for word in words:
            if text.islower() or not (word.islower() and is_common_word(word)):
                self._name_word(word, Kind.FAMILY_NAME if word == words[-1] else Kind.GIVEN_NAME, "")

    def starting_with(self, start: str, *kinds: Kind) -> list[str]:
        """Returns the stand-ins of the known values that a search for this text would have found."""
        folded = fold(start)
        return [new for kind in kinds for old, new in self._by_kind[kind].items() if old.startswith(folded)]

    def _name_word(self, word: str, kind: Kind, gender: str) -> str:
        names = {"female": Names.first_names_female, "male": Names.first_names_male}.get(gender, Names.first_names)
        draw = self._surname if kind is Kind.FAMILY_NAME else partial(self._one_of, list(names))
        if len(word) == 1 and word.isascii():
            return self._stand_in(Kind.GIVEN_NAME, fold(word), partial(self._random.choice, string.ascii_uppercase))
        new = self._stand_in(Kind.FAMILY_NAME, fold(word), draw)
        if not _NOT_NAMES.fullmatch(fold(word)):
            for form in (word, word.rstrip(string.digits), "".join(tokens_of(word))):
                self.phrases.add(form, new)
        return in_case_of(word, new)

    def _stand_in(self, kind: Kind, old: str, draw: Callable[[], str]) -> str:
        known = self._by_kind[kind]
        if old not in known:
            self._taken.add(fold(old))
            known[old] = self._unused(draw)
        return known[old]

    def _unused(self, draw: Callable[[], str]) -> str:
        """Joins two draws, or more, once single ones have run out."""
        tries = 0
        new = draw()
        while fold(new) in self._taken:
            tries += 1
            new = draw() + "".join(draw().lower() for _ in range(tries // _TRIES))
        self._taken.add(fold(new))
        return new

    def _surname(self) -> str:
        return self._one_of(list(Names.last_names))

    def _one_of(self, names: list[str]) -> str:
        """Avoids names that are words, and those in which a word of the task could be found."""
        for name in self._random.sample(names, _TRIES):
            folded = name.lower()
            starts = (folded[:length] for length in range(4, len(folded) + 1))
            if len(name) > 3 and not is_common_word(folded) and self._taken.isdisjoint(starts):
                break
        return name

    def _phone(self) -> str:
        return f"{self._random.randrange(201, 990)}555{self._random.randrange(10_000):04}"

    def _scrambled(self, old: str) -> str:
        urn = _URN.match(old)
        start = urn.end() if urn else 0
        return old[:start] + ("".join(map(self._another_character, old[start:])) if tokens_of(old) else "0")

    def _another_character(self, character: str) -> str:
        for alphabet in ("123456789", "abcdef", "ABCDEF", string.ascii_uppercase):
            if character in alphabet or (character.isdigit() and alphabet.isdigit()):
                return self._random.choice(alphabet)
        return self._random.choice(string.ascii_lowercase) if character.isalpha() else character


def _is_distinctive(value: str) -> bool:
    """A short value, a year or a round number is more likely something else, such as a dose, where text has it."""
    return len(value) >= 4 and not re.fullmatch(r"(19|20)\d\d|\d{1,4}00", value)
