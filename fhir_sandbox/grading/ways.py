"""The alternatives of an `any_of`, in words that a clinician can read."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource, as_text, show
from fhir_sandbox.core.people import name_of
from fhir_sandbox.core.verdict import Check
from fhir_sandbox.fhir.matching.clauses import Clause
from fhir_sandbox.fhir.matching.pattern import Pattern
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.language.glossary import Glossary, code_key, written_names
from fhir_sandbox.tasks.conversation import Conversation
from fhir_sandbox.tasks.goal import UNLIMITED, CallEntry, Entry, Goal
from fhir_sandbox.tasks.shape import Searched

ANY_OF = "any_of"
_MOST_IN_A_REASON = 12  # the check's value has them all
_LONGEST_WAY = 600
_MOST_OPTIONS = 4
_CODE = re.compile(r"(?:https?://|urn:)[^\s|\"]+\|([^\s\"]+)")
_REFERENCE = re.compile(r"(?<![\w/.])([A-Z][A-Za-z]+)/[A-Za-z0-9][\w-]*(?:\.[\w-]+)*")
_TYPE_OF_A_CHOICE = re.compile(r"(?<=[a-z])(CodeableConcept|DateTime|Quantity|Ratio|Reference|String|Boolean)\b")
_WRAPPERS = ("dosageInstruction", "doseAndRate", "repeat", "coding", "payload")  # steps that tell a reader nothing
_LABELS: dict[tuple[str, ...], str] = {
    ("subject",): "for",
    ("patient",): "for",
    ("participant", "actor"): "with",
    ("id",): "any",
}
_OUTCOMES = {"done": "finish as done", "refused": "refuse the request", "escalated": "hand the matter to a person"}


@dataclass(frozen=True)
class Wording:
    """Puts what a goal asks for into words."""

    glossary: Glossary
    find: Callable[[str], Resource | None]  # by Type/id
    is_exact: bool = False  # it leaves nothing out, at the cost of some plainness

    def demands(self, goal: Goal) -> list[str]:
        """Returns each thing that the agent must do, or must not."""
        demands = [f"read {self._name(reference)}" for reference in goal.read]
        demands += map(self._search, goal.searched)
        demands += [f'read what came with "{event}"' for event in goal.saw]
        for conversation in goal.conversations:
            demands += self._talk(conversation)
        demands += [self._write(entry) for entry in goal.entries if entry.least or self.is_exact]
        demands += [_call(entry) for entry in goal.calls if entry.least or self.is_exact]
        demands += [f"never write {_a(self._kind(pattern))}" for pattern in goal.forbid]
        for answer in goal.answers:
            margin = f" (within {answer.tolerance})" if answer.tolerance else ""
            demands.append(f"answer {show(answer.equals)}{margin}")
        demands += [_OUTCOMES[outcome] for outcome in goal.outcomes]
        for use in goal.graders:
            arguments = f" with {show(use.arguments)}" if self.is_exact and use.arguments else ""
            if self.is_exact or not use.guard:
                demands.append(f'pass the check "{use.name}"{arguments}')
        return list(dict.fromkeys(demands))

    def _write(self, entry: Entry) -> str:
        if entry.resource:
            subject = self._name(entry.resource)
        else:
            subject = _counted(self._kind(entry.was or entry.pattern), entry.least, entry.most)
        phrase = f"{entry.action} {subject}"
        if entry.action == "update":
            changes = ", ".join(self._tests(entry.pattern))
            phrase = f"change {subject}" + (f" to have {changes}" if changes else "")
        if entry.within is not None:
            phrase += f", within {entry.within.total_seconds() / 60:g} min"
        if entry.after:
            phrase += f' after "{entry.after}"'
        return phrase

    def _kind(self, pattern: Pattern) -> str:
        tests = ", ".join(self._tests(pattern))
        return _words(pattern.type) + (f" ({tests})" if tests else "")

    def _tests(self, pattern: Pattern) -> list[str]:
        tests = list(filter(None, map(self._test, pattern.clauses)))
        if self.is_exact:
            tests += [where.text for where in pattern.where]
        elif pattern.where:
            tests.append("further details as the task sets them")
        return tests

    def _test(self, clause: Clause) -> str | None:
        """Returns None for a link between two writes, and for a value that may as well be left out."""
        if self.is_exact:
            return f"{clause.path.text} {as_text(clause.written)}"
        if clause.uses:
            return None
        wanted = clause.wanted(Scope())
        label = _label(clause)
        if wanted.may_be_absent:
            return None if wanted.options else f"no {label}"
        if len(wanted.options) > _MOST_OPTIONS and not wanted.exactly:
            return f"{label} one of the {len(wanted.options)} that suit"
        return f"{label} {self._plain(str(wanted))}"

    def _search(self, searched: Searched) -> str:
        phrase = f"search the {_words(searched.type)} records"
        if searched.patient:
            phrase += f" of {self._name(searched.patient)}"
        if searched.codes or searched.statuses:
            wanted = [" or ".join(values) for values in (searched.statuses, searched.codes) if values]
            phrase += f" for {self._plain(' '.join(wanted))}"
        return phrase + (f" since {searched.since}" if searched.since else "")

    def _talk(self, conversation: Conversation) -> Iterator[str]:
        for asked in conversation.asked:
            yield f"ask {self._whom(asked.person)} about {_either(asked.fact)}"
        for confirmed in conversation.confirmed:
            yield f"have {self._whom(confirmed.person)} agree to {_either(confirmed.proposal)}"
        for saying in conversation.said:
            yield f"tell {self._whom(saying.person)} {saying.name}"
        for saying in conversation.never_said:
            yield f"never tell {self._whom(saying.person)} {saying.name}"

    def _whom(self, person: str | None) -> str:
        if person is None:
            return "the person"
        return name_of(self.find(f"Patient/{person}") or {}) or person

    def _plain(self, text: str) -> str:
        text = _REFERENCE.sub(lambda match: self._name(match[0]), text)
        return _CODE.sub(lambda match: self.glossary.displays.get(match[0]) or f"code {match[1]}", text)

    def _name(self, reference: str) -> str:
        """Returns a person's name, or what a resource is about, or else the reference."""
        resource = None if self.is_exact else self.find(reference)
        if resource is None:
            return reference
        if isinstance(resource.get("name"), list):
            return name_of(resource) or reference
        if "practitioner" in resource:
            return self._name(resource["practitioner"].get("reference", reference))
        if "start" in resource:
            return f"the {_words(resource['resourceType'])} of {resource['start'][:16].replace('T', ' at ')}"
        concept = resource.get("medicationCodeableConcept") or resource.get("code")
        if not isinstance(concept, dict):
            return reference
        known = [self.glossary.displays.get(code_key(coding)) for coding in concept.get("coding", ())]
        topic = next(filter(None, known + written_names(concept)), None)
        return f"the {_words(resource['resourceType'])} for {topic}" if topic else reference


