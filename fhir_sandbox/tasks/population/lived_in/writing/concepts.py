"""Reading FHIR's concepts, dates and names of drugs as words and local times."""

import re
from datetime import datetime, tzinfo
from functools import lru_cache

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.dates import micros, moment

_SALTS = re.compile(r"^\d+ (?:hr|ml|actuat) | (?:hydrochloride|hyclate|propionate|sodium|calcium)\b|(?<=quine) sulfate")


def words_of(concept: Json) -> str:
    """Returns a CodeableConcept's text, or else its first display."""
    if "text" in concept:
        return str(concept["text"])
    return next((coding["display"] for coding in concept.get("coding", ()) if "display" in coding), "")


def codes_of(*concepts: Json) -> list[str]:
    return [coding.get("code", "") for concept in concepts for coding in concept.get("coding", ())]


def time_of(element: Json, zone: tzinfo, *keys: str) -> datetime | None:
    """Returns the first of these dates, or starts of periods, that the element has."""
    for key in keys:
        written = element.get(key)
        if isinstance(written, dict):
            written = written.get("start")
        if written:
            return _local_time(written, zone)
    return None


@lru_cache(maxsize=1024)
def _local_time(written: str, zone: tzinfo) -> datetime:
    if written.endswith("Z") or written[19:20] in ("+", "-"):  # nearly all, and this way is many times faster
        return datetime.fromisoformat(written).astimezone(zone)
    return moment(micros(written, zone), zone)


@lru_cache(maxsize=1024)
def generic_name(product: str) -> str:
    """Returns `metoprolol succinate` for `24 HR metoprolol succinate 25 MG Extended Release Oral Tablet`."""
    ingredients = _SALTS.sub("", product.lower()).split(" / ")
    name = "-".join(re.split(r" \d| \(", ingredient)[0] for ingredient in ingredients)
    return name.replace("alendronic acid", "alendronate").replace("vitamin b", "vitamin B")


def topic_key(topics: dict[str, Json], name: str) -> str | None:
    """Returns the key of the first entry that `matches` the name, other than the entry for everything else."""
    lower = name.lower()
    return next((key for key, topic in topics.items() if _matches(topic.get("matches"), lower)), None)


@lru_cache(maxsize=8192)
def _matches(pattern: str | None, name: str) -> bool:
    return bool(pattern and re.search(pattern, name))
