"""A task's document with other names, identifiers, ids, contacts, addresses and dates."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from random import Random, SystemRandom
from urllib.parse import quote

from fhir_sandbox.core.lossless_json import Json, as_list, strings_in
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW, micros, moment, read_zone
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.references import HELD_ID, reference_to
from fhir_sandbox.tasks.identities.clinical_terms import clinical_terms_in
from fhir_sandbox.tasks.identities.files import change_file, change_markup
from fhir_sandbox.tasks.identities.kinds import Kind, Spot, is_own_system, is_public_url
from fhir_sandbox.tasks.identities.phrases import digits_of, tokens_of
from fhir_sandbox.tasks.identities.shifting import DateShift, day_of, draw_shift
from fhir_sandbox.tasks.identities.stand_ins import StandIns
from fhir_sandbox.tasks.identities.walking import Walker

_REFERENCE = re.compile(rf"\b([A-Z][A-Za-z]+)/({HELD_ID.pattern})(?<!\.)")
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(\.[\w-]+)+")
_PHONE_OR_SSN = re.compile(r"(?<![\w.-])(?:(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}|\d{3}-\d\d-\d{4})(?![\w-])")
_NAMES = (Kind.GIVEN_NAME, Kind.FAMILY_NAME)
_PLACES = (Kind.STREET, Kind.TOWN, Kind.ORGANIZATION)
_LEARNED_FIRST = (*_NAMES, *_PLACES, Kind.IDENTIFIER, Kind.CONTACT)
_FEWEST_DIGITS = 5

_Change = tuple[int, int, str]  # a start, an end, and what takes the place of the text between them


def replace_identities(document: dict[str, Json], random: Random | None = None) -> dict[str, Json]:
    """Returns a copy of a whole drafted task, with its setup, goal, solution and `now` replaced consistently.

    Nothing keeps what stood for what, or how far the dates moved.
    """
    document = document | {"now": document.get("now") or DEFAULT_NOW}
    document = _without_photo_files(document)
    values: list[tuple[str, Spot]] = []

    def collect(value: str, spot: Spot) -> str:
        values.append((value, spot))
        return value

    Walker(collect).task(document)
    replacer = _Replacer(document, values, random or SystemRandom())
    replaced = Walker(replacer.replace).task(document)
    own_urls = {value for value, spot in values if is_own_system(value, spot.kind)}
    new_urls = {url: replacer.system(url) for url in own_urls if replacer.system(url) != url}
    return dict(_with_other_urls(replaced, new_urls))


def _without_photo_files(document: dict[str, Json]) -> dict[str, Json]:
    """A photo may be a Binary of its own."""
    setup = document.get("setup") or []
    urls = [photo.get("url", "") for resource in setup for photo in as_list(resource.get("photo"))]
    photos = {"/".join(url.split("/")[-2:]) for url in urls}
    if not photos:
        return document
    kept = []
    for resource in setup:
        is_photo = reference_to(resource) in photos
        kept.append({key: value for key, value in resource.items() if not (is_photo and key == "data")})
    return document | {"setup": kept}


class _Replacer:
    """It learns every value of the task before it replaces any, since text may have one before its element does."""

    def __init__(self, document: dict[str, Json], values: Sequence[tuple[str, Spot]], random: Random) -> None:
        words_in_use = {word for text in set(strings_in(document)) if len(text) < 1000 for word in tokens_of(text)}
        self._stand_ins = StandIns(random, words_in_use)
        self._labels = {value.casefold() for value, spot in values if spot.kind is Kind.LABEL}

        zone = read_zone(document.get("timezone") or "UTC")
        now = moment(micros(document["now"], zone), zone)
        days = {day_of(value) for value, spot in values if spot.kind in (Kind.DATE, Kind.BIRTH_DATE)}
        births = {day_of(value) for value, spot in values if spot.kind is Kind.BIRTH_DATE}
        shift = draw_shift(random, now, set(filter(None, births)))
        self._dates = DateShift(shift, now.date(), set(filter(None, days)))

        for value, spot in values:
            if spot.kind in _LEARNED_FIRST and not spot.is_search:
                self.replace(value, spot)
        for value, spot in values:
            if spot.kind is Kind.WHOLE_NAME:
                self._stand_ins.learn_whole_name(value)
            elif spot.kind is Kind.ID or spot.is_search:
                self.replace(value, spot)

    def replace(self, value: str, spot: Spot) -> str:
        kind = spot.kind
        if "${" in value and kind not in (Kind.TEXT, Kind.TASK_TEXT, Kind.MARKUP):  # filled in as the task runs
            return self._text(value)
        if spot.is_search and kind in (*_NAMES, *_PLACES):
            return self._searched(value, kind)
        if kind in _NAMES:
            return self._stand_ins.name(value, kind, spot.gender)
        if kind in _PLACES:
            return self._stand_ins.place(value, kind)
        if kind in (Kind.DATE, Kind.BIRTH_DATE):
            return self._dates.value(value, spot.key)
        by_kind: dict[Kind, Callable[[str], str]] = {
            Kind.ID: self._stand_ins.id,
            Kind.IDENTIFIER: self._stand_ins.identifier,
            Kind.CONTACT: self._stand_ins.contact,
            Kind.WHOLE_NAME: partial(self._text, is_a_name=True),
            Kind.TEXT: self._text,
            Kind.TASK_TEXT: self._text,
            Kind.URL: self._url,
            Kind.MARKUP: partial(change_markup, change=self._text),
            Kind.FILE: partial(change_file, change=self._text),
        }
        return by_kind[kind](value) if kind in by_kind else value

    def system(self, url: str) -> str:
        """Replaces the identifiers in it. A word or a short number there is more likely the system's own."""
        known = self._stand_ins.phrases.find(url)
        numbers = [(start, end, new) for start, end, new in known if len(digits_of(url[start:end])) >= _FEWEST_DIGITS]
        return _with_changes(url, numbers).replace(" ", "-")

    def _searched(self, value: str, kind: Kind) -> str:
        """A search for the start of a name becomes one for each name that it found."""
        if kind in _NAMES:
            found = self._stand_ins.starting_with(value, *_NAMES)
            return ",".join(found) or self._stand_ins.name(value, kind)
        found = self._stand_ins.starting_with(value, *_PLACES)
        return ",".join(found) or self._stand_ins.place(value, kind)

    def _url(self, url: str) -> str:
        return url if is_public_url(url) else self._text(url).replace(" ", "-")

    def _text(self, text: str, is_a_name: bool = False) -> str:
        if not is_a_name and text.casefold() in self._labels:  # "White" is a race here, whoever has that name
            return text
        found = self._dates.find(text)
        for reference in _REFERENCE.finditer(text):
            if reference[1] in RESOURCE_TYPES and reference[2] in self._stand_ins.ids:
                found.append((*reference.span(), f"{reference[1]}/{self._stand_ins.ids[reference[2]]}"))
        known = list(self._stand_ins.phrases.find(text, is_a_name))
        found += known if is_a_name else _outside_clinical_terms(known, text)
        for contact in (*_EMAIL.finditer(text), *_PHONE_OR_SSN.finditer(text)):
            found.append((*contact.span(), self._stand_ins.contact(contact[0])))
        return _with_changes(text, found)


