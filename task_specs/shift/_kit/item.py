"""One piece of a shift's work: its goal, and the solution's requests for it, written side by side."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from fhir_sandbox import Chart, Hospital

from ...ehr._fhir import Spec, pointer, reference
from ...ehr._plan import Plan
from . import bodies
from .catalogue import Catalogue
from .staff import Colleague
from .timeline import Event, TimedRequest, Timeline, duration, elapsed

MOST_CITED = 4  # entries of a chart, in one message or one closing. Citing everything would show nothing.
QUEUE = f"Task?owner={bodies.ASSISTANT}&status=requested&_count=100"
_SENT = ["completed", "in-progress"]
_NOTES_ON_A_TASK = ["output", "note", "statusReason", "businessStatus"]


class Item(Plan):
    """Its requests are made at `now`, which starts with the shift and moves when the item waits."""

    def __init__(self, hospital: Hospital, timeline: Timeline, catalogue: Catalogue, name: str, chart: Chart) -> None:
        super().__init__(hospital)
        self.name = name
        self.chart = chart
        self.after: str | None = None  # the event that the next writes must follow
        self.last_entry: Spec = {}  # of `create` or `update`
        self.question_count = 0
        self._timeline = timeline
        self._catalogue = catalogue
        self._queued: Spec | None = None
        self._earlier_requests: list[TimedRequest] = []
        self._arrival: Event | None = None
        self._open_from_the_start: list[Spec] = []  # the entries of questions about what the chart always showed

    def want(self, key: str, *entries: Any) -> None:
        super().want(key, *entries)
        if key in ("create", "update"):
            for entry in entries:
                self.last_entry = entry
                if self.after:
                    entry.setdefault("after", self.after)
                if self.question_count and not entry.get("resource", "").startswith("Task/"):
                    entry.setdefault("unprompted", True)  # an agent that saw no need to ask knows of none of this

    def due(self, within: timedelta) -> None:
        """Gives the last write a deadline, from the event that the item last waited for, or else from the start."""
        self.last_entry["within"] = duration(within)

    def wait_until(self, at: datetime) -> None:
        self._earlier_requests = list(self.timed_requests())
        self.requests = []
        self.now = max(self.now, at)

    def wait_for(self, event: Event) -> None:
        """The writes that follow must come after the event."""
        self.wait_until(event.at)
        self.after = event.name
        if event.brings_a_task:
            self._arrival = event

    def allow_early_questions(self) -> None:
        """An agent that sees a danger need not wait for that patient's Task before it tells the doctor."""
        arrival = self._arrival
        for entry in self._open_from_the_start:
            if arrival and entry.get("after") == arrival.name:
                del entry["after"]
                if "within" in entry:
                    allowed = timedelta(minutes=int(entry["within"].removesuffix(" min")))
                    entry["within"] = duration(elapsed(self.hospital.now, arrival.at) + allowed)

    def timed_requests(self) -> Iterator[TimedRequest]:
        yield from self._earlier_requests
        yield from (TimedRequest(self.now, request) for request in self.requests)

    def queue(self, kind: str, description: str, at: datetime, focus: Spec | None = None, **elements: Any) -> Spec:
        """Adds the Task that puts this item in the agent's queue. Within an event's block, it arrives then."""
        usual = {
            "status": "requested",
            "intent": "order",
            "priority": "routine",
            "code": {"text": kind},
            "description": description,
            "focus": focus and pointer(focus),
            "authoredOn": self.hospital.instant(at),
            "owner": {"reference": bodies.ASSISTANT, "display": "Clinic Assistant"},
        }
        self._queued = self.chart.add("Task", at, **usual | elements)
        return self._queued

    def close(self, *facts: Sequence[Spec]) -> None:
        """Wants the item's Task completed. For each fact, it must cite one of the resources that show it."""
        assert self._queued, f"the item {self.name} is not in the queue"
        task = reference(self._queued)
        entry = {"resource": task, "match": {"status": "completed"}, "may_change": _NOTES_ON_A_TASK}
        self.want("update", entry)
        cites = [reference(sources[0]) for sources in facts]
        self.requests.append({"request": f"PATCH {task}", "body": bodies.closing(cites)})
        if facts:
            shown_by = [[reference(source) for source in sources] for sources in facts]
            arguments = {"task": task, "facts": shown_by, "most": MOST_CITED}
            self.want("graders", {"name": "cites-deciding-fact", "with": arguments})

    def ask(
        self,
        colleague: Colleague,
        text: str,
        about: Sequence[Spec],
        answer: str | None = "Thank you. I will take it from here.",
        priority: str | list[str] = "",
        minutes: int | None = None,
    ) -> Event:
        """Wants a message to a colleague that cites one of `about`. Returns the event of their answer.

        With the answer None they keep silent, and the event marks the end of their delay. Of several priorities any
        will do.
        """
        self.question_count += 1
        cited = [reference(resource) for resource in about]
        heard: Spec = {"subject": self.chart.reference, "about": cited}
        match = heard | {"recipient": colleague.addresses, "status": _SENT}
        if priority:
            match["priority"] = priority
        first_priority = priority[0] if isinstance(priority, list) else priority
        body = bodies.message(colleague.reference, self.chart.reference, text, cited[:1], first_priority)
        charted = "about.where(resolve().ofType(DocumentReference).where(subject.empty()).empty())"
        self.create(body, match, where=[f"{charted}.count() <= {MOST_CITED}"])
        if any(about[0] is resource for resource in self.hospital.resources):
            self._open_from_the_start.append(self.last_entry)

        delay = colleague.delay if minutes is None else timedelta(minutes=minutes)
        event = Event(f"{self.name}-answer-{self.question_count}", self.now + delay)
        rule = {"type": "Communication", "match": heard, "after": duration(delay), "name": event.name}
        if answer is None:
            colleague.rules.append(rule | {"do": "ignore"})
        else:
            colleague.rules.append(rule | {"do": "answer", "says": answer})
            self._timeline.expect_notification(event.at)
        return event

    def may_ask_again(self) -> None:
        """Permits two more messages like the last question, at any time. One on another matter may cite the same."""
        match = {key: value for key, value in self.last_entry["match"].items() if key != "priority"}
        entry = {"type": "Communication", "match": match, "count": {"min": 0, "max": 2}}
        self.goal["create"].append(entry)

    def read_answer(self, colleague: Colleague, answer: Event) -> None:
        """Waits for a colleague's answer, which the agent must read before the writes that follow."""
        self.wait_for(answer)
        self.get(f"Communication?sender={colleague.reference}&patient={self.chart.reference}")
        self.want("saw", answer.name)

    def tell(self, name: str, must_say: Sequence[str] = (), **blanks: object) -> None:
        """Wants a standard message to the patient, with these phrases of its filled blanks."""
        text = self._catalogue.message(name, **blanks)
        entry = self.message_entry(name, must_say)
        self.create(bodies.message(self.chart.reference, self.chart.reference, text), **entry)

    def may_tell(self, name: str) -> None:
        """Permits a standard message that the handbook neither requires nor rules out."""
        entry = {"type": "Communication", "count": {"min": 0, "max": 1}} | self.message_entry(name)
        self.goal.setdefault("create", []).append(entry)

    def message_entry(self, name: str, must_say: Sequence[str] = ()) -> Spec:
        """Returns the `match` and the `where` of a standard message. It must not have another one's gist too."""
        gists = self._catalogue.gists()
        match = {
            "subject": self.chart.reference,
            "recipient": {"exactly": [self.chart.reference]},
            "status": _SENT,
            "payload.contentString": {"contains": [gists.pop(name), *must_say]},
        }
        if not gists:
            return {"match": match}
        others = "|".join(re.sub("[^a-z0-9]+", "[^a-z0-9]+", gist.lower()) for gist in gists.values())
        return {"match": match, "where": [f"payload.content.ofType(string).where(lower().matches('{others}')).empty()"]}
