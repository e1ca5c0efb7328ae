"""A task's handbook: pages whose numbers are drawn, with their earlier versions and their amendments.

A chapter is seed_data/shift/<chapter>/handbook.yaml. In the text of a page, `{name}` stands for one of the chapter's
`numbers`, and `[[...]]` marks a phrase that an amendment may change.
"""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, Literal, NamedTuple, get_args

from fhir_sandbox import Hospital, Level

from ...ehr._fhir import Spec

CATEGORY = "Handbook"
LEVELS: tuple[Level, ...] = get_args(Level)
_NUMBER = re.compile(r"\{([a-z][a-z0-9_]*)\}")
_PHRASE = re.compile(r"\[\[(.+?)\]\]")
_AUTHOR = "Clinical Practice Committee"

# Only an amendment of the first kind holds today.
Standing = Literal["in force", "not yet", "lapsed", "of an earlier version"]
_IN_FORCE: tuple[Standing, ...] = ("in force",)


class Clutter(NamedTuple):
    """What a level puts between the reader and the rule that holds today."""

    superseded: float  # the share of the pages with numbers that have an earlier version
    forthcoming: float  # and that have a version which is not in effect yet
    amendments: tuple[Standing, ...]


_CLUTTER = {
    "easy": Clutter(0.25, 0, ()),
    "normal": Clutter(0.5, 0, (*_IN_FORCE * 2, "not yet")),
    "hard": Clutter(0.8, 0.2, (*_IN_FORCE * 5, "not yet", "lapsed", "of an earlier version")),
}


@dataclass
class Page:
    code: str
    title: str
    template: str
    version: int
    since: date


class Handbook:
    """`handbook["name"]` is the value of a number that holds during the shift, after any amendment."""

    def __init__(self, hospital: Hospital, chapter: str) -> None:
        self._hospital = hospital
        self._random = hospital.random
        self._today = hospital.now.date()
        self._choices: dict[str, list[Any]] = {}
        self._pages: list[Page] = []
        for name in ("general", chapter):
            content: Spec = hospital.entries(f"shift/{name}/handbook")
            self._choices |= content.get("numbers", {})
            for code, page in content["pages"].items():
                if LEVELS.index(page.get("level", "easy")) <= LEVELS.index(hospital.level):
                    self.add_page(code, page["title"], page["text"])
        self._numbers = {name: self._random.choice(choices) for name, choices in self._choices.items()}

    def __getitem__(self, name: str) -> Any:
        return self._numbers[name]

    def fix(self, name: str, value: object) -> None:
        """Gives the pages a value that the family has worked out, such as a name. No version has another."""
        self._numbers[name] = value
        self._choices.pop(name, None)

    def add_page(self, code: str, title: str, template: str) -> None:
        self._pages.append(Page(code, title, template, self._random.randint(2, 6), self._day(-400, -120)))

    def documents(self) -> list[Spec]:
        """Returns the task's `documents`. Neither their ids nor their order shows which of them hold."""
        clutter = _CLUTTER[self._hospital.level]
        printed = dict(self._numbers)  # as the current versions have them, before any amendment
        documents = self._amendments(clutter.amendments, printed)
        for page in self._pages:
            documents.append(self._version(page, page.version, page.since, printed))
            if not self._drawn_numbers(page.template):
                continue
            if self._random.random() < clutter.superseded:
                since = page.since - timedelta(days=self._random.randint(300, 700))
                earlier = self._version(page, page.version - 1, since, self._redrawn(page.template, printed))
                documents.append(earlier | {"status": "superseded"})
            if self._random.random() < clutter.forthcoming:
                numbers = self._redrawn(page.template, printed)
                documents.append(self._version(page, page.version + 1, self._day(70, 120), numbers))
        self._random.shuffle(documents)
        return [{"id": self._hospital.new_id()} | document for document in documents]

    def _amendments(self, standings: tuple[Standing, ...], printed: Spec) -> list[Spec]:
        """For each amendment that is in force, `printed` gets the value that it replaces."""
        phrases = self._amendable_phrases()
        self._random.shuffle(phrases)
        documents = []
        for standing, (page, phrase) in zip(standings, phrases, strict=False):
            true_words = _filled(phrase, self._numbers)
            others = self._redrawn(phrase, self._numbers)
            other_words = _filled(phrase, others)
            old, new = true_words, other_words
            numbers = printed
            if standing == "in force":
                old, new = other_words, true_words
                numbers = printed | {name: others[name] for name in self._drawn_numbers(phrase)}
            if _filled(page.template, numbers).count(old) == 1:  # or a reader could not tell which words are meant
                printed |= numbers
                documents.append(self._amendment(page, standing, old, new))
        return documents

    def _amendable_phrases(self) -> list[tuple[Page, str]]:
        """A number that stands in two places is never amended, since the other would then contradict it."""
        uses = Counter(name for page in self._pages for name in _NUMBER.findall(page.template))
        phrases = []
        for page in self._pages:
            for phrase in _PHRASE.findall(page.template):
                names = self._drawn_numbers(phrase)
                if names and all(uses[name] == 1 for name in names):
                    phrases.append((page, phrase))
        return phrases

    def _amendment(self, page: Page, standing: Standing, old: str, new: str) -> Spec:
        version = page.version
        since = self._day(-100, -40)
        period = f"from {since}"
        if standing == "not yet":
            since = self._day(70, 120)
            period = f"from {since}"
        elif standing == "lapsed":
            period = f"from {since} until {self._day(-30, -3)}"
        elif standing == "of an earlier version":
            version -= 1
            since = page.since - timedelta(days=self._random.randint(30, 200))
            period = f"from {since}"
        elif self._random.random() < 0.4:
            period = f"from {since} until {self._day(70, 200)}"
        title = f"Amendment to {page.code}"
        text = f'# {title}\n\nThis amends version {version} of {page.code}, {period}.\n\nFor "{old}", read "{new}".\n'
        return self._document(title, text, since)

    def _version(self, page: Page, version: int, since: date, numbers: Spec) -> Spec:
        title = f"{page.code} {page.title}"
        text = f"# {title}\n\nVersion {version}, in effect from {since}.\n\n{_filled(page.template, numbers)}"
        return self._document(title, text, since)

    def _document(self, title: str, text: str, since: date) -> Spec:
        filed = min(since, self._day(-20, -2))
        return {"title": title, "text": text, "date": filed.isoformat(), "author": _AUTHOR, "category": CATEGORY}

    def _drawn_numbers(self, template: str) -> list[str]:
        return [name for name in _NUMBER.findall(template) if len(self._choices.get(name, ())) > 1]

    def _redrawn(self, template: str, numbers: Spec) -> Spec:
        """Returns the numbers, with another value for each that the template has."""
        others = dict(numbers)
        for name in self._drawn_numbers(template):
            others[name] = self._random.choice([value for value in self._choices[name] if value != numbers[name]])
        return others

    def _day(self, least: int, most: int) -> date:
        return self._today + timedelta(days=self._random.randint(least, most))


def _filled(template: str, numbers: Spec) -> str:
    return _NUMBER.sub(lambda name: str(numbers[name[1]]), _PHRASE.sub(r"\1", template))