def _outside_clinical_terms(changes: list[_Change], text: str) -> list[_Change]:
    """Two names together are a person's, as in "Ann Wilson's disease", or for a patient named Jackson Pratt."""
    kept: set[_Change] = set()
    for term in clinical_terms_in(text) if changes else ():
        names = {change for change in changes if change[0] < term.stop and change[1] >= term.start - 1}
        if len(names) == 1 and all(start in term for start, _, _ in names):
            kept |= names
    return [change for change in changes if change not in kept]


def _with_changes(text: str, changes: Sequence[_Change]) -> str:
    """Of two that overlap, the earlier is made, or else the longer."""
    pieces = []
    position = 0
    for start, end, new in sorted(changes, key=lambda change: (change[0], -change[1])):
        if start >= position:
            pieces += [text[position:start], new]
            position = end
    return "".join(pieces) + text[position:]


def _with_other_urls(value: Json, new_urls: dict[str, str]) -> Json:
    """A system's URL is also part of other texts: a goal's codes, the selectors in its keys, and searches."""
    if isinstance(value, list):
        return [_with_other_urls(item, new_urls) for item in value]
    if isinstance(value, dict):
        return {_with_other_urls(key, new_urls): _with_other_urls(item, new_urls) for key, item in value.items()}
    if isinstance(value, str):
        for old in sorted(new_urls, key=len, reverse=True):
            value = value.replace(old, new_urls[old]).replace(quote(old, safe=""), quote(new_urls[old], safe=""))
    return value