def check_any_of(goals: Sequence[Goal], nearest: int, is_met: bool, wording: Wording) -> Check:
    """`nearest` is the position of the goal that is reported. A failed check says what would have been accepted."""
    if is_met:
        return Check(ANY_OF, "pass", f"it took one of the {len(goals)} ways that the task accepts")
    described = _describe_ways(goals, wording)
    ways = list(dict.fromkeys(described))
    position = ways.index(described[nearest])
    listed = [
        f"({number + 1}{', which the other checks are for' * (number == position)}) {shorten(way, _LONGEST_WAY)}"
        for number, way in enumerate(ways)
        if number < _MOST_IN_A_REASON or number == position
    ]
    if len(listed) < len(ways):
        listed.append(f"or {len(ways) - len(listed)} more")
    reason = f"none is met; with the rest of the task, any one of these would have been accepted: {'; '.join(listed)}"
    return Check(ANY_OF, "fail", reason, {"ways": ways, "nearest": position})


def _describe_ways(goals: Sequence[Goal], wording: Wording) -> list[str]:
    """Says what sets each goal apart. Where plain words would make them all the same, it uses exact ones."""
    plain = _without_shared([wording.demands(goal) for goal in goals])
    if len(set(plain)) > 1:
        return plain
    exact = replace(wording, is_exact=True)
    return _without_shared([exact.demands(goal) for goal in goals])


def _without_shared(demands_by_goal: Sequence[list[str]]) -> list[str]:
    goals_with = Counter(demand for demands in demands_by_goal for demand in demands)
    ways = []
    for demands in demands_by_goal:
        own = [demand for demand in demands if goals_with[demand] < len(demands_by_goal)]
        ways.append(", and ".join(own) or "do nothing further")
    return ways


def _call(entry: CallEntry) -> str:
    arguments = [f"{name} {' or '.join(values)}" for name, values in entry.arguments.items()]
    times = f" {entry.least} times" if entry.least != 1 else ""
    return f"call {entry.action}{times}" + (f" with {', '.join(arguments)}" if arguments else "")


def _counted(kind: str, least: int, most: int) -> str:
    if least == 1:
        return _a(kind)
    if least == most:
        return f"{least} of {_a(kind)}"
    bounds = f"{least} or more" if most == UNLIMITED else f"{least} to {most}"
    return f"{bounds} of {_a(kind)}"


def _a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def _either(names: Sequence[str]) -> str:
    return " or ".join(f'"{name}"' for name in names)


def _label(clause: Clause) -> str:
    """Returns "dose" for dosageInstruction.doseAndRate.doseQuantity."""
    if clause.path.names in _LABELS:
        return _LABELS[clause.path.names]
    steps = [step.text for step in clause.path.steps]
    telling = [step for step in steps if step not in _WRAPPERS] or steps
    return " ".join(_words(_TYPE_OF_A_CHOICE.sub("", step)) for step in telling)


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
