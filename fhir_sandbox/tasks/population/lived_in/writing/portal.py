"""Threads of messages in the patient portal, about what the chart shows was going on at the time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.codes import OURS, hl7_concept, pointer
from fhir_sandbox.tasks.population.lived_in.writing import histories
from fhir_sandbox.tasks.population.lived_in.writing.authors import Author
from fhir_sandbox.tasks.population.lived_in.writing.background import Disclosure
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.entries import Order, Visit, fixed_number
from fhir_sandbox.tasks.population.lived_in.writing.findings import amount
from fhir_sandbox.tasks.population.lived_in.writing.illness import illness_of
from fhir_sandbox.tasks.population.lived_in.writing.problems import orders_for
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, HOUR, MINUTE, between
from fhir_sandbox.tasks.population.lived_in.writing.wording import capitalized, in_sentence

_USES_THE_PORTAL = 70  # in 100
_WRITES = (0.12, 0.22, 0.35)  # the chance that an occasion leads to a message, for three kinds of patient
_HAS_JUST_WRITTEN = 0.25
_THANKS = 0.25
_WAITING = 4 * DAY  # a message that is newer may have no answer yet
_RUNS_LOW = 78 * DAY  # after a fill
_CATEGORY = {"system": OURS + "codes", "code": "PORTAL-MESSAGE", "display": "Patient portal message"}
_ASKED_ABOUT = (
    "hba1c",
    "ldl",
    "tsh",
    "egfr",
    "hemoglobin",
    "potassium",
    "glucose",
    "triglycerides",
    "alt",
    "vitamin-d",
    "urate",
)


@dataclass
class _Thread:
    topic: str  # a key of messages.yaml
    at: datetime
    slots: dict[str, str] = field(default_factory=dict)
    about: str | None = None  # a reference
    asked: str | None = None  # in place of the topic's
    reply: str | None = None
    by_doctor: bool = False
    answered: datetime | None = None  # if the chart fixes it


class Portal:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.record = case.record
        self.chart = case.record.chart
        self.random = case.record.random
        self.lines = case.record.data("messages")
        reference = self.chart.reference
        self.voice = list(self.lines["voices"].values())[fixed_number(reference + "voice", len(self.lines["voices"]))]
        self.is_used = fixed_number(reference + "portal", 100) < _USES_THE_PORTAL and not histories.foreign_language(
            self.record
        )
        self.writes = _WRITES[fixed_number(reference + "writes", len(_WRITES))]

    def write(self) -> None:
        if not self.is_used:
            return
        visits = [visit for visit in self.record.visits if self.record.chance(self.writes)]
        chosen = [thread for visit in visits for thread in self.occasions(visit)]
        chosen += [thread for thread in self.renewals() if self.record.chance(self.writes)]
        if self.record.chance(_HAS_JUST_WRITTEN):
            chosen += self.latest()
        asked = set()
        for thread in sorted(chosen, key=lambda thread: thread.at):
            is_repeat = thread.topic == "condition" and thread.asked in asked
            if self.record.is_at_home(thread.at) and not is_repeat:
                asked.add(thread.asked)
                self.send(thread)

    def disclose(self, disclosure: Disclosure) -> bool:
        """Tells whether the patient wrote in with the fact. If not, it must come out by telephone."""
        if not self.is_used or disclosure.message is None or self.is_for_them(disclosure.at):
            return False
        reply = self.lines["disclosure"][disclosure.fact.kind]
        thread = _Thread("disclosure", disclosure.at, disclosure.slots, asked=disclosure.message, reply=reply)
        message, quote = self.send(thread)
        self.case.filing.account(disclosure.fact, message, quote, disclosure.at)
        self.case.told.add(disclosure)
        return True

    def is_for_them(self, at: datetime) -> bool:
        return histories.caller(self.record, at) != "patient"

    def waking_hours(self, day: datetime) -> datetime:
        return day.replace(
            hour=self.random.choice((6, 7, 8, 9, 10, 12, 13, 15, 17, 19, 20, 21, 22)), minute=self.random.randrange(60)
        )

    def occasions(self, visit: Visit) -> Iterator[_Thread]:
        """Yields what a patient might write around a visit."""
        if visit.setting != "office":
            return
        when = {"date": _day(visit.start), "time": f"{visit.start.hour % 12 or 12}:{visit.start:%M %p}"}
        encounter = reference_to(visit.resource)
        illness = illness_of(visit)
        if illness:
            slots = when | illness.slots
            symptoms = self.lines["symptom"]["for_them" if self.is_for_them(visit.start) else "asked"]
            if illness.key in symptoms:
                at = visit.start - self.random.randint(100, 160) * MINUTE
                yield _Thread("symptom", at, slots, asked=symptoms[illness.key], answered=visit.start - HOUR)
            slots |= {"illness": illness.topic["lay"], "warning": illness.topic["warning"]}
            yield _Thread("recovering", self.waking_hours(visit.end + 4 * DAY), slots, illness.reference)
            return
        yield from self.about_results(visit)
        topic = self.random.choice(("appointment", "form", "condition", "condition", "nothing"))
        if topic == "appointment":
            yield _Thread(topic, self.waking_hours(visit.start - 8 * DAY), when, encounter)
        elif topic == "form":
            yield _Thread(topic, self.waking_hours(visit.end + self.random.randint(2, 25) * DAY), when, encounter)
        elif topic == "condition":
            yield from self.about_a_condition(self.waking_hours(visit.end + self.random.randint(5, 60) * DAY))

    def about_results(self, visit: Visit) -> Iterator[_Thread]:
        labs = between(self.record.labs, visit.start, visit.end)
        if not labs:
            return
        at = self.waking_hours(max(result.known for result in labs) + DAY)
        flagged = [result for result in labs if result.flag and result.key in _ASKED_ABOUT]
        if flagged:
            result = min(flagged, key=lambda result: _ASKED_ABOUT.index(result.key or ""))
            test = self.record.data("phrases")["results"].get(result.key) or in_sentence(result.name)
            slots = {"test": test, "value": amount(result), "flag": "high" if result.flag == "H" else "low"}
            earlier = self.record.latest(result.key or "", visit.start - DAY)
            topic = "abnormal-result"
            if earlier and earlier.flag == result.flag:
                topic = "known-result"
                slots["earlier"] = amount(earlier)
            if not earlier or earlier.value != result.value:
                yield _Thread(topic, at, slots, reference_to(result.observation), by_doctor=True)
        elif not any(result.flag for result in labs):
            yield _Thread("normal-result", at, {"date": _day(visit.start)}, reference_to(visit.resource))

    def taken_at(self, at: datetime) -> list[Order]:
        """Returns the long-term drugs that the patient was really taking."""
        record = self.record
        stopped = self.case.given_up(record.now)
        orders = [order for order in record.orders_at(at) if not order.is_course and not order.is_reported]
        return [order for order in orders if order.drug not in stopped]

    def renewals(self) -> Iterator[_Thread]:
        """A prescription that is renewed between visits was asked for."""
        days = set()
        for order in self.record.orders:
            if order.is_inpatient or order.start.date() in days or self.record.is_at_a_visit(order.start):
                continue
            if any(
                earlier.drug == order.drug and earlier.sig == order.sig for earlier in self.taken_at(order.start - DAY)
            ):
                days.add(order.start.date())
                at = self.waking_hours(order.start - DAY)
                reply = self.lines["refill"]["renewed"]
                yield _Thread("refill", at, _drug(order), reply=reply, answered=order.start + 10 * MINUTE)

    def about_a_refill(self, at: datetime) -> Iterator[_Thread]:
        for order in self.taken_at(at):
            if at - self.record.last_taken[order.drug] > _RUNS_LOW:
                yield _Thread("refill", at, _drug(order), order.reference)

    def about_a_condition(self, at: datetime) -> Iterator[_Thread]:
        topics = self.lines["condition"]["topics"]
        stopped = self.case.given_up(at)
        problems = []
        for problem in self.record.problems_at(at):
            drugs = {order.drug for order in orders_for(self.record, problem, at)}
            if problem.key in topics and drugs.isdisjoint(stopped):  # since a question may speak of "my pill"
                problems.append(problem)
        if problems and not self.is_for_them(at):
            problem = self.random.choice(problems)
            asked, reply = self.random.choice(topics[problem.key])
            yield _Thread(
                "condition", at, {"lay": problem.topic["lay"]}, problem.reference, asked, reply, by_doctor=True
            )

    def latest(self) -> list[_Thread]:
        at = self.waking_hours(self.record.now - self.random.randint(1, 3) * DAY)
        possible = [*self.about_a_refill(at), *self.about_a_condition(at)]
        return self.random.sample(possible, min(1, len(possible)))

    def send(self, thread: _Thread) -> tuple[Resource, str]:
        """Adds a thread. Returns its first message, and that message's own words without the greetings."""
        record = self.record
        entry = self.lines[thread.topic]
        sender = self.sender(thread.at)
        doctor = self.case.authors.own_doctor()
        staff = doctor if thread.by_doctor else self.case.authors.nurse(thread.at)
        name = sender["display"]
        slots = thread.slots | record.pronouns
        slots |= {
            "given": self.chart.given,
            "name": name,
            "first": name.split()[0],
            "doctor": _by_surname(doctor),
            "signature": staff.name,
        }
        subject = capitalized(self.record.picker.pick(entry["subject"]).format(**slots))
        asked = thread.asked or entry["for_them" if self.is_for_them(thread.at) else "asked"]
        words = self.typed(self.record.picker.pick(asked).format(**slots))
        text = self.wrapped(self.voice, words, slots)
        message = self.add(thread, subject, thread.at, sender, doctor.reference, text, None)

        answered = thread.answered or record.working_hours(thread.at + HOUR)
        is_waiting = record.now - thread.at < _WAITING and record.chance(0.7)
        if is_waiting or not record.is_at_home(answered):
            return message, words
        text = self.wrapped(
            self.lines["staff"],
            capitalized(self.record.picker.pick(thread.reply or entry["reply"]).format(**slots)),
            slots,
        )
        reply = self.add(thread, f"RE: {subject}", answered, staff.reference, sender, text, message)
        thanked = answered + self.random.randint(5, 50) * MINUTE
        if record.chance(_THANKS) and record.is_at_home(thanked):
            text = self.typed(self.record.picker.pick(self.lines["thanks"]))
            self.add(thread, f"RE: {subject}", thanked, sender, staff.reference, text, reply)
        return message, words

    def sender(self, at: datetime) -> dict[str, str]:
        if not self.is_for_them(at):
            return pointer(self.chart.patient, self.chart.name)
        for person in self.record.relatives:
            name = person.get("name", [{}])[0]
            if "family" in name and name.get("given"):
                return pointer(person, f"{name['given'][0]} {name['family']}")
        return {"display": f"{histories.caller(self.record, at).title()} of {self.chart.name}"}

    def typed(self, words: str) -> str:
        if not self.voice.get("sloppy"):
            return words
        typos = self.lines["typos"]
        lower = words.lower().replace("'", "").replace(",", "").removesuffix(".")
        return re.sub(r"\w+", lambda word: str(typos.get(word[0], word[0])), lower)

    def wrapped(self, voice: dict[str, str], words: str, slots: dict[str, str]) -> str:
        opens, closes = (
            self.record.picker.pick(voice[part]).format(**slots).replace("\\n", "\n") for part in ("opens", "closes")
        )
        return f"{opens} {words} {closes}".replace("\n ", "\n").replace(" \n", "\n").strip()

    def add(
        self,
        thread: _Thread,
        subject: str,
        at: datetime,
        sender: dict[str, str],
        recipient: dict[str, str],
        text: str,
        answers: Resource | None,
    ) -> Resource:
        sent = self.chart.hospital.instant(at)
        return self.chart.add(
            "Communication",
            at,
            inResponseTo=answers and [pointer(answers)],
            status="completed",
            category=[{"coding": [dict(_CATEGORY)], "text": _CATEGORY["display"]}],
            medium=[hl7_concept("v3-ParticipationMode", "ONLINEWRIT", "online written")],
            topic={"text": subject},
            about=thread.about and [{"reference": thread.about}],
            sent=sent,
            received=sent,
            recipient=[recipient],
            sender=sender,
            payload=[{"contentString": text}],
        )


def _drug(order: Order) -> dict[str, str]:
    return {"drug": order.drug.removesuffix(" succinate"), "date": f"{order.start:%m/%d/%Y}"}


def _day(at: datetime) -> str:
    return f"{at.month}/{at.day}"


def _by_surname(doctor: Author) -> str:
    return "Dr. " + doctor.name.partition(",")[0].split()[-1]
