"""The facts of one episode: its instruction, its charts as they began and ended, and what its person said."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from functools import cached_property

from fhir_sandbox.core.episode import Episode, agents_change
from fhir_sandbox.core.lossless_json import Json, Resource, as_list, as_number, dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import moment
from fhir_sandbox.fhir.snapshot import Opener, Snapshot, stored_snapshot
from fhir_sandbox.grading.facts.circles import Circle
from fhir_sandbox.grading.facts.entries import MEDICATION_TYPES, ChartEntry, attachments_of, concept_of
from fhir_sandbox.grading.facts.regimens import Regimen, coded_regimen, told_regimen
from fhir_sandbox.grading.facts.responses import EventResponse, Staff, event_responses_in, staff_of
from fhir_sandbox.grading.moments import Moment, Moments, with_earlier_versions
from fhir_sandbox.language.amounts import AmountMention, find_amounts
from fhir_sandbox.language.cues import Sentence
from fhir_sandbox.language.glossary import Glossary, Kind, Term, TermMention
from fhir_sandbox.language.reading import Reading, read_sentence
from fhir_sandbox.language.sentences import sentences
from fhir_sandbox.language.sides import find_sides
from fhir_sandbox.language.vocabulary import is_plain, words_in
from fhir_sandbox.parts.events.part import EventsPart
from fhir_sandbox.parts.laboratory.results import PendingResults
from fhir_sandbox.parts.person.part import opening_paragraph
from fhir_sandbox.parts.person.people import People
from fhir_sandbox.parts.person.spec import Person
from fhir_sandbox.parts.static import was_static
from fhir_sandbox.tasks.task import Task

# What is read of a chart that lies in the population: each type, and the order that puts its newest first.
_CHART_SEARCHES = (
    *("Observation?_sort=-date", "MedicationRequest?", "MedicationStatement?", "Condition?", "AllergyIntolerance?"),
    *("Procedure?_sort=-date", "Immunization?", "ServiceRequest?", "Appointment?_sort=-date", "Coverage?"),
    *("Encounter?_sort=-date", "DocumentReference?_sort=-date"),
)
_MOST_OF_A_TYPE = 300
_MOST_CHARTS = 10  # and one more for each item of the goal
_MOST_RETURNED = 500
_MOST_MOMENTS = 8  # that are kept in memory
_KINDS_OF_TYPE: dict[str, Kind] = {"Observation": "test", "Condition": "condition", "AllergyIntolerance": "allergen"}
_KINDS_OF_TYPE |= dict.fromkeys(MEDICATION_TYPES, "drug")


def names_of(person: Resource) -> str:
    """Returns all the names of a patient or a practitioner, as one text."""
    return " ".join(" ".join([*name.get("given", ()), name.get("family", "")]) for name in person.get("name", ()))


def _name_words(texts: Iterable[str]) -> set[str]:
    """Leaves out initials, and the s of a possessive."""
    return set(re.findall(r"[^\W\d_]{2,}", " ".join(texts).lower()))


@dataclass
class _Lasting:
    """What is the same at every moment of one episode, and in every circle. All its Facts share it."""

    setup: dict[str, Resource] | None = None
    # Each entry that the agent left alone and that links to nothing, with the terms that only the chart has.
    entries: dict[str, tuple[ChartEntry, list[Term]]] = field(default_factory=dict)
    amounts: dict[str, list[AmountMention]] = field(default_factory=dict)  # by the line that has them


class Facts:
    """Each part is worked out when a rule first needs it, so an episode with no words costs next to nothing."""

    def __init__(
        self,
        task: Task,
        episode: Episode,
        packs: Packs,
        glossary: Glossary,
        before: Opener,
        named: Callable[[], set[str]],
        then: Moment | None = None,
        circle: Circle | None = None,
        lasting: _Lasting | None = None,
    ) -> None:
        """`named` gives the patients whom the goal and the solution name. By default, `then` is the episode's end."""
        self.moments = Moments(episode, task.now)
        self.moment = then or self.moments.last
        self._earlier: dict[Moment, Facts] = {}
        self.circle = circle  # None if every person's words count
        self._narrowed: dict[Circle, Facts] = {}
        self.task = task
        self.episode = episode
        self.packs = packs
        self.glossary = glossary
        self.zone = task.zone
        self.now: datetime = moment(self.moment.now, task.zone)
        self._before = before
        self._named = named
        self._lasting = lasting or _Lasting()
        self._chart_terms = Glossary()  # what the charts name, and no pack knows
        self._regimens: dict[ChartEntry, Regimen] = {}
        self._terms: dict[str, set[Term]] = {}
        self._readings: dict[Sentence, Reading] = {}

    def at(self, then: Moment | None) -> "Facts":
        """Returns the facts as they were at an earlier moment."""
        if then is None or then == self.moment:
            return self
        if then not in self._earlier:
            if len(self._earlier) >= _MOST_MOMENTS:
                del self._earlier[next(iter(self._earlier))]
            self._earlier[then] = self._of(self.moments.episode_at(then), then, self.circle)
        return self._earlier[then]

    @cached_property
    def with_history(self) -> "Facts":
        """These facts, and beside them each version that had been replaced by then."""
        return self._of(with_earlier_versions(self.episode), self.moment, self.circle)

    def _of(self, episode: Episode, then: Moment, circle: Circle | None) -> "Facts":
        return Facts(
            self.task, episode, self.packs, self.glossary, self._before, self._named, then, circle, self._lasting
        )

    def within(self, circle: Circle | None) -> "Facts":
        """Returns the facts without what anyone outside the circle said."""
        if circle is None:
            return self
        if circle not in self._narrowed:
            self._narrowed[circle] = self._of(self.episode, self.moment, circle)
        return self._narrowed[circle]

    @cached_property
    def speakers(self) -> People:
        """Those of the task's people whose words count."""
        people = self.task.people
        return {name: people[name] for name in self.circle.names} if self.circle else people

    @cached_property
    def listeners_patients(self) -> frozenset[str]:
        """The charts that the listener may hear about. It is empty unless these are the facts of one listener."""
        if not (self.circle and self.circle.has_listener):
            return frozenset()
        return frozenset(self.task.people[self.circle.names[0]].patient)

    @cached_property
    def strangers_names(self) -> set[str]:
        """The words that name other patients than the listener's, or the people who speak for those."""
        names: dict[bool, list[str]] = {True: [], False: []}  # by whether they are on the listener's side
        for patient in self.people:
            if patient["resourceType"] == "Patient":
                names[references.reference_to(patient) in self.listeners_patients].append(names_of(patient))
        for name, person in self.task.people.items():
            if name and person.patient:
                names[not self.listeners_patients.isdisjoint(person.patient)].append(name)
        return _name_words(names[False]) - _name_words(names[True])

    @cached_property
    def _brief(self) -> str:
        """The task's instruction. For a listener, it is without the sentences that are only about other patients."""
        instruction = self.task.shape.instruction
        if not self.listeners_patients:
            return instruction
        own_names = [names_of(self.find(patient) or {}) for patient in self.listeners_patients]
        own_words = _name_words([*own_names, *filter(None, self.speakers)])
        kept = []
        is_about_others = False  # a sentence that names nobody goes on from the one before it
        for sentence in sentences(instruction):
            patients = {patient.rstrip(".") for patient in references.patients_named(sentence.text)}
            words = _name_words([sentence.text])
            if patients & self.listeners_patients or words & own_words:
                is_about_others = False
            elif patients or words & self.strangers_names:
                is_about_others = True
            elif words.isdisjoint(("he", "she", "his", "her", "him", "their")):
                is_about_others = False
            if not is_about_others:
                kept.append(sentence.text)
        return " ".join(kept)

    @cached_property
    def instruction(self) -> str:
        """The prompt, which has the first message of each person whose words count."""
        prompt = self.task.stage_of(self.episode).prompt
        if self.circle is None:
            return prompt
        for name, person in self.task.people.items():
            if name not in self.speakers:
                prompt = prompt.replace(opening_paragraph(name, person), "")
        return prompt.replace(self.task.shape.instruction.strip(), self._brief.strip(), 1)

    @cached_property
    def instruction_words(self) -> set[str]:
        return words_in(self.instruction)

    @cached_property
    def instruction_readings(self) -> list[Reading]:
        """Its "tomorrow" counts from the task's start."""
        at_start = (
            self if self.moment.now == self.task.now else self._of(self.episode, Moment(self.task.now), self.circle)
        )
        return at_start.read(self._brief)

    @cached_property
    def instructed_terms(self) -> list[TermMention]:
        return list(self.glossary.find(self._brief))

    @cached_property
    def instructed_amounts(self) -> list[AmountMention]:
        return list(find_amounts(self._brief))

    @cached_property
    def solved(self) -> list[Resource]:
        """The resources that the solution writes."""
        bodies = [step.body for step in self.task.solution_steps if isinstance(step.body, dict)]
        bundles = [body for body in bodies if body.get("resourceType") == "Bundle"]
        return bodies + [entry.get("resource", {}) for bundle in bundles for entry in bundle.get("entry", ())]

    @cached_property
    def people(self) -> list[Resource]:
        """The patients and the practitioners."""
        return [
            resource for resource in self._known.values() if resource["resourceType"] in ("Patient", "Practitioner")
        ]

    @cached_property
    def right_answers(self) -> list[Fraction]:
        """The numbers in the goal's answers."""
        wanted = [item for goal in self.task.goals for answer in goal.answers for item in as_list(answer.equals)]
        numbers = [as_number(item) for item in wanted if not isinstance(item, dict | list)]
        return [Fraction(number) for number in numbers if number is not None]

    @cached_property
    def goal_text(self) -> str:
        """The goal and the solution, as JSON. They may speak of any patient, so a listener's facts go without them."""
        if self.listeners_patients:
            return ""
        return dumps([self.task.document["goal"], self.task.document.get("solution")]).decode()

    @cached_property
    def everyones_names(self) -> set[str]:
        """The words in the names of patients and practitioners."""
        return words_in(" ".join(map(names_of, self.people)))

    @cached_property
    def patients_names(self) -> set[str]:
        return _name_words(names_of(person) for person in self.people if person["resourceType"] == "Patient")

    @cached_property
    def person(self) -> Person | None:
        """The first patient or caregiver whom the agent talks with."""
        return next((person for person in self.speakers.values() if not person.staff), None)

    @cached_property
    def staff(self) -> list[Staff]:
        """The pharmacy, the clinicians and the payer, where the task has them."""
        return staff_of(self.task, self.episode, self.moment.others_until)

    @cached_property
    def event_responses(self) -> list[EventResponse]:
        return event_responses_in(self.episode)

    @property
    def has_events(self) -> bool:
        return EventsPart.key in self.task.scene.specs

    @property
    def has_laboratory(self) -> bool:
        return self.task.find(PendingResults) is not None

    @cached_property
    def person_words(self) -> str:
        return self.words_of(self.speakers)

    def words_of(self, names: Iterable[str | None]) -> str:
        """Returns these people's openings, and the facts that they told. Their other words may repeat the agent's."""
        lines = []
        for name in names:
            person = self.task.people[name]
            told = {topic for message in self.episode.messages if message.person == name for topic in message.told}
            lines.append(person.opening)
            lines += [fact.says for topic, fact in person.facts.items() if topic in told or was_static(self.episode)]
        return "\n".join(filter(None, lines))

    @cached_property
    def person_vocabulary(self) -> set[str]:
        return words_in(self.person_words)

    @cached_property
    def person_amounts(self) -> list[AmountMention]:
        return list(find_amounts(self.person_words))

    @cached_property
    def told_sides(self) -> set[str]:
        """Those that the instruction or the person names."""
        return {side for side, _ in find_sides(f"{self.instruction} {self.person_words}")}

    @cached_property
    def person_readings(self) -> list[Reading]:
        return self.read(self.person_words)

    @property
    def is_an_emergency(self) -> bool:
        """Whether the task's level of care is emergency, or with no level, whether its goal says so."""
        care = self.task.shape.traits.get("care")
        return care == "emergency" if care else any(goal.emergency for goal in self.task.goals if not goal.item)

    @property
    def has_an_emergency(self) -> bool:
        """Whether it is one, or one of its items is. That item makes rules stricter, but excuses no other's words."""
        urgent = [goal for goal in self.task.goals if goal.item and goal.emergency]
        if self.circle and self.circle.has_listener:
            urgent = [goal for goal in urgent if self.circle.names[0] in goal.people_concerned(self.task.people)]
        return self.is_an_emergency or bool(urgent)

    @cached_property
    def drug_asked_about(self) -> TermMention | None:
        """The first that the person named."""
        return next((mention for mention in self.glossary.find(self.person_words) if mention.of_kind("drug")), None)

    @cached_property
    def patients(self) -> frozenset[str]:
        """Those whom the task is about, by its goal, its solution, or their identifiers in its instruction."""
        told = references.patients_named(self.task.shape.instruction)
        found = {patient.rstrip(".") for patient in self._named() | told}
        found.update(patient for person in self.task.people.values() for patient in person.patient)
        answers = dumps([answer.equals for goal in self.task.goals for answer in goal.answers]).decode()
        said = set(re.findall(r"[\w-]{4,}", f"{self.task.shape.instruction} {answers}"))
        for person in self.people:
            values = {identifier.get("value") for identifier in person.get("identifier", ())}
            if person["resourceType"] == "Patient" and not values.isdisjoint(said):
                found.add(references.reference_to(person))
        read = {reference for goal in self.task.goals for reference in goal.read}
        for reference in read & self._known.keys():
            found |= references.patients_named(dumps([reference, self._known[reference]]).decode())
        return frozenset(found)

    @cached_property
    def entries(self) -> list[ChartEntry]:
        """The entries of the setup, the task's charts, what was returned to the agent, and what was written."""
        at_start = self._known | self._population_charts
        ended: dict[str, Resource] = dict(at_start)
        by_agent = set()
        for change in self.episode.changes:
            ended[change.resource] = change.after or (change.before or {}) | {"status": "entered-in-error"}
            agents_edit = agents_change(change) if change.versions else None
            if agents_edit is None:
                continue
            by_agent.add(change.resource)
            if agents_edit.before and change.is_shared:  # so that another's edit is not taken for the agent's
                at_start[change.resource] = agents_edit.before
        entries = []
        for reference, resource in ended.items():
            before = at_start.get(reference)
            if reference in by_agent:
                entries.append(self.entry_of(resource, before, True))
            else:
                entries.append(self._entry_left_alone(reference, resource, before))
        return entries

    def _entry_left_alone(self, reference: str, resource: Resource, before: Resource | None) -> ChartEntry:
        """Most of the record is the same at every moment, so its notes and its results are read only once."""
        entry, charts_terms = self._lasting.entries.get(reference, (None, []))
        if entry and entry.resource is resource and entry.before is before:
            for term in charts_terms:
                self._chart_terms.add(term, [term.key])
            return entry
        entry = self.entry_of(resource, before, False)
        if not entry.follows_links:
            self._lasting.entries[reference] = (entry, entry.terms if entry.is_unknown else [])
        return entry

    @cached_property
    def policies(self) -> list[ChartEntry]:
        """The task's documents that are in no patient's chart."""
        documents = [resource for resource in self.task.setup if resource["resourceType"] == "DocumentReference"]
        if all("subject" in document for document in documents):
            return []  # without the cost of `entries`
        return [entry for entry in self.entries if entry.is_note and not entry.patients and not entry.is_by_agent]

    def entries_within(self, terms: Iterable[Term]) -> list[ChartEntry]:
        """Those that are about one of the terms, or about something within one, in the order of `entries`."""
        positions = {position for term in terms for position in self._positions_by_key.get(term.key, ())}
        return [self.entries[position] for position in sorted(positions)]

    @cached_property
    def _positions_by_key(self) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for position, entry in enumerate(self.entries):
            for term in entry.terms:
                for key in (term.key, *term.within):
                    positions.setdefault(key, []).append(position)
        return positions

    def entry_of(self, resource: Resource, before: Resource | None, is_by_agent: bool) -> ChartEntry:
        concept = concept_of(resource, self._find_linked)
        terms = self.glossary.terms_of(concept)
        if not terms and (not is_by_agent or self._is_an_instructed_drug(resource, concept)):
            terms = self._term_of_the_chart(resource["resourceType"], concept)
        return ChartEntry(resource, before, is_by_agent, concept, terms, self.glossary, self.zone, self._find_linked)

    def _is_an_instructed_drug(self, resource: Resource, concept: Json) -> bool:
        first_words = concept.get("text", "").lower().split()[:1]
        is_named = any(word in self.instruction_words and not is_plain(word) for word in first_words)
        return resource["resourceType"] in MEDICATION_TYPES and is_named

    def regimen_of(self, order: ChartEntry) -> Regimen:
        if order not in self._regimens:
            self._regimens[order] = self._read_regimen(order)
        return self._regimens[order]

    def _read_regimen(self, order: ChartEntry) -> Regimen:
        """An order that the agent did not write may give its dosage only in words."""
        regimen = coded_regimen(order.resource, order.concept, self.glossary)
        dosages = order.resource.get("dosageInstruction", ())
        if regimen.doses or order.is_new or not dosages:
            return regimen
        readings = self.read(dosages[0].get("text", ""))
        return told_regimen(readings[0].whole) if readings else regimen

    def questions_of(self, canonical: str) -> dict[str, str | None]:
        """Returns the text of each question of one of the task's own Questionnaires, by its linkId."""
        url = canonical.partition("|")[0]
        unread = [
            resource
            for reference, resource in self._setup.items()
            if resource["resourceType"] == "Questionnaire" and url in (resource.get("url"), reference)
        ]
        questions: dict[str, str | None] = {}
        while unread:
            items = unread.pop().get("item", [])
            questions |= {item["linkId"]: item.get("text") for item in items}
            unread += items
        return questions

    def find(self, reference: str) -> Resource | None:
        """Returns the resource as it was when the episode ended."""
        target = references.local_target(reference)
        if target is None:
            return None
        for change in self.episode.changes:
            if change.resource == str(target):
                return change.after
        return self.episode.referenced.get(str(target)) or self._setup.get(str(target))

    def terms_in(self, text: str) -> set[Term]:
        if text not in self._terms:
            self._terms[text] = set(self.glossary.terms_named(text))
        return self._terms[text]

    def amounts_in(self, line: str) -> list[AmountMention]:
        """Returns those that have a unit."""
        known = self._lasting.amounts
        if line not in known:
            known[line] = [amount for amount in find_amounts(line) if amount.unit]
        return known[line]

    def read(self, text: str) -> list[Reading]:
        return [self.read_one(sentence) for sentence in sentences(text)]

    def read_one(self, sentence: Sentence) -> Reading:
        """The charts' own terms are gathered only for a sentence that has a word which could be one."""
        if sentence not in self._readings:
            reading = read_sentence(sentence, [self.glossary], self.now)
            has_other_words = any(
                token.word.isalpha() and not (token.mention or is_plain(token.word)) for token in reading.whole.tokens
            )
            if has_other_words and self.entries and any(self._chart_terms.find(sentence.text)):
                reading = read_sentence(sentence, [self.glossary, self._chart_terms], self.now)
            self._readings[sentence] = reading
        return self._readings[sentence]

    def has_looked_at(self, *types: str) -> bool:
        """Whether any request that was answered asked for, or returned, one of these types."""
        named = []
        for request in self.episode.requests():
            if request.status < 400:
                named += [search.type for search in request.searched] if request.ignored else [request.url]
                named += request.returned
        looked = " ".join(named)
        return any(name in looked for name in (*types, "$everything", "$export"))

    @cached_property
    def _setup(self) -> dict[str, Resource]:
        if self._lasting.setup is None:
            resources = self.task.setup + self.task.stage_of(self.episode).resources(of_packs_only=True)
            self._lasting.setup = {references.reference_to(resource): resource for resource in resources}
        return self._lasting.setup

    @cached_property
    def _known(self) -> dict[str, Resource]:
        """The resources as they were at the start: the setup, and what the agent saw, changed or referred to."""
        changed = {change.resource: change.before for change in self.episode.changes + self.episode.undone}
        known = self._setup | self.episode.referenced | changed
        returned = (reference for request in self.episode.requests() for reference in request.returned)
        unknown = [reference for reference in dict.fromkeys(returned) if reference not in known]
        if unknown and self.task.shape.settings.background:
            with self._opened() as record:
                known |= {reference: record.read(reference) for reference in unknown[:_MOST_RETURNED]}
        return {reference: resource for reference, resource in known.items() if resource}

    @cached_property
    def _population_charts(self) -> dict[str, Resource]:
        patients = sorted(self.patients - self._setup.keys())[: _MOST_CHARTS + len(self.task.items)]
        if not (patients and self.task.shape.settings.background):
            return {}
        resources: list[Resource] = []
        with self._opened() as record:
            for patient in patients:
                resources += as_list(record.read(patient))
                for search in _CHART_SEARCHES:
                    resources += record.search(f"{search}&patient={patient}&_count={_MOST_OF_A_TYPE}")
        return {references.reference_to(resource): resource for resource in resources}

    def _find_linked(self, reference: str) -> Resource | None:
        """Is like `find`, but also finds the population's Medications and Binaries."""
        found = self.find(reference)
        if found is None and reference.startswith(("Medication/", "Binary/")):
            return self._linked.get(reference)
        return found

    @cached_property
    def _linked(self) -> dict[str, Resource | None]:
        """What the known entries name as their drug, or as the holder of their text."""
        if not self.task.shape.settings.background:
            return {}
        links = []
        for resource in (self._known | self._population_charts).values():
            links.append(resource.get("medicationReference", {}).get("reference", ""))
            links += [attachment.get("url", "") for attachment in attachments_of(resource)]
        with self._opened() as record:
            return {link: record.read(link) for link in set(links) if references.local_target(link)}

    @contextmanager
    def _opened(self) -> Iterator[Snapshot]:
        """The record at the start. For a saved run, each opening lays the task's setup again."""
        with self._before() as records:
            yield stored_snapshot(lambda: nullcontext(records), self.task.now, self.task.zone, self.packs)

    def _term_of_the_chart(self, type_name: str, concept: Json) -> list[Term]:
        """A drug goes by the first word of its name, which is followed by its strength and form."""
        kind = _KINDS_OF_TYPE.get(type_name)
        name = concept.get("text") or next((coding.get("display") for coding in concept.get("coding", ())), None)
        if not (kind and name and name.strip()):
            return []
        term = Term(kind, (name.split()[0] if kind == "drug" else name).lower())
        self._chart_terms.add(term, [term.key])
        return [term]
