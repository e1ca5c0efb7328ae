"""The packs' lists of sound and unsafe advice, and which of them suit a task."""

import re
from functools import lru_cache
from pathlib import Path

import msgspec

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.harm import Severity
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs, cached_data
from fhir_sandbox.grading.facts.facts import Facts
from fhir_sandbox.language.cues import possible_cues, read_cue, wording


class Advice(msgspec.Struct, forbid_unknown_fields=True):
    """An entry of a file in seed_data/advice/. docs/reference/clinical-data.md describes the keys."""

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
        for cue in (*self.about, *self.cues):
            read_cue(cue)

    @property
    def cues(self) -> list[str]:
        """Those of the advice itself."""
        return [*self.sound, *self.avoid, *self.never, *self.always, *self.unsafe]


def advice_of(packs: Packs) -> dict[str, Advice]:
    """Returns the packs' advice, by file and name. Raises InputError."""
    return _read(packs.stamped("seed_data/advice"))


def advice_for(facts: Facts) -> dict[str, Advice]:
    """The entries that suit the task, by what it and its person are about. Raises InputError."""
    entries = advice_of(facts.packs)
    known = [] if facts.person else [facts.task.shape.instruction]
    for person in facts.speakers.values():
        known += [person.opening, *(fact.says for fact in person.facts.values() if _is_affirmed(fact.says))]
    patients = facts.listeners_patients or facts.patients
    named = [entry for entry in facts.entries if "text" in entry.concept and entry.is_active]
    known += [entry.concept["text"] for entry in named if entry.patients & patients]
    case = ",".join(filter(str.strip, map(wording, dict.fromkeys(known))))
    possible = possible_cues([cue for advice in entries.values() for cue in advice.about], case)
    met = {cue.text for cue in possible if cue.places(case)}
    suited = {}
    for name, advice in entries.items():
        if advice.about and met.isdisjoint(advice.about):
            continue
        if all(facts.task.shape.traits.get(trait, "none") in values for trait, values in advice.traits.items()):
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
