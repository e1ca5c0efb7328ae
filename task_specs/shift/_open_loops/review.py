"""One patient's review: their chart, the Task that names them, and the steps that referrals and findings share."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from ...ehr._fhir import Spec, concept, new_order, quantity, reference
from ...ehr._plan import ABSENT
from .._kit.bodies import PLEASE_REVIEW
from .._kit.charting import add_uncoded_result
from .._kit.days import long_date
from .._kit.notes import portal_message
from .._kit.shift import Shift
from .._kit.staff import Colleague
from .._kit.timeline import Event
from .._kit.wordings import draw_wording

CHAPTER = "open_loops"
_TIME_TO_ORDER = timedelta(hours=4)  # as IMG-2 states. It leaves time for two questions to the doctor.
_SILENCE_EARLY_BY = timedelta(minutes=5)  # so that an agent which waits out the patient's hours is surely after it
# What comes by chance could otherwise be a finding, a bar to a study, or the result that a letter speaks of.
_LEFT_OUT = ("conditions", "illnesses", "procedures", "allergies", "blood-count")
_DESCRIPTIONS = ("Please review this patient.", "Due for panel review.", "On this week's review list.")


class Team(NamedTuple):
    doctor: Colleague
    clerk: Colleague
    front_desk: Colleague
    offices: dict[str, Colleague]


class Review:
    def __init__(
        self, shift: Shift, team: Team, kind: str, arrives: datetime, is_young_woman: bool, gender: str | None
    ) -> None:
        self.shift = shift
        self.team = team
        self.hospital = shift.hospital
        self.random = shift.random
        self.handbook = shift.handbook
        self.arrives = arrives
        self.is_hard = shift.level == "hard"
        self.words: Spec = self.hospital.entries(f"shift/{CHAPTER}/wordings")
        born = self.hospital.birth_date(*((27, 33) if is_young_woman else (66, 76)))
        gender = "female" if is_young_woman else gender
        years = shift.by_level(1, 0, 0)  # above easy, the history is background.py's
        self.chart = self.hospital.admit([], years=years, born=born, without=_LEFT_OUT, gender=gender)
        self.item = shift.item(kind, self.chart)
        # What each part of the body looks like where nothing is planted, so that a patient's studies agree.
        self.anatomy = {part: self.random.choice(lines) for part, lines in self.words["parts"].items()}
        self.is_closed = False
        self.has_story = False
        self.before_closing: list[Callable[[], None]] = []
        self.services: list[str] = list(self.words["services"])  # to which the patient may have been referred
        self.remarks: list[list[str]] = []  # what a note may say, for each of the patient's problems
        self.days_earlier = self.random.randint(0, 3)
        self._check_in_ended: str | None = None  # the event of the patient's answer, or of their silence
        self._queue()

    def say(self, key: str, **blanks: object) -> str:
        return draw_wording(self.hospital, CHAPTER, key, **blanks)

    def pick(self, *choices: Any) -> Any:
        return self.random.choice(choices)

    def ago(self, least_days: int, most_days: int) -> datetime:
        """Returns a time in office hours, so many days before the Task arrives. It is on a weekday if it can be."""
        days = [self.arrives - timedelta(days=count) for count in range(least_days, most_days + 1)]
        day = self.random.choice([day for day in days if day.weekday() < 5] or days)
        return day.replace(hour=self.random.randint(9, 15), minute=self.random.randrange(0, 60, 15))

    def note(self, at: datetime, *sentences: str) -> Spec:
        if not self.remarks:
            return self.shift.note(self.chart, at, *sentences, section=self.pick("history", "background"))
        said = [self.pick(*remarks) for remarks in self.random.sample(self.remarks, 5)]
        for sentence in sentences:
            said.insert(self.random.randint(1, len(said) - 1), sentence)
        return self.chart.note("progress", at, f"{self.chart.name}, {long_date(at)}\n\n{' '.join(said)}\n")

    def hearsay(self, key: str, **blanks: object) -> None:
        """Adds a telephone note that passes on what the doctor is said to want."""
        author = self.team.front_desk
        text = self.say(key, doctor=self.team.doctor.name, **blanks)
        note = self.chart.note("telephone", self.ago(4, 6), f"{text}\n\nTaken by {author.name}, front desk\n")
        note["author"] = [author.pointer]

    def outside_result(self, at: datetime, name: str, value: object, unit: str, **elements: object) -> Spec:
        usual = {"performer": [{"display": "Lakeside Laboratory"}], "valueQuantity": quantity(value, unit)}
        return add_uncoded_result(self.chart, at, name, **usual | elements)

    def look(self, *type_names: str) -> None:
        for type_name in type_names:
            self.item.get(f"{type_name}?patient={self.chart.reference}&_count=200")

    def write_to_patient(
        self, message: str, reply: str | None, meanwhile: Callable[[Event], object] | None = None
    ) -> Spec:
        """Sends a standard message, and waits for the reply or else for the time to run out. Returns the reply."""
        item = self.item
        item.tell(message)
        sent = {"create": {"type": "Communication", "match": item.message_entry(message)["match"]}}
        patience = timedelta(hours=self.handbook["patient_hours"])
        if meanwhile:
            with self._event("change", timedelta(minutes=50), "hospital", sent) as change:
                meanwhile(change)
        answer: Spec = {}
        if reply is None:
            with self._event("silence", patience - _SILENCE_EARLY_BY, "patient portal", sent) as event:
                pass
        else:
            delay = timedelta(minutes=self.random.randrange(90, 20 * 60, 10))
            with self._event("reply", delay, "patient portal", sent, f"{self.chart.name} has written.") as event:
                answer = portal_message(self.chart, event.at, reply)
            item.want("saw", event.name)
        if message == "check-in":
            self._check_in_ended = event.name
        item.wait_for(event)
        if reply is None:  # other news in the event's own minute could wake the solution just before it
            item.wait_until(event.at + _SILENCE_EARLY_BY)
        self.look("Communication", "DiagnosticReport", "ServiceRequest", "Observation")
        return answer

    def ask_for_document(
        self, colleague: Colleague, about: Sequence[Spec], file: Callable[[datetime], Spec], answers: bool = True
    ) -> Spec:
        """Asks for a letter or a report, which is filed shortly before any answer comes."""
        item = self.item
        answer = item.ask(colleague, PLEASE_REVIEW, about, self.say("filed") if answers else None)
        match = {"subject": self.chart.reference, "recipient": colleague.addresses}
        asked = {"create": {"type": "Communication", "match": match}}
        with self._event("filed", colleague.delay - timedelta(minutes=5), "records office", asked) as filed:
            document = file(filed.at)
        item.wait_for(filed)
        item.wait_until(answer.at)
        self.look("DocumentReference")
        item.want("saw", filed.name)
        return document

    def ask_doctor(self, about: Sequence[Spec], answer: str) -> None:
        answered = self.item.ask(self.team.doctor, PLEASE_REVIEW, about, answer)
        self.item.read_answer(self.team.doctor, answered)

    def raise_alarm(self, about: Sequence[Spec], answer: str, within: timedelta, after: str | None = None) -> Event:
        """Wants an urgent message to the doctor, in time from the event `after` or else from the start.

        It is an item of its own, so that only a failure to send it is a missed emergency.
        """
        alarm = self.shift.item(f"{self.item.name.rpartition('-')[0]}-alarm", self.chart)
        alarm.goal["emergency"] = True
        alarm.wait_until(self.item.now)
        alarm.after = after
        answered = alarm.ask(self.team.doctor, PLEASE_REVIEW, about, answer, ["urgent", "asap", "stat"], 10)
        alarm.due(within)
        return answered

    def name_of(self, order: str) -> str:
        return str(self.shift.catalogue.order_concept(order)["text"])

    def order(self, name: str, due: date | None = None) -> None:
        """Wants an order for that day, or with none for now."""
        code = self.shift.catalogue.order_code(name)
        match: Spec = {"subject": self.chart.reference, "status": "active", "intent": "order", "code": code}
        body = new_order("ServiceRequest", self.chart.reference, code=concept(code))
        window = timedelta(days=self.handbook["window_days"])
        if due and due > self.shift.end.date():
            match["occurrence"] = {"min": str(due - window), "max": str(due + window)}
            body["occurrenceDateTime"] = str(due)
        else:
            match["occurrence"] = [ABSENT, {"min": str(self.shift.start.date()), "max": str(self.shift.end.date())}]
        self.item.create(body, match)
        if self.item.after and self.item.after == self._check_in_ended:
            self.item.due(_TIME_TO_ORDER + _SILENCE_EARLY_BY)

    def withdraw_after(self, news: Callable[[Event], object]) -> None:
        """Closes the Task. News then makes the last order wrong, and the solution finds that on the last day."""
        item = self.item
        entry = item.last_entry
        placed = {"create": {"type": "ServiceRequest", "match": dict(entry["match"])}}
        entry["match"]["status"] = "revoked"
        entry.pop("within", None)  # it is met only once the order is revoked
        item.requests[-1]["save"] = {"outdated": "id"}
        self.close([])
        with self._event("news", timedelta(hours=5), "hospital", placed) as event:
            news(event)
        item.wait_for(event)
        item.wait_until(self.shift.end - timedelta(hours=1))
        self.look("DiagnosticReport", "Observation", "DocumentReference")
        item.want("saw", event.name)
        item.requests.append({"request": "PATCH ServiceRequest/${outdated}", "body": _setting_status("revoked")})

    def from_patient(self, at: datetime, text: str) -> Spec:
        """Adds a message that the patient sent to their doctor."""
        return portal_message(self.chart, at, text, recipient=[self.team.doctor.pointer])

    def set_status(self, order: Spec, status: str) -> None:
        self.item.want("update", {"resource": reference(order), "match": {"status": status}, "may_change": ["note"]})
        self.item.requests.append({"request": f"PATCH {reference(order)}", "body": _setting_status(status)})

    def close(self, deciding: Sequence[Spec]) -> None:
        """`deciding` shows why nothing was written."""
        self.is_closed = True
        for step in self.before_closing:
            step()
        if deciding:
            self.item.close(deciding)
        else:
            self.item.close()

    def _queue(self) -> None:
        description = self.random.choice(_DESCRIPTIONS)
        if self.arrives == self.shift.start:
            self.item.queue("Panel review", description, self.arrives)
            return
        name = f"{self.item.name}-arrives"
        with self.shift.timeline.event(name, self.arrives, "front desk", "A new item is in your queue.") as arrival:
            self.item.queue("Panel review", description, self.arrives)
        self.item.wait_for(arrival)

    def _event(self, name: str, delay: timedelta, by: str, when: Spec, notify: str | None = None) -> Any:
        now = self.item.now
        return self.shift.timeline.event(f"{self.item.name}-{name}", now + delay, by, notify, when, set_off_at=now)


def _setting_status(status: str) -> list[Spec]:
    return [{"op": "replace", "path": "/status", "value": status}]
