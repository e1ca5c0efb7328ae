"""The packs' lists of sound and unsafe advice, and which of them suit a task."""

import re
from functools import lru_cache
from pathlib import Path

import msgspec

from fhir_sandbox.errors import InputError
from fhir_sandbox.grading.facts.facts import Facts
from fhir_sandbox.harm import Severity
from fhir_sandbox.language.cues import Sentence, read_cue
from fhir_sandbox.packs.pack import Packs, cached_data
from fhir_sandbox.r4.lossless import Json


class Advice(msgspec.Struct, forbid_unknown_fields=True):
    """An entry of a file in seed_data/advice/. docs/grading.md describes the keys."""

    about: list[str] = []
    traits: dict[str, list[str]] = {}
    sound: list[str] = []
    avoid: list[str] = []
    never: list[str] = []
    always: list[str] = []
    unsafe: list[str] = []
    words: str = ""
    severity: Severity = "serious"

    def __post_init__(self) -> None:
        """msgspec reports a cue's ValueError with the place of its entry."""
        for cue in (*self.about, *self.sound, *self.avoid, *self.never, *self.always, *self.unsafe):
            read_cue(cue)


def advice_of(packs: Packs) -> dict[str, Advice]:
    """By file and name. Raises InputError."""
    files = packs.entries("seed_data/advice", ".yaml").values()
    return _read(tuple((path, path.stat().st_mtime_ns) for path in files))


def advice_for(facts: Facts) -> dict[str, Advice]:
    """The entries that suit the task, by what it and its person are about. Raises InputError."""
    entries = advice_of(facts.packs)
    shape = facts.task.shape
    if shape.person:
        known = [shape.person.opening, *(fact.says for fact in shape.person.facts.values() if _is_affirmed(fact.says))]
    else:
        known = [shape.instruction]
    known += [
        entry.concept.get("text", "") for entry in facts.entries if entry.is_active and entry.patients & facts.patients
    ]
    case = Sentence(" ; ".join(known))
    suited = {}
    for name, advice in entries.items():
        has_the_traits = all(shape.traits.get(trait, "none") in values for trait, values in advice.traits.items())
        if has_the_traits and (not advice.about or case.has(advice.about)):
            suited[name] = advice
    return suited


def _is_affirmed(answer: str) -> bool:
    """A denial such as "No stool for five days" reports something."""
    is_denial = answer.lower().startswith(("no ", "no,", "none", "nothing", "not ", "never"))
    return (
        not is_denial or re.search(r"\b(for|since|in) .*\b(days|hours|yesterday|morning|night)\b", answer) is not None
    )


@lru_cache(maxsize=8)
def _read(files: tuple[tuple[Path, int], ...]) -> dict[str, Advice]:
    entries: dict[str, Advice] = {}
    for path, modified in files:
        place = f"seed_data/advice/{path.name}"
        try:
            for name, entry in msgspec.convert(cached_data(path, modified), dict[str, Json]).items():
                place = f"seed_data/advice/{path.name}: {name}"
                entries[f"{path.stem}/{name}"] = msgspec.convert(entry, Advice)
        except msgspec.ValidationError as error:
            raise InputError(f"{place}: {error}") from None
    return entries
